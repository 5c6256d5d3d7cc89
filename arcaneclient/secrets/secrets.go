// Package secrets decides what is secret, and masks it. Results and cassettes both use it.
//
// A value is secret because of its name (DB_PASSWORD), its place (the password of a URL, the
// argument of --requirepass) or its shape (a JWT, a private key). One pass over the text looks for
// anchors, the few letters that each of those needs, and only the text around an anchor is parsed.
// A value that is found is then masked in the rest of its document too.
// Text built to make that work grow faster than its length, or nested past the limits, is masked
// from that point on.
package secrets

import (
	"net/url"
	"strings"
)

// Mask stands in for every secret. It needs no quoting in JSON, YAML, a URL or a shell.
const Mask = "__ARCANE_MASKED__"

// A Masker finds secrets. It is safe for concurrent use, and masking twice changes nothing.
type Masker struct {
	known []knownValue
	given bool
}

// New returns a Masker that also masks the given values wherever they appear, also URL-encoded
// or JSON-escaped. A value that could be part of ordinary text is masked only as a whole word, and
// a very short or very common one only where any other password would be.
func New(known ...string) *Masker {
	m := new(Masker)
	for _, value := range known {
		m.known = append(m.known, spellings(value)...)
	}
	return m
}

// With returns a Masker for a part of a document, or a text made from it. It masks the values that
// Learn gave for the whole, in place of the repeats that it would look for in the part alone.
func (m *Masker) With(values []string) *Masker {
	return &Masker{known: append(New(values...).known, m.known...), given: true}
}

// A Span is the place of a secret: text[Start:End].
type Span struct{ Start, End int }

// Spans returns the places of the secrets in text, in order and without overlap. A Mask is not one.
// A secret of several lines has a span on each, so masking keeps the number of lines.
func (m *Masker) Spans(text string) []Span {
	f := m.finder()
	f.whole("", plain, text)
	return f.spans
}

// Text masks the secrets in free text: logs, .env and Compose files, command lines, URLs.
func (m *Masker) Text(text string) string { return apply(text, m.Spans(text)) }

// Value masks the value of a named variable, label or field, as JSON would under that name.
func (m *Masker) Value(name, value string) string {
	f := m.finder()
	f.whole(name, f.fieldKind(name), value)
	return apply(value, f.spans)
}

// JSON masks the secrets in a valid JSON document, and leaves every other byte as it is.
// The route is the path, relative to /api, that the document came from or goes to, or empty.
// Only strings change. Whatever follows the end of the valid part is masked as text.
func (m *Masker) JSON(route, doc string) string {
	masked, _ := m.Learn(route, doc)
	return masked
}

// Learn is JSON, and also returns the values that it masked wherever the document had them.
func (m *Masker) Learn(route, doc string) (masked string, values []string) {
	for range maxRounds {
		f := m.finder()
		f.route, _, _ = strings.Cut(route, "?")
		if done := f.json(doc, 0); skipSpace(doc, done) < len(doc) {
			from := len(f.spans)
			f.settle(plain, doc[done:])
			f.shift(from, done)
		}
		f.tidy(0, doc)
		if len(f.spans) == 0 {
			break
		}
		r := f.newRepeats(doc, f.spans, true)
		if doc, f.spans = apply(doc, f.spans), nil; r != nil && !m.given {
			f.spans = r.search(func() []Span { return r.inJSON(doc) })
			f.tidy(0, doc)
			doc, values = apply(doc, f.spans), r.secrets(values)
		}
		// Masking a key, an argument or a repeat can change what the text after it means.
		if !f.renamed && len(f.spans) == 0 {
			break
		}
	}
	return doc, values
}

// Target masks the path and query of a request: the token of a webhook trigger, the values of
// secret parameters, and secrets inside other values, such as a URL with a password.
func (m *Masker) Target(pathAndQuery string) string {
	f := m.finder()
	path, query, _ := strings.Cut(pathAndQuery, "?")
	f.route = path
	f.decoded(percentEscapes, plain, path)
	at := len(path) + 1
	for parameter := range strings.SplitSeq(query, "&") {
		name, value, ok := strings.Cut(parameter, "=")
		if !ok {
			name, value = "", parameter
		}
		if decoded, err := url.QueryUnescape(name); err == nil {
			name = decoded
		}
		from := len(f.spans)
		f.decoded(queryEscapes, inQuery(name, f.fieldKind(name)), value)
		at += len(parameter) + 1
		f.shift(from, at-1-len(value))
	}
	return apply(pathAndQuery, f.spans)
}

// Lines masks a run of log lines in place, keeping their number.
func (m *Masker) Lines(lines []string) {
	log := Log{masker: m}
	for i, line := range lines {
		lines[i] = log.Line(line)
		if !log.key.headless {
			continue
		}
		for j := i - 1; j >= 0; j-- {
			body, ok := bodyLine(lines[j])
			if !ok {
				break
			}
			lines[j] = apply(lines[j], []Span{body})
		}
	}
}

// A Log masks one stream of lines. It is not safe for concurrent use.
type Log struct {
	masker *Masker
	key    keyState
}

// NewLog returns a Log at the start of a stream.
func (m *Masker) NewLog() *Log { return &Log{masker: m} }

// Line masks the next line, remembering whether it is inside a PEM private key.
func (l *Log) Line(line string) string {
	f := l.masker.finder()
	f.key = l.key
	f.key.headless = false
	f.whole("", logLine, line)
	l.key = f.key
	return apply(line, f.spans)
}

// Secret reports whether a name says that its value is secret, in whole or in part.
func Secret(name string) bool { return loadTables().classify(name) >= likely }

// HoldsMask reports whether text holds our mask or one of Arcane's own. Arcane's are ordinary
// characters, so they count only where they stand for a whole value.
func HoldsMask(text string) bool {
	if strings.Contains(text, Mask) || strings.Contains(text, "://redacted@") {
		return true
	}
	for _, mask := range []string{"XXXXXXXXXX", "****"} {
		if text == mask || strings.Contains(text, `":"`+mask+`"`) {
			return true
		}
		if !strings.Contains(text, mask) {
			continue
		}
		// Put a password in the mask's place, and see whether exactly that would be masked.
		const probe = "probe4mask"
		probed := strings.ReplaceAll(text, mask, probe)
		for _, s := range New().Spans(probed) {
			if probed[s.Start:s.End] == probe {
				return true
			}
		}
	}
	return false
}
