package action

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"arcane-mcp/arcaneclient/envfile"
	"arcane-mcp/arcaneclient/secrets"
)

func (r *run) envSet() (answer, error) {
	set, unset := map[string]string{}, stringsOf(r.values["unset"])
	for name, value := range r.values["set"].Map() {
		set[name] = value.Str
	}
	if len(set)+len(unset) == 0 {
		return answer{}, r.badParam("give set, unset or both")
	}
	return r.editProject("envContent", ".env", slices.Collect(maps.Values(set)), func(text string) (string, error) { return envfile.Edit(text, set, unset) })
}

func (r *run) composeEdit() (answer, error) {
	return r.editProject("composeContent", "compose", []string{r.values.text("replace")}, func(text string) (string, error) {
		find, replace := r.values.text("find"), r.values.text("replace")
		if strings.Contains(text, "\r\n") && (strings.Contains(find, "\r\n") || !strings.Contains(find, "\n") || !strings.Contains(text, find)) {
			crlf := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")
			find, replace = crlf.Replace(find), crlf.Replace(replace)
		}
		// A match may not cut into a secret, or repeated calls could spell one out.
		var places []int
		spans := r.Masker.Spans(text)
		for at := 0; strings.Contains(text[at:], find); at++ {
			at += strings.Index(text[at:], find)
			end := at + len(find)
			if !slices.ContainsFunc(spans, func(s secrets.Span) bool { return s.Start < end && at < s.End && (at > s.Start || end < s.End) }) {
				places = append(places, at)
			}
		}
		if len(places) == 0 {
			return "", errors.New("find is not in the Compose file; it must match exactly, indentation included. project.compose shows the text")
		} else if len(places) > 1 {
			return "", fmt.Errorf("find is in the Compose file %d times; add the lines around it, so that it matches once", len(places))
		}
		edited := text[:places[0]] + replace + text[places[0]+len(find):]
		if err := yaml.Unmarshal([]byte(edited), new(yaml.Node)); err != nil {
			return "", fmt.Errorf("the edit would leave invalid YAML: %w", err)
		}
		return edited, nil
	})
}

// editProject changes one of a project's texts here, so that its secrets never pass through the caller.
// given holds the texts that the caller is putting in.
func (r *run) editProject(field, label string, given []string, edit func(string) (string, error)) (answer, error) {
	id := r.values.text("projectId")
	release, err := r.lock(id)
	if err != nil {
		return answer{}, err
	}
	defer release()
	project, err := r.fetch("project.compose", "projectId", id)
	if err != nil {
		return answer{}, err
	}
	// An answer that lacks the files must not be taken for empty ones, which would then replace them.
	if project.Get("composeContent").Str == "" || project.Get("configurationError").IsObject() {
		return answer{}, errors.New("nothing was changed: Arcane cannot read the project's files; project.compose may tell why")
	}
	before := project.Get(field).Str
	after, err := edit(before)
	if err != nil {
		return answer{}, fmt.Errorf("nothing was changed: %w", err)
	}
	texts := textsOf(project)
	name := texts.name()
	if texts[field] = after; texts.name() != name {
		unclaim, err := r.claim(texts.name())
		if err != nil {
			return answer{}, err
		}
		defer unclaim()
	}
	// A secret that is set to the value it has counts as a change, or the answer would confirm a guess at it.
	var doc object
	if diff := r.diff(label, before, after, given); diff == "" && after == before {
		doc.addText("status", "unchanged")
	} else if _, err := r.fetch("project.update", "projectId", id, field, after); err != nil {
		return answer{}, err
	} else {
		doc.addText("status", "saved")
		doc.addText("diff", diff)
	}
	release()
	if !r.values["apply"].Bool() {
		r.note("The containers get the change at the next project.up; a restart does not apply it.")
		return answer{doc: doc.String(), masked: true}, nil
	}
	up, err := r.part("project.up", "projectId", id)
	if err != nil {
		return answer{}, err
	}
	up.Ask = nil // Asking would run the call again, and the edit is made already.
	deployed, err := up.perform()
	r.notes = append(r.notes, up.notes...)
	if f, ok := errors.AsType[*failure](err); ok {
		deployed.doc = f.facts
	}
	if deployed.doc != "" {
		doc.add("deploy", gjson.Get(r.masked(deployed), "{status,activityId,services}").Raw)
	}
	if err != nil {
		return answer{}, &failure{fmt.Errorf("the change is saved, but project.up did not succeed: %w", err), doc.String()}
	}
	return answer{doc: doc.String(), masked: true}, nil
}

// diff compares the masked texts. A secret that is new is marked, or the change would not show,
// and an old one stays masked even if the edit took away the name that gave it away.
func (r *run) diff(label, before, after string, given []string) string {
	if !r.reveal {
		var old []string
		for _, s := range r.Masker.Spans(before) {
			old = append(old, before[s.Start:s.End])
		}
		for _, s := range slices.Backward(r.Masker.Spans(after)) {
			mask := secrets.Mask
			secret := after[s.Start:s.End]
			if !slices.Contains(old, secret) || slices.ContainsFunc(given, func(text string) bool { return strings.Contains(text, secret) }) {
				mask += "(new)"
			}
			after = after[:s.Start] + mask + after[s.End:]
		}
		before = r.Masker.Text(before)
		for _, secret := range old {
			if !strings.Contains(before, secret) && !strings.Contains(secrets.Mask+"(new)", secret) {
				after = strings.ReplaceAll(after, secret, secrets.Mask)
			}
		}
	}
	text, _ := udiff.ToUnified(label, label, before, udiff.Lines(before, after), 1) // The edits are the library's own, so they fit.
	return strings.ReplaceAll(text, "\r\n", "\n")
}
