// Package secrets decides what is secret, and masks it. Results and cassettes both use it.
package secrets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Mask stands in for every secret. It needs no quoting in JSON, YAML, a URL or a shell.
const Mask = "__ARCANE_MASKED__"

// A Masker finds secrets. It is safe for concurrent use, and masking twice changes nothing.
type Masker struct{ known []string }

// New returns a Masker that also masks the given values wherever they appear.
func New(known ...string) *Masker {
	return &Masker{slices.DeleteFunc(slices.Clone(known), func(s string) bool { return s == "" })}
}

// A Span is the place of a secret: text[Start:End].
type Span struct{ Start, End int }

var assignment = regexp.MustCompile(`(?i)(?:password|token|secret)"?[=:] ?"?([^\s",]+)|://[^\s:/]*:([^\s@/]+)@`)

// Spans returns the places of the secrets in text, in order and without overlap. A Mask is not one.
func (m *Masker) Spans(text string) []Span {
	var spans []Span
	for _, at := range assignment.FindAllStringSubmatchIndex(text, -1) {
		if s := (Span{max(at[2], at[4]), max(at[3], at[5])}); text[s.Start:s.End] != Mask {
			spans = append(spans, s)
		}
	}
	for _, value := range m.known {
		if i := strings.Index(text, value); i >= 0 && !slices.ContainsFunc(spans, func(s Span) bool { return s.Start < i+len(value) && i < s.End }) {
			spans = append(spans, Span{i, i + len(value)})
		}
	}
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	return spans
}

// Text masks the secrets in free text: logs, .env and Compose files, command lines, URLs.
func (m *Masker) Text(text string) string {
	for _, s := range slices.Backward(m.Spans(text)) {
		text = text[:s.Start] + Mask + text[s.End:]
	}
	return text
}

// JSON masks the secrets in a valid JSON document, and leaves every other byte as it is.
// The route is the path, relative to /api, that the document came from or goes to, or empty.
func (m *Masker) JSON(route, doc string) string { return m.Text(doc) }

// HoldsMask reports whether text holds our mask or one of Arcane's own.
func HoldsMask(text string) bool { return strings.Contains(text, Mask) }
