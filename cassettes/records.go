package cassettes

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A record is a JSON object or array within a stream.
type record struct {
	start int
	text  string

	// A record that was cut off is valid as text[:len(text)-stub] + closer.
	stub   int
	closer string
}

func (r record) valid() string { return r.text[:len(r.text)-r.stub] + r.closer }

func startsJSON(text string) bool {
	text = strings.TrimLeft(text, " \t\r\n")
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")
}

// isJSON reports whether text is one object or array. The standard library's
// check is used because it refuses nesting that would overflow a stack.
func isJSON(text string) bool { return startsJSON(text) && json.Valid([]byte(text)) }

func quote(s string) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.Encode(s)
	return strings.TrimSuffix(out.String(), "\n")
}

// findRecords returns text itself if it is a single JSON document. Otherwise it
// returns its lines and SSE events that are.
func findRecords(text string) (records []record, single bool) {
	at := len(text) - len(strings.TrimPrefix(text, "\ufeff"))
	if r, ok := recordAt(at, text[at:], true); ok {
		return []record{r}, true
	}
	for line := range strings.Lines(text[at:]) {
		content := strings.TrimPrefix(line, "data:")
		if r, ok := recordAt(at+len(line)-len(content), strings.TrimRight(content, "\r\n"), !strings.HasSuffix(line, "\n")); ok {
			records = append(records, r)
		}
		at += len(line)
	}
	return records, false
}

// recordAt reports whether text is a record or, if it is the last of its stream, the start of one.
func recordAt(start int, text string, last bool) (record, bool) {
	r := record{start: start, text: text}
	if isJSON(text) {
		return r, true
	}
	if !last || !startsJSON(text) {
		return r, false
	}
	state := scanJSON(text)
	if len(state.open) == 0 || state.depth > 1000 {
		return r, false
	}
	slices.Reverse(state.open)
	fillers := []string{"", "0", ":0", `"":0`}
	if r.stub = len(text) - len(strings.TrimRight(text, "truefalsnE+-.0123456789")); state.inString {
		fillers, r.stub = []string{unfinished + `"`, `":0`}, 0
		// An escape takes up to six bytes, and may have been cut too.
		if i := len(text) - state.escape; i < 6 {
			r.stub = i
		}
	}
	for _, filler := range fillers {
		if r.closer = filler + string(state.open); json.Valid([]byte(r.valid())) {
			return r, true
		}
	}
	return r, false
}

// A jsonState is where a text that starts as JSON has got to by its end.
type jsonState struct {
	open     []byte // the closing brackets that are due, outermost first
	depth    int    // the most that ever were
	inString bool
	escape   int // the place of the last escape in an open string, or far before it
}

func scanJSON(text string) jsonState {
	var s jsonState
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			s.inString, s.escape = !s.inString, -8
		case c == '\\':
			s.escape = i
			i++
		case s.inString:
		case c == '{' || c == '[':
			s.open = append(s.open, c+'}'-'{')
			s.depth = max(s.depth, len(s.open))
		case (c == '}' || c == ']') && len(s.open) > 0:
			s.open = s.open[:len(s.open)-1]
		}
	}
	return s
}

// records returns the edits that mask the records of one stream.
func (s *scrubber) records(route string, records []record) []edit {
	var edits []edit
	for i, masked := range s.mask(route, records) {
		r := records[i]
		if masked == r.valid() {
			continue
		}
		for closer := r.closer; closer != "" && strings.HasSuffix(masked, closer[len(closer)-1:]); {
			masked, closer = masked[:len(masked)-1], closer[:len(closer)-1]
		}
		edits = changes(edits, r.start, r.text, masked)
	}
	return edits
}

// mask returns each record, valid and masked. The log lines in them are first
// masked as runs, one for each service, since a secret may go on for many lines.
func (s *scrubber) mask(route string, records []record) []string {
	type place struct{ record, start, end int }
	type run struct {
		places []place
		lines  []string
	}
	runs := map[string]*run{}
	docs := make([]string, len(records))
	for i, r := range records {
		docs[i] = r.valid()
		if !strings.Contains(docs[i], `"message"`) && !strings.Contains(docs[i], `"log"`) && !strings.Contains(docs[i], `"stream"`) {
			continue
		}
		root := gjson.Parse(docs[i])
		logLines(root, 0, func(service string, line gjson.Result) {
			if runs[service] == nil {
				runs[service] = new(run)
			}
			run := runs[service]
			run.places, run.lines = append(run.places, place{i, line.Index, line.Index + len(line.Raw)}), append(run.lines, line.Str)
		})
	}
	edits := make([][]edit, len(docs))
	for _, run := range runs {
		masked := slices.Clone(run.lines)
		s.masker.Lines(masked)
		for n, p := range run.places {
			if masked[n] != run.lines[n] {
				edits[p.record] = append(edits[p.record], edit{p.start, p.end, quote(masked[n])})
			}
		}
	}
	for i, doc := range docs {
		masker := s.masker
		if len(edits[i]) > 0 {
			// The secrets of the lines may be repeated in the rest of the record.
			_, values := masker.Learn(route, doc)
			masker = masker.With(values)
		}
		docs[i] = masker.JSON(route, rewritten(doc, edits[i]))
	}
	return docs
}

// logLines visits the strings in which Arcane's logs, progress and activities carry a line of output.
func logLines(value gjson.Result, depth int, visit func(service string, line gjson.Result)) {
	const deepest = 5
	var service string
	var line gjson.Result
	for key, child := range value.ForEach {
		switch {
		case child.Type == gjson.JSON && depth < deepest:
			logLines(child, depth+1, visit)
		case key.Str == "service":
			service = child.Str
		case child.Type == gjson.String && (key.Str == "message" || key.Str == "log" || key.Str == "stream"):
			line = child
		}
	}
	if line.Exists() {
		visit(service, line)
	}
}
