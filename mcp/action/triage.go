package action

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
)

// mostExamined is how many containers a triage looks into. It only names the others.
const mostExamined = 10

type trouble struct {
	Name     string   `json:"name"`
	Project  string   `json:"project,omitempty"`
	Problem  string   `json:"problem"`
	Status   string   `json:"status"`
	ExitCode int64    `json:"exitCode,omitempty"`
	Meaning  string   `json:"meaning,omitempty"`
	Health   string   `json:"healthCheck,omitempty"`
	LastLogs []string `json:"lastLogs,omitempty"`
	Error    string   `json:"error,omitempty"`

	id string
}

// neverStarted is a problem only if the container has an exit code, which a list does not show.
const neverStarted = "never started"

// problemOf judges a container by its row in the list. Exit codes 0 and 143 are those of an orderly stop.
func problemOf(c container) string {
	var code int
	fmt.Sscanf(c.status, "Exited (%d)", &code)
	switch {
	case c.state == "restarting" || c.state == "dead":
		return c.state
	case c.unhealthy():
		return "unhealthy"
	case c.state == "created":
		return neverStarted
	case c.state == "exited" && code == 137:
		return "killed"
	case c.state == "exited" && code != 0 && code != 143:
		return "crashed"
	}
	return ""
}

var exitMeanings = map[int64]string{
	126: "the command cannot be run", 127: "the command was not found", 139: "segmentation fault",
	137: "SIGKILL: out of memory, a kill, or a stop that timed out", 143: "SIGTERM: an orderly stop",
}

func (r *run) triage() (answer, error) {
	rows, err := r.rows("container.list")
	if err != nil {
		return answer{}, err
	}
	result := struct {
		Containers int       `json:"containers"`
		Running    int       `json:"running"`
		Problems   []trouble `json:"problems"`
		Idle       []string  `json:"stoppedOrPaused,omitempty"`
	}{Containers: len(rows), Problems: []trouble{}}
	for _, row := range rows {
		c := readContainer(row)
		if c.state == "running" {
			result.Running++
		}
		if problem := problemOf(c); problem != "" {
			result.Problems = append(result.Problems, trouble{Name: c.name, Project: c.project, Problem: problem, Status: c.status, id: c.id})
		} else if c.state != "running" {
			result.Idle = append(result.Idle, c.name)
		}
	}
	urgency := []string{"restarting", "unhealthy", "crashed", "dead", "killed", neverStarted}
	slices.SortFunc(result.Problems, func(a, b trouble) int {
		return cmp.Or(slices.Index(urgency, a.Problem)-slices.Index(urgency, b.Problem), cmp.Compare(a.Name, b.Name))
	})
	each(min(len(result.Problems), mostExamined), mostExamined, func(i int) {
		t := &result.Problems[i]
		c, err := r.fetch("container.get", "containerId", t.id)
		t.ExitCode = c.Get("state.exitCode").Int()
		t.Meaning = exitMeanings[t.ExitCode]
		if checks := r.healthLog(c, 1); len(checks) > 0 && t.Problem == "unhealthy" {
			t.Health = checks[0]
		}
		if err == nil && t.Problem != neverStarted {
			t.LastLogs, err = r.lastLogs(t.id, 5, 200)
		}
		if err != nil {
			t.Error = err.Error()
		}
	})
	unexamined := len(result.Problems) > mostExamined
	result.Problems = slices.DeleteFunc(result.Problems, func(t trouble) bool {
		idle := t.Problem == neverStarted && t.ExitCode == 0 && t.Error == ""
		if idle {
			result.Idle = append(result.Idle, t.Name)
		}
		return idle
	})
	if slices.Sort(result.Idle); unexamined {
		r.note("Only the first %d containers were looked into; container.diagnose examines any other.", mostExamined)
	}
	r.ended("found %d problem(s)", len(result.Problems))
	return answer{doc: encode(result)}, r.ctx.Err()
}

