package envfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Edit returns text with the variables of set given those exact values, and those of unset removed.
//
// Everything else stays byte for byte, also a comment beside a removed entry. A name that appears
// more than once is changed everywhere, and new names are appended in sorted order. Edit refuses a
// file that fails Check, and a result that Compose would not read as intended.
func Edit(text string, set map[string]string, unset []string) (string, error) {
	edited, err := edit(text, set, unset)
	if err != nil {
		return "", fmt.Errorf("edit .env: %w", err)
	}
	return edited, nil
}

func edit(text string, set map[string]string, unset []string) (string, error) {
	list, err := entries(text)
	if err != nil {
		return "", err
	}
	want, err := read(text)
	if err != nil {
		return "", errors.New("the file cannot be read as a whole")
	}
	removed := make(map[string]bool)
	for _, name := range unset {
		_, present := want[name]
		if err := checkName(name); err != nil && !present {
			return "", err
		}
		if _, both := set[name]; both {
			return "", fmt.Errorf("%s is in both set and unset", name)
		}
		if !present {
			return "", fmt.Errorf("cannot unset %s: the file has no such variable", name)
		}
		removed[name] = true
	}
	var added []string
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if _, present := want[name]; !present {
			if err := checkName(name); err != nil {
				return "", err
			}
			added = append(added, name)
		}
		if strings.Contains(set[name], "\x00") {
			return "", fmt.Errorf("the value of %s has a NUL byte, which no variable can hold", name)
		}
	}

	var out []byte
	at := 0
	for _, e := range list {
		if value, ok := set[e.name]; ok {
			out = append(append(out, text[at:e.value]...), e.rewrite(text, value)...)
			at = e.end
		} else if removed[e.name] {
			start, end := e.removal(text)
			out = append(out, text[at:max(at, start)]...)
			at = end
		}
	}
	edited := appendEntries(string(out)+text[at:], newline(text), added, set)

	maps.Copy(want, set)
	maps.DeleteFunc(want, func(name, _ string) bool { return removed[name] })
	if len(edited) > maxBytes {
		return "", fmt.Errorf("the result would have %d bytes, and the limit is %d", len(edited), maxBytes)
	}
	if got, err := read(edited); err != nil || !maps.Equal(got, want) {
		return "", errors.New("the result would not read back as intended, so the file must be edited as text")
	}
	return edited, nil
}

// checkName refuses a new name that Compose or a container would not take. The error quotes the
// name only up to the fault, because the rest may be a value.
func checkName(name string) error {
	if name == "" {
		return errors.New("a name is empty")
	}
	for i, r := range name {
		letter := r < unicode.MaxASCII && unicode.IsLetter(r) || r == '_'
		if !letter && (i == 0 || !strings.ContainsRune("0123456789.-", r)) {
			return fmt.Errorf("bad name starting %q: use a letter or _, then letters, digits and _ . -", name[:i]+string(r))
		}
	}
	return nil
}

// rewrite returns what takes the place of the entry's value, in the same quotes where it can.
func (e entry) rewrite(text, value string) string {
	old := text[e.value:e.end]
	if e.bare {
		return "=" + quote(value, 0)
	}
	if now, _ := read(text[e.start:e.end]); old != "" && now[e.name] == value && !strings.Contains(old, "${") {
		return old
	}
	var style byte
	if old != "" {
		style = old[0]
	}
	if value == "" && style != '"' && strings.HasPrefix(strings.TrimLeft(text[e.end:], blanks), "#") {
		style = '\'' // Without quotes, Compose would take the comment for the value.
	}
	return quote(value, style)
}

// removal returns what goes with the entry: its whole lines, unless something else is on them.
func (e entry) removal(text string) (start, end int) {
	before := strings.TrimRight(text[:e.start], blanks)
	rest := strings.TrimLeft(text[e.end:], blanks)
	next := len(text) - len(rest)
	switch first := before == "" || before == bom || strings.HasSuffix(before, "\n"); {
	case rest != "" && rest[0] != '\n':
		return e.start, next
	case first:
		return len(before), min(next+1, len(text))
	}
	return len(before), e.end
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "\n", `\n`, "\r", `\r`)

// quote writes a value on one line so that Compose reads exactly it. If style is a quote, it
// prefers that one.
func quote(value string, style byte) string {
	plain := !strings.ContainsFunc(value, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.,/:@%+=", r)
	})
	switch {
	case style == '"' || strings.ContainsAny(value, "'\\\n\r"):
		return `"` + escapes.Replace(value) + `"`
	case style == '\'' || !plain:
		return "'" + value + "'"
	}
	return value
}

// newline returns the line ending that the file uses last.
func newline(text string) string {
	if strings.HasSuffix(text[:strings.LastIndexByte(text, '\n')+1], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func appendEntries(text, newline string, names []string, values map[string]string) string {
	var b strings.Builder
	b.WriteString(text)
	if len(names) > 0 && text != "" && text != bom && !strings.HasSuffix(text, "\n") {
		b.WriteString(newline)
	}
	for _, name := range names {
		b.WriteString(name + "=" + quote(values[name], 0) + newline)
	}
	return b.String()
}
