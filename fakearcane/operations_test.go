package fakearcane_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/fakearcane"
	"arcane-mcp/fakearcane/samples"
)

func TestEveryOperationSucceedsAndFitsItsSchema(t *testing.T) {
	for name, options := range map[string]fakearcane.Options{"2": {}, "3": {API: 3}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			document := ask(fakearcane.New(options), "GET /openapi.json").Body.Bytes()
			d := must(api.Parse(document))
			replies := replySchemas(d)
			for _, op := range d.Operations {
				for _, verb := range samples.Verbs(op) {
					if complaint := try(t, options, d, replies[op.ID], op, verb); complaint != "" {
						t.Errorf("%s %s: %.600s", op.ID, verb, complaint)
					}
				}
			}
		})
	}
}

// replySchemas compiles the schema of each operation's answer.
func replySchemas(d *api.Description) map[string]*jsonschema.Schema {
	replies := map[string]*api.Schema{}
	for _, op := range d.Operations {
		if op.Reply != nil {
			replies[op.ID] = op.Reply.Schema
		}
	}
	document := must(json.Marshal(map[string]any{"$defs": d.Schemas, "properties": replies}))
	document = bytes.ReplaceAll(document, []byte("#/components/schemas/"), []byte("#/$defs/"))
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.AddResource("mem:replies", must(jsonschema.UnmarshalJSON(bytes.NewReader(document))))
	return compiler.MustCompile("mem:replies").Properties
}

func try(t *testing.T, options fakearcane.Options, d *api.Description, reply *jsonschema.Schema, op *api.Operation, verb string) (complaint string) {
	fake := fakearcane.New(options)
	sample, err := samples.For(fake, d, op, verb)
	if err != nil {
		return err.Error()
	}
	answer := httptest.NewRecorder()
	if op.ID == "streamClient" {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
			defer cancel()
			fakearcane.New(options).ServeHTTP(answer, sample.Request().WithContext(ctx))
		})
	} else {
		fake.ServeHTTP(answer, sample.Request())
	}
	switch mediaType := answer.Header().Get("Content-Type"); {
	case answer.Code != op.Status, mediaType == "application/x-json-stream" && !strings.HasSuffix(answer.Body.String(), "{\"done\":true}\n"):
		return answer.Result().Status + ": " + answer.Body.String()
	case strings.Contains(strings.Join(eventTitles(fake), "\n"), op.ID):
		return "it has no handler, and its path shows the generic store nothing to do"
	case mediaType != api.JSON:
		return ""
	case d.Resolve(op.Reply.Schema).Type == "array" && answer.Body.Len() < len("[{}]"), strings.Contains(answer.Body.String(), `"data":[],`) && op.Method == "GET":
		return "the default world has nothing to list"
	}
	if err := reply.Validate(must(jsonschema.UnmarshalJSON(answer.Body))); err != nil {
		return err.Error()
	}
	return ""
}

func eventTitles(fake *fakearcane.Server) []string {
	return texts(body(ask(fake, "GET /events?type=system.request")), "data.#.title")
}