// healthLog returns the last results of a container's health check, without repeats.
func (r *run) healthLog(c gjson.Result, n int) []string {
	c = gjson.Parse(r.masked(answer{doc: c.Raw})) // A check may print a secret of the environment.
	var checks []string
	for _, check := range c.Get("state.health.log").Array() {
		checks = append(checks, fmt.Sprintf("exit %d: %s", check.Get("exitCode").Int(), strings.TrimSpace(check.Get("output").Str)))
	}
	return last(slices.Compact(checks), n)
}

func (r *run) lastLogs(id string, tail, width int) ([]string, error) {
	part, err := r.part("container.logs", "containerId", id, "tail", strconv.Itoa(tail))
	if err != nil {
		return nil, err
	}
	log, err := part.logs()
	lines := stringsOf(gjson.Get(log.doc, "lines"))
	for i, line := range lines {
		lines[i] = arcaneclient.Shorten(line, width)
	}
	if notes := slices.DeleteFunc(part.notes, func(note string) bool { return note == quietNote }); err == nil && len(notes) > 0 {
		err = errors.New(strings.TrimSuffix(strings.Join(notes, " "), "."))
	}
	return lines, err
}

type diagnosis struct {
	ID            string          `json:"id"`
	Name          string          `json:"name"`
	Image         string          `json:"image"`
	Project       string          `json:"project,omitempty"`
	State         string          `json:"state"`
	ExitCode      *int64          `json:"exitCode,omitempty"`
	Meaning       string          `json:"meaning,omitempty"`
	StartedAt     string          `json:"startedAt,omitempty"`
	LastExitAt    string          `json:"lastExitAt,omitempty"`
	RestartPolicy string          `json:"restartPolicy,omitempty"`
	Restarted     bool            `json:"restarted"` // it has stopped and been started again; Arcane passes on no count
	Health        string          `json:"health,omitempty"`
	FailingStreak int64           `json:"failingStreak,omitempty"`
	HealthLog     []string        `json:"healthLog,omitempty"`
	LastLogs      []string        `json:"lastLogs"`
	Resources     json.RawMessage `json:"resources,omitempty"`
}

func (r *run) diagnose() (answer, error) {
	c, err := r.fetch("container.get", "containerId", r.values.text("containerId"))
	if err != nil {
		return answer{}, err
	}
	state, id := c.Get("state"), c.Get("id").Str
	d := diagnosis{
		ID: shortID(id), Name: strings.TrimPrefix(c.Get("name").Str, "/"), Image: c.Get("image").Str, Project: c.Get("composeInfo.projectName").Str,
		State: state.Get("status").Str, RestartPolicy: c.Get("hostConfig.restartPolicy").Str,
		Health: state.Get("health.status").Str, FailingStreak: state.Get("health.failingStreak").Int(), HealthLog: r.healthLog(c, 3),
	}
	if started := state.Get("startedAt"); started.Time().Year() > 1 {
		d.StartedAt = started.Str
	}
	if finished := state.Get("finishedAt"); finished.Time().Year() > 1 {
		d.LastExitAt, d.Restarted = finished.Str, d.State == "running" || d.State == "restarting"
	}
	if d.State != "running" && (d.LastExitAt != "" || state.Get("exitCode").Int() != 0) {
		d.ExitCode = new(state.Get("exitCode").Int())
		d.Meaning = exitMeanings[*d.ExitCode]
	}
	var noStats, noLogs error
	var lines, kept []string
	each(2, 2, func(i int) {
		if i == 0 {
			lines, noLogs = r.lastLogs(id, 20, 500)
		} else if d.State == "running" {
			kept, noStats = r.sampleOf(id, "")
		}
	})
	if len(kept) > 0 {
		d.Resources = json.RawMessage(kept[0])
	}
	d.LastLogs = append([]string{}, lines...)
	if noLogs != nil {
		r.note("The log may be incomplete: %v.", noLogs)
	}
	if noStats != nil {
		r.note("Resource use could not be read: %v.", noStats)
	}
	r.ended("examined %s", d.Name)
	return answer{doc: encode(d)}, r.ctx.Err()
}
