package cassettes

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"arcane-mcp/arcaneclient/api"
)

func (c *cassette) tornNote() string {
	return fmt.Sprintf("%s:%d: the last entry has no end, so it was cut short and is left out; delete it, or finish it with end: {by: server}", c.path, c.torn)
}

// Show prints a cassette's timeline. It masks any secret that has got into the file.
func Show(w io.Writer, path string) error {
	c, err := load(path)
	if err != nil {
		return err
	}
	out, s := bufio.NewWriter(w), newScrubber(Options{KeepFiles: true})
	fmt.Fprintf(out, "%s: format %d, %s", path, c.header.Format, count(len(c.exchanges), "exchange"))
	if c.header.Environment != "" {
		fmt.Fprintf(out, ", default environment %s", visible(c.header.Environment))
	}
	fmt.Fprintln(out)
	for _, x := range c.exchanges {
		show(out, s.exchange(*x))
	}
	if c.torn > 0 {
		fmt.Fprintf(out, "\n%s\n", c.tornNote())
	}
	return out.Flush()
}

func show(w io.Writer, x Exchange) {
	fmt.Fprintf(w, "\n%8.3fs  %s  (line %d)\n", x.Began.Seconds(), visible(x.Request.String()), x.line)
	line := func(format string, args ...any) { fmt.Fprintf(w, "           "+format+"\n", args...) }
	if parts, ok := x.Request.parts(); ok {
		for _, p := range parts {
			line("> %s: %s", visible(strings.TrimSpace(p.name+" "+p.filename)), p.summary())
		}
	} else if x.Request.Content != (Content{}) {
		line("> %s", x.Request.summary())
	}
	response, frames := x.Response, x.Frames
	if response.Code != 0 {
		status := strings.TrimSpace(fmt.Sprint(response.Code, " ", http.StatusText(response.Code))) + " after " + response.Latency.String()
		if response.Body != "" {
			status += ", " + count(len(response.Body), "byte")
		}
		if response.Scrubbed {
			status += ", scrubbed"
		}
		line("%s", status)
	}
	switch {
	case x.isDescription():
		if d, err := api.Parse([]byte(response.Body)); err == nil {
			line("< the API of Arcane %s: %s", visible(string(d.Version)), count(len(d.Operations), "operation"))
		}
	case response.File != "", response.Body != "" && (len(response.Chunks) < 2 || isJSON(string(response.Body))):
		line("< %s", response.summary())
	case !x.isSocket():
		frames = response.pieces()
	}
	// Of a long stream, the start and the end say most.
	const first, last = 6, 3
	for i, f := range frames {
		if arrow := map[Party]string{Client: ">", Server: "<"}[f.From]; i < first || i >= len(frames)-last || len(frames) == first+last+1 {
			line("%s +%-7v %s", arrow, f.At, visible(clip(string(f.Data), 100)))
		} else if i == first {
			line("  ... %d more", len(frames)-first-last)
		}
	}
	switch end := x.End; {
	case end.By == Failure:
		line("failed at +%v: %s", end.At, visible(string(end.Reason)))
	case end.By == Client:
		line("the client hung up at +%v", end.At)
	case end.By == Limit:
		line("cut at +%v, because the answer was too long to keep", end.At)
	case end.Code != 0:
		line("the server closed the socket at +%v: %d %s", end.At, end.Code, visible(string(end.Reason)))
	case x.isSocket():
		line("the server dropped the socket at +%v", end.At)
	case len(frames) > 0:
		line("the server finished at +%v", end.At)
	}
}

func (c Content) summary() string {
	switch {
	case c.File == "":
		return visible(clip(string(c.Body), 100))
	case c.Body == "":
		return "a stand-in for a file, " + visible(c.File)
	}
	return "a file, kept and not scrubbed, " + visible(c.File)
}

// visible spells out the characters that a terminal would act on.
func visible(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Check returns an error if a cassette is damaged or cut short, or holds a
// secret. The error gives each place, on a line of its own, and never the secret.
func Check(path string) error {
	c, err := load(path)
	if err != nil {
		return err
	}
	s := newScrubber(Options{KeepFiles: true})
	var problems []error
	for _, x := range c.exchanges {
		clean := s.exchange(*x)
		for _, place := range s.leaks(x, &clean) {
			problems = append(problems, fmt.Errorf("%s:%d: %s: %s", path, x.line, visible(clip(clean.Request.String(), 120)), place))
		}
	}
	for _, comment := range c.comments {
		if len(s.masker.Spans(comment.text)) > 0 {
			problems = append(problems, fmt.Errorf("%s:%d: a secret in a comment", path, comment.line))
		}
	}
	if c.torn > 0 {
		problems = append(problems, errors.New(c.tornNote()))
	}
	return errors.Join(problems...)
}

// prose finds what only a raw API description has.
var prose = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(description|summary)":\s*"|"(servers|examples)":\s*\[`)
})

// leaks names the places in which an exchange differs from its scrubbed copy, or could not be scrubbed.
func (s *scrubber) leaks(x, clean *Exchange) []string {
	var places []string
	note := func(found bool, place string) {
		if found {
			places = append(places, "a secret in "+place)
		}
	}
	note(x.Request.URL != clean.Request.URL, "the URL")
	// Keys are compared, because scrubbing also respells a form that was written by hand.
	asked := x.Request
	asked.URL, asked.Path, asked.Headers = clean.Request.URL, clean.Request.Path, clean.Request.Headers
	if _, ok := x.Request.parts(); ok {
		asked.Headers = x.Request.Headers
	}
	note(asked.key() != clean.Request.key(), "the request's body")
	for _, h := range []http.Header{x.Request.Headers, x.Response.Headers} {
		scrubbed := s.headers(h)
		for _, name := range slices.Sorted(maps.Keys(h)) {
			value := strings.Join(h[name], ", ")
			note(!slices.Equal(h[name], scrubbed[name]) || s.masker.Value(name, value) != value, "the header "+visible(name))
		}
	}
	note(x.Response.Body != clean.Response.Body, "the response's body")
	for i, f := range x.Frames {
		if i >= len(clean.Frames) || f != clean.Frames[i] {
			note(true, fmt.Sprint("frame ", i+1))
			break
		}
	}
	note(x.End != clean.End, "the end's reason")

	files := []Content{x.Request.Content, x.Response.Content}
	parts, _ := x.Request.parts()
	for _, p := range parts {
		files = append(files, p.Content)
	}
	note(slices.ContainsFunc(files, func(c Content) bool { return c.File != "" && len(s.masker.Spans(string(c.Body))) > 0 }), "a file that was kept")
	if x.isDescription() && prose().MatchString(string(x.Response.Body)) {
		places = append(places, "Arcane's own API document, where only its facts belong")
	}
	return places
}
