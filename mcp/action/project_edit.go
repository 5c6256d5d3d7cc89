package action

import (
	"errors"
	"fmt"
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
	return r.editProject("envContent", ".env", func(text string, spans []secrets.Span) (after, shown string, err error) {
		if after, err = envfile.Edit(text, set, unset); err == nil {
			shown, err = envfile.Edit(hide(text, spans, 0, len(text), secrets.Mask), set, unset)
		}
		return after, shown, err
	})
}

func (r *run) composeEdit() (answer, error) {
	return r.editProject("composeContent", "compose", func(text string, spans []secrets.Span) (after, shown string, err error) {
		find, replace := r.values.text("find"), r.values.text("replace")
		if strings.Contains(text, "\r\n") && (strings.Contains(find, "\r\n") || !strings.Contains(find, "\n") || !strings.Contains(text, find)) {
			crlf := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")
			find, replace = crlf.Replace(find), crlf.Replace(replace)
		}
		// A match may not cut into a secret, or repeated calls could spell one out.
		var places []int
		for at := 0; strings.Contains(text[at:], find); at++ {
			at += strings.Index(text[at:], find)
			end := at + len(find)
			if !slices.ContainsFunc(spans, func(s secrets.Span) bool { return s.Start < end && at < s.End && (at > s.Start || end < s.End) }) {
				places = append(places, at)
			}
		}
		if len(places) == 0 {
			return "", "", errors.New("find is not in the Compose file; it must match exactly, indentation included. project.compose shows the text")
		} else if len(places) > 1 {
			return "", "", fmt.Errorf("find is in the Compose file %d times; add the lines around it, so that it matches once", len(places))
		}
		start, end := places[0], places[0]+len(find)
		edited := text[:start] + replace + text[end:]
		if err := yaml.Unmarshal([]byte(edited), new(yaml.Node)); err != nil {
			return "", "", fmt.Errorf("the edit would leave invalid YAML: %w", err)
		}
		return edited, hide(text, spans, 0, start, secrets.Mask) + replace + hide(text, spans, end, len(text), secrets.Mask), nil
	})
}

// An edit changes a text whose secrets are at spans. It makes the same change to the masked text,
// so that an old secret stays masked even if it loses the name that gave it away.
type edit func(text string, spans []secrets.Span) (after, shown string, err error)

// hide returns text[from:to] with a mask for each span in it.
func hide(text string, spans []secrets.Span, from, to int, mask string) string {
	var b strings.Builder
	for _, s := range spans {
		if s.Start >= from && s.End <= to {
			b.WriteString(text[from:s.Start] + mask)
			from = s.End
		}
	}
	return b.String() + text[from:to]
}

// editProject changes one of a project's texts here, so that its secrets never pass through the caller.
func (r *run) editProject(field, label string, change edit) (answer, error) {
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
	_, known := r.Masker.Learn("", project.Raw)
	spans := r.Masker.With(known).Spans(before)
	after, shown, err := change(before, spans)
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
	// A new secret is marked, or the change would not show. One that is set to the value it has
	// counts as a change, or the answer would confirm a guess at it.
	var doc object
	from, to := before, after
	if !r.reveal {
		from, to = hide(before, spans, 0, len(before), secrets.Mask), hide(shown, r.Masker.Spans(shown), 0, len(shown), secrets.Mask+"(new)")
	}
	if diff := diff(label, from, to); diff == "" && after == before {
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

func diff(label, before, after string) string {
	text, _ := udiff.ToUnified(label, label, before, udiff.Lines(before, after), 1) // The edits are the library's own, so they fit.
	return strings.ReplaceAll(text, "\r\n", "\n")
}
