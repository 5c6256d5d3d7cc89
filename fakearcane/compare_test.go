package fakearcane_test

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/arcaneclient/transport"
)

// A comparison finds how the fake's answer differs from the real one. A
// difference passes only if the two servers' descriptions show it.
type comparison struct {
	real, fake  *api.Description
	differences []string
}

func (c *comparison) expect(what string, real, fake any) bool {
	if !cmp.Equal(real, fake) {
		c.differences = append(c.differences, fmt.Sprintf("%s: real %v, fake %v", what, real, fake))
	}
	return cmp.Equal(real, fake)
}

// operation returns the one with the fewest placeholders that fits a request, or nil.
func operation(d *api.Description, method, path string) (found *api.Operation) {
	for _, op := range d.Operations {
		fits := slices.EqualFunc(strings.Split(op.Path, "/"), strings.Split(path, "/"), func(want, got string) bool { return want == got || strings.HasPrefix(want, "{") })
		if fits && op.Method == method && (found == nil || strings.Count(op.Path, "{") < strings.Count(found.Path, "{")) {
			found = op
		}
	}
	return found
}

// answers compares two answers, and returns their operation if it is in the real description.
func (c *comparison) answers(real, fake observation) *api.Operation {
	op := operation(c.real, real.method, real.path)
	if !c.expect("status", real.status, fake.status) || !c.expect("content type", real.mediaType, fake.mediaType) {
		return op
	}
	c.expect("broken off", real.broken, fake.broken)
	switch {
	case real.status == http.StatusSwitchingProtocols:
		c.expect("frames", framing(real.frames), framing(fake.frames))
		c.expect("left open", real.leftOpen, fake.leftOpen)
	case real.mediaType == "application/x-json-stream":
		c.expect("lines", framing(lines(real)), framing(lines(fake)))
	case strings.HasSuffix(real.mediaType, "json"):
		a, b := gjson.ParseBytes(real.frames[0].Data), gjson.ParseBytes(fake.frames[0].Data)
		var declared [2]*api.Schema
		if real.status < http.StatusBadRequest && op != nil && op.Reply != nil {
			declared = [2]*api.Schema{op.Reply.Schema, operation(c.fake, fake.method, fake.path).Reply.Schema}
		}
		c.values("", declared, a, b)
		c.expect("violations", violations(a), violations(b))
	}
	return op
}

func violations(problem gjson.Result) (found []string) {
	for _, violation := range problem.Get("errors").Array() {
		found = append(found, violation.Get("location").Str+": "+violation.Get("message").Str)
	}
	slices.Sort(found)
	return found
}

func lines(body observation) (frames []transport.Frame) {
	for line := range bytes.Lines(body.frames[0].Data) {
		frames = append(frames, transport.Frame{Data: line})
	}
	return frames
}

// framing lists the forms that a stream's frames take, in order and without
// repeats: each one's type, and the names and kinds of its properties.
func framing(frames []transport.Frame) (forms []string) {
	for _, frame := range frames {
		form := fmt.Sprint("type ", frame.Type)
		if value := gjson.ParseBytes(frame.Data); frame.Type != transport.Binary && gjson.ValidBytes(frame.Data) {
			if value.IsArray() {
				form, value = form+" batch of", value.Get("0")
			}
			for _, name := range slices.Sorted(maps.Keys(value.Map())) {
				form += " " + name + ":" + strings.Replace(kind(value.Map()[name]), "empty", "object", 1)
			}
		}
		forms = append(forms, "<"+form+">")
	}
	return slices.Compact(forms)
}

// kind has one word for null, [] and {}, which are all how Go writes a collection with nothing in it.
func kind(value gjson.Result) string {
	switch {
	case !value.Exists():
		return "absent"
	case value.Type == gjson.Null, value.IsArray() && len(value.Array()) == 0, value.IsObject() && len(value.Map()) == 0:
		return "empty"
	case value.IsArray():
		return "array"
	case value.IsObject():
		return "object"
	case value.IsBool():
		return "boolean"
	}
	return strings.ToLower(value.Type.String())
}

// values compares the shapes of two values, each with its schema or with none.
// Even an optional property must be in both or in neither. An array or a map is judged by its first element.
func (c *comparison) values(path string, declared [2]*api.Schema, real, fake gjson.Result) {
	a, b := c.real.Resolve(declared[0]), c.fake.Resolve(declared[1])
	record := a.Properties != nil && real.IsObject() && fake.IsObject()
	if a.Type != b.Type || !record && (!c.expect(path, kind(real), kind(fake)) || kind(real) == "empty") {
		return
	}
	switch {
	case real.IsArray():
		c.values(path+"[]", [2]*api.Schema{a.Items, b.Items}, real.Get("0"), fake.Get("0"))
	case real.IsObject() && declared[0] != nil && a.Properties == nil:
		if a.Values != nil && c.real.Resolve(a.Values).Type != "" {
			c.values(path+".*", [2]*api.Schema{a.Values, b.Values}, real.Get("*"), fake.Get("*"))
		}
	case real.IsObject():
		inReal, inFake := real.Map(), fake.Map()
		names := maps.Clone(inReal)
		maps.Copy(names, inFake)
		for _, name := range slices.Sorted(maps.Keys(names)) {
			x, y := a.Properties[name], b.Properties[name]
			if both := inReal[name].Exists() && inFake[name].Exists(); (x == nil) == (y == nil) && (both || a.Requires(name) == b.Requires(name)) {
				c.values(path+"."+name, [2]*api.Schema{x, y}, inReal[name], inFake[name])
			}
		}
	}
}

func TestComparisonAllowsOnlyWhatTheDescriptionsShow(t *testing.T) {
	text := &api.Schema{Type: "string"}
	older := &api.Schema{Type: "object", Properties: map[string]*api.Schema{"name": text, "note": text}}
	newer := &api.Schema{Type: "object", Properties: map[string]*api.Schema{"name": text, "note": text, "added": text}}
	for fake, want := range map[string][]string{
		`{"name":"b","note":"b","added":"b"}`: nil,
		`{"name":"b"}`:                        {".note: real string, fake absent"},
		`{"name":1,"note":"b"}`:               {".name: real string, fake number"},
		`{"name":"b","note":"b","stray":"b"}`: {".stray: real absent, fake string"},
	} {
		c := comparison{real: &api.Description{}, fake: &api.Description{}}
		c.values("", [2]*api.Schema{older, newer}, gjson.Parse(`{"name":"a","note":"a"}`), gjson.Parse(fake))
		if diff := cmp.Diff(want, c.differences); diff != "" {
			t.Errorf("%s: %s", fake, diff)
		}
	}
}
