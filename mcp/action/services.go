package action

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A deploy is watched for settleChecks seconds, because Arcane calls it complete as soon as the containers have started.
const settleChecks = 3

type serviceState struct {
	Name      string `json:"name"`
	State     string `json:"state"`
	Health    string `json:"health,omitempty"`
	ExitCode  *int64 `json:"exitCode,omitempty"`
	Container string `json:"container,omitempty"`

	id string
}

func (r *run) services(projectID string) ([]serviceState, error) {
	project, err := r.fetch("project.runtime", "projectId", projectID)
	var states []serviceState
	for _, s := range project.Get("runtimeServices").Array() {
		states = append(states, serviceState{
			Name: s.Get("name").Str, State: strings.ToLower(s.Get("status").Str), Health: s.Get("health").Str,
			Container: s.Get("containerName").Str, id: s.Get("containerId").Str,
		})
	}
	slices.SortFunc(states, func(a, b serviceState) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Container, b.Container))
	})
	return states, err
}

// settledServices returns the state of each service a moment after a deploy, and an error if one has failed.
// A service that has exited with code 0 has done its job.
func (r *run) settledServices(projectID string) (states []serviceState, err error) {
	for range settleChecks {
		r.report(func() Event { return Event{Message: "checking that the services stay up"} })
		if err := r.Transport.Sleep(r.ctx, time.Second); err != nil {
			return nil, err
		}
		if states, err = r.services(projectID); err == nil && len(states) == 0 {
			err = errors.New("none is listed")
		}
		if err != nil {
			return nil, fmt.Errorf("the project was deployed, but the state of its services is unknown: %w", err)
		}
		if failed := r.problems(states); len(failed) > 0 {
			return states, errors.New("the project was deployed, but " + strings.Join(failed, ", ") + "; container.diagnose tells why")
		}
	}
	for _, s := range states {
		if s.Health == "starting" {
			r.note("The health check of %s has not passed yet.", s.Name)
		} else if s.id == "" {
			r.note("%s has no container.", s.Name)
		}
	}
	return states, nil
}

func (r *run) problems(states []serviceState) (failed []string) {
	for i := range states {
		if problem := r.problem(&states[i]); problem != "" {
			failed = append(failed, states[i].Name+" "+problem)
		}
	}
	return failed
}

// problem says what is wrong with a service, or returns "". It adds the exit code to one that has stopped.
func (r *run) problem(s *serviceState) string {
	switch {
	case s.Health == "unhealthy":
		return "is unhealthy"
	case s.State == "running" || s.id == "":
		return ""
	}
	if c, err := r.fetch("container.get", "containerId", s.id); err == nil && (s.State == "exited" || s.State == "stopped") {
		if s.ExitCode = new(c.Get("state.exitCode").Int()); *s.ExitCode == 0 {
			return ""
		}
		return fmt.Sprintf("exited with code %d", *s.ExitCode)
	}
	return "is " + s.State
}
