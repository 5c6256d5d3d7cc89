package action

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/mcp/catalog/domains"
)

// How many of the last lines of progress are kept. A failed build's reason is in the lines before its error.
const (
	linesOnSuccess = 5
	linesOnFailure = 25
)

type progressResult struct {
	Status     arcaneclient.Outcome `json:"status"`
	ActivityID string               `json:"activityId,omitempty"`
	Events     int                  `json:"events,omitempty"`
	Errors     []string             `json:"errors,omitempty"`
	LastLines  []string             `json:"lastLines,omitempty"`
	Services   []serviceState       `json:"services,omitempty"`

	deployed string // the ID of the project, if the work is a deploy
}

// progress follows a stream of progress to its end, and sums it up.
func (r *run) progress() (answer, error) {
	resp, err := r.open(transferPatience)
	if status := arcaneclient.Status(err); r.deploys() && (status == http.StatusBadRequest || status == http.StatusInternalServerError) {
		return r.concludeProgress(progressResult{Status: arcaneclient.Failed, Errors: []string{err.Error()}}, nil) // Arcane 1 fails a redeploy so.
	} else if err != nil {
		return answer{}, err
	}
	defer resp.Close()
	result := progressResult{Status: arcaneclient.Completed}
	if arcaneclient.MediaType(resp) == api.JSON {
		// Arcane 1 redeploys in one request, and an uncurated operation may turn out to be no stream.
		resp.Stream = &watched{Stream: resp.Stream, run: r}
		if ans, err := r.shaped(r.read(resp)); err != nil || !r.deploys() {
			return ans, err
		}
		return r.concludeProgress(result, nil)
	}
	options := arcaneclient.ProgressOptions{Wait: -1, OneImage: r.action.ID == "image.pull"}
	if r.values.has("wait") {
		options.Wait = time.Duration(r.values.count("wait")) * time.Second
	}
	mask, measured := r.maskLines(), false
	options.OnStep = func(step arcaneclient.Step) {
		text := arcaneclient.Shorten(mask(step.Text), 500)
		// A percentage is replaced by the next line, which always outdates it.
		if n := len(result.LastLines); n > 0 && (measured || result.LastLines[n-1] == text) {
			result.LastLines = result.LastLines[:n-1]
		}
		result.LastLines, measured = append(last(result.LastLines, linesOnFailure-1), text), step.Total > 0
		r.report(func() Event { return Event{text, step.Done, step.Total} })
	}
	p, err := arcaneclient.ReadProgress(resp, options)
	if err != nil {
		return answer{}, r.inDoubt(err)
	}
	resp.Close()
	if p.Outcome == arcaneclient.Unknown && p.ActivityID != "" {
		// Arcane carries on when its client is cut off, so the activity has the verdict.
		if a, err := r.awaitActivity(p.ActivityID, 2*time.Second); err == nil {
			p.Outcome, p.Error = a.Status, strings.Join(a.Errors, "; ")
			r.note("The stream ended without a verdict, so the status is that of the activity.")
		}
	}
	if options.Wait >= 0 && p.ActivityID == "" {
		r.note("wait was ignored: this Arcane has no activity to come back to.")
	}
	result.Status, result.ActivityID, result.Events = p.Outcome, p.ActivityID, p.Events
	if p.Error != "" {
		result.Errors = []string{p.Error}
	}
	return r.concludeProgress(result, p.Broke)
}

func (r *run) deploys() bool { return r.action.ID == "project.up" || r.action.ID == "project.redeploy" }

func (r *run) concludeProgress(result progressResult, broke error) (answer, error) {
	if r.deploys() {
		result.deployed = r.values.text("projectId")
	}
	var err error
	lines := linesOnSuccess
	switch result.Status {
	case arcaneclient.Failed:
		work := r.action.ID
		if r.action.Runner == domains.ActivityWait {
			work = "the activity"
		}
		err, lines = fmt.Errorf("%s failed: %s", work, cmp.Or(strings.Join(result.Errors, "; "), "Arcane gave no reason")), linesOnFailure
		if result.deployed != "" {
			// Some services may be up all the same. If their state cannot be read, the failure is still what matters.
			result.Services, _ = r.services(result.deployed)
			r.problems(result.Services)
		}
	case arcaneclient.Unknown:
		err = fmt.Errorf("the outcome of %s is unknown: the stream ended without a verdict (%v); %s", r.action.ID, cmp.Or(broke, errors.New("closed by Arcane")), r.howToCheck())
	case arcaneclient.Running:
		r.note("The work is not finished; activity.wait with this activityId follows it.")
	case arcaneclient.Completed:
		if result.deployed != "" {
			if result.Services, err = r.settledServices(result.deployed); err != nil {
				result.Status = arcaneclient.Failed
			}
		}
	}
	result.LastLines = last(result.LastLines, lines)
	if err != nil {
		return answer{}, &failure{err, encode(result)}
	}
	r.ended("%s (%d event(s))", result.Status, result.Events)
	return answer{doc: encode(result)}, nil
}

func last[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }

func (r *run) activityWait() (answer, error) {
	result, err := r.awaitActivity(r.values.text("activityId"), r.seconds())
	if err != nil {
		return answer{}, err
	}
	return r.concludeProgress(result, nil)
}

// awaitActivity polls an activity until it ends. It counts its pauses and not the
// clock, so that a replay makes the same requests.
func (r *run) awaitActivity(id string, limit time.Duration) (progressResult, error) {
	for waited, pause := time.Duration(0), 250*time.Millisecond; ; waited, pause = waited+pause, min(2*pause, 2*time.Second) {
		data, err := r.fetch("activity.get", "activityId", id)
		if err != nil {
			return progressResult{}, err
		}
		result := readActivity(data)
		if result.Status != arcaneclient.Running || waited >= limit {
			return result, nil
		}
		r.report(func() Event { return Event{Message: cmp.Or(data.Get("activity.latestMessage").Str, "running")} })
		if err := r.Transport.Sleep(r.ctx, min(pause, limit-waited)); err != nil {
			return result, err
		}
	}
}

func readActivity(data gjson.Result) progressResult {
	activity, messages := data.Get("activity"), stringsOf(data.Get("messages.#.message"))
	result := progressResult{ActivityID: activity.Get("id").Str, Events: len(messages), LastLines: last(messages, linesOnFailure)}
	if kind := activity.Get("type").Str; kind == "project_deploy" || kind == "project_redeploy" {
		result.deployed = activity.Get("resourceId").Str
	}
	switch status := activity.Get("status").Str; status {
	case "success":
		result.Status = arcaneclient.Completed
	case "queued", "running":
		result.Status = arcaneclient.Running
	case "failed", "cancelled":
		result.Status, result.Errors = arcaneclient.Failed, []string{cmp.Or(activity.Get("error").Str, "it was "+status)}
	default:
		result.Status = arcaneclient.Unknown
	}
	return result
}
