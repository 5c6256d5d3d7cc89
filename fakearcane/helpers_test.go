package fakearcane_test

import (
	"net/http"
	"net/http/httptest"
	"strings"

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
