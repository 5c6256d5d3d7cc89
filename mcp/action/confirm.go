package action

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/mcp/catalog"
	"arcane-mcp/mcp/catalog/domains"
)

// Errors for Call.Ask to return.
var (
	ErrDeclined = errors.New("the user did not approve it")
	ErrAsking   = errors.New("the user has yet to answer")
)

// danger adds a reason why the call is destructive. They are all approved at once, so that no approval covers one that was not shown.
func (r *run) danger(format string, args ...any) {
	r.dangers = append(r.dangers, fmt.Sprintf(format, args...))
}

// noteRaises adds the dangers that the parameters alone show.
func (r *run) noteRaises() {
	for _, rule := range r.action.Raise {
		path, want, compares := strings.Cut(rule, "=")
		param, field, _ := strings.Cut(path, ".")
		raises := func(v gjson.Result) bool {
			text := strings.ToLower(strings.TrimSpace(v.String()))
			isTrue, _ := strconv.ParseBool(text) // Arcane takes what it cannot read for false.
			switch prefix, glob := strings.CutSuffix(want, "*"); {
			case !compares:
				return !empty(v) && text != "false"
			case want == "true" || want == "false":
				return text != "" && isTrue == (want == "true")
			case glob:
				return strings.HasPrefix(text, prefix)
			}
			return strings.EqualFold(text, want)
		}
		for name, value := range r.values {
			if strings.EqualFold(name, param) && holds(value, field, raises) {
				if compares && want == "" {
					rule = "an empty " + path
				}
				r.danger("with %s", rule)
			}
		}
	}
}

// holds reports whether a value, or with a field's name any such field within it, passes a test.
// Names are compared as Arcane's JSON decoder may compare them, without case.
func holds(value gjson.Result, field string, test func(gjson.Result) bool) bool {
	if field == "" {
		return test(value)
	}
	if value.Type == gjson.JSON {
		for key, inner := range value.ForEach {
			if strings.EqualFold(key.Str, field) && test(inner) || holds(inner, field, test) {
				return true
			}
		}
	}
	return false
}

// verdict says that the call is destructive, and why, or is empty if it is not.
func (r *run) verdict() string {
	if len(r.dangers) == 0 && r.action.Kind != domains.Destructive {
		return ""
	}
	return strings.TrimSpace(r.action.ID + " is destructive " + strings.Join(r.dangers, ", and "))
}

// unapproved returns the refusal of a destructive call that lacks confirm, or has nobody to ask.
func (r *run) unapproved() error {
	switch verdict := r.verdict(); {
	case verdict == "" || r.Policy.SafeMode:
	case !r.Policy.Ask && !r.Confirm:
		return fmt.Errorf("%s, so it was not run. Make sure that the user wants it, then call it with confirm: true", verdict)
	case r.Policy.Ask && r.Ask == nil:
		return fmt.Errorf("%s, so it was not run: it needs a person's approval (ARCANE_MCP_CONFIRM=ask), and this call cannot ask anyone", verdict)
	}
	return nil
}

// approve returns nil if the call is not destructive, or has the approval that the policy wants.
// A question shows the parameters as they were given, before names became IDs.
func (r *run) approve(given values) error {
	verdict := r.verdict()
	if err := r.unapproved(); err != nil || verdict == "" {
		return err
	}
	if r.Policy.SafeMode {
		r.note("%s.", verdict)
	} else if r.Policy.Ask {
		if r.onEnvironment() && !given.has(catalog.Environment) {
			given.set(catalog.Environment, r.Environment)
		}
		var shown object
		for _, name := range slices.Sorted(maps.Keys(given)) {
			shown.add(name, given[name].Raw)
		}
		question := r.action.Title + "? " + verdict + "."
		for name, value := range gjson.Parse(r.Masker.JSON(r.action.Path, shown.String())).ForEach {
			question += "\n" + arcaneclient.Shorten(name.Raw+":"+value.Raw, 300)
		}
		if err := r.Ask(question); err != nil {
			return fmt.Errorf("%s was not run: %w", r.action.ID, err)
		}
	}
	return nil
}
