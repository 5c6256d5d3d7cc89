package fakearcane_test

import (
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"arcane-mcp/fakearcane"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// request reads "METHOD /path BODY", where E at the start of the path is Arcane 2's local environment.
func request(line string) *http.Request {
	method, rest, _ := strings.Cut(line, " ")
	path, content, _ := strings.Cut(rest, " ")
	if local, ok := strings.CutPrefix(path, "E/"); ok {
		path = "/environments/0/" + local
	}
	r := must(http.NewRequest(method, path, strings.NewReader(content)))
	r.Header.Set("X-API-Key", fakearcane.APIKey)
	return r
}

func serve(fake http.Handler, r *http.Request) *httptest.ResponseRecorder {
	r.URL = must(r.URL.Parse("/api" + r.URL.RequestURI()))
	answer := httptest.NewRecorder()
	fake.ServeHTTP(answer, r)
	return answer
}

func ask(fake http.Handler, line string) *httptest.ResponseRecorder {
	return serve(fake, request(line))
}

func body(answer *httptest.ResponseRecorder) gjson.Result { return gjson.Parse(answer.Body.String()) }

func texts(value gjson.Result, path string) (found []string) {
	for _, item := range value.Get(path).Array() {
		found = append(found, item.String())
	}
	return found
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// A visit is a test's use of one fake.
type visit struct {
	*testing.T
	*fakearcane.Server
}

func visiting(t *testing.T, o fakearcane.Options) visit {
	v := visit{t, fakearcane.New(o)}
	t.Cleanup(v.Close)
	return v
}

// do sends a request, and fails the test unless it gets that status.
func (v visit) do(status int, format string, args ...any) gjson.Result {
	v.Helper()
	return v.send(status, request(fmt.Sprintf(format, args...)))
}

func (v visit) send(status int, r *http.Request) gjson.Result {
	v.Helper()
	answer := serve(v.Server, r)
	if answer.Code != status {
		v.Fatalf("%s %s: status %d, want %d: %.300s", r.Method, r.URL, answer.Code, status, answer.Body)
	}
	return gjson.Result{Type: gjson.JSON, Raw: answer.Body.String()}
}

// form sends JSON fields, given as names and values, and files with the given contents.
func (v visit) form(status int, line string, fields []string, files ...string) gjson.Result {
	v.Helper()
	var content strings.Builder
	form := multipart.NewWriter(&content)
	for pair := range slices.Chunk(fields, 2) {
		form.WriteField(pair[0], pair[1])
	}
	for _, file := range files {
		io.WriteString(must(form.CreateFormFile("files", "file")), file)
	}
	form.Close()
	r := request(line + " " + content.String())
	r.Header.Set("Content-Type", form.FormDataContentType())
	return v.send(status, r)
}

func (v visit) project(name string) string {
	v.Helper()
	return "E/projects/" + v.do(200, "GET E/projects?search=%s", name).Get("data.0.id").Str
}

func (v visit) createProject(name, compose, env string) string {
	v.Helper()
	fields := must(json.Marshal(map[string]string{"name": name, "composeContent": compose, "envContent": env}))
	return "E/projects/" + v.form(200, "POST E/projects", []string{"project", string(fields), "manifest", `{"fileChanges":[]}`}).Get("data.id").Str
}

// last returns the last line of a progress stream.
func last(progress gjson.Result) string {
	lines := strings.Split(strings.TrimSpace(progress.Raw), "\n")
	return lines[len(lines)-1]
}
