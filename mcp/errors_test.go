package mcp_test

import (
	"net"
	"net/http"
	"testing"
	"time"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/transport"
	"arcane-mcp/fakearcane"
	"arcane-mcp/mcp/action"
)

func TestEachErrorShapeBecomesOneClearResult(t *testing.T) {
	const json, page = "application/json", "<!doctype html><title>Sign in</title>"
	for _, c := range []struct {
		status            int
		contentType, body string
		words             string
	}{
		{422, "application/problem+json", `{"title":"x","status":422,"detail":"validation failed","errors":[{"message":"expected string","location":"body.a","value":{"a":"canary-echo"}}]}`, "422: validation failed; expected string (at body.a)"},
		{404, json, `{"success":false,"error":"API endpoint not found: /x"}`, "has no route for container.get"},
		{403, json, `{"message":"permission denied: containers:read","code":"FORBIDDEN","statusCode":0}`, "403: permission denied: containers:read"},
		{502, json, `{"success":false,"data":{"error":"Edge agent is not connected"}}`, "502: Edge agent is not connected"},
		{429, json, `{"error":"rate limit exceeded"}`, "429: rate limit exceeded"},
		{403, "text/plain", "websocket origin not allowed\n", "403: websocket origin not allowed"},
		{500, json, `{"status":500,"detail":"environment returned error: {\"detail\":\"disk full\"}"}`, "the environment answered: disk full"},
		{500, json, `{"detail":"cannot clone https://bot:canary-pw@git.example/x"}`, "bot:__ARCANE_MASKED__@"},
		{200, json, `{"success":false,"error":"no can do"}`, "reported a failure: no can do"},
		{200, "text/html", page, "HTML page"},
		{200, json, page, "HTML page"},
		{502, "text/html", page, "probably from a proxy"},
		{200, json, `{"success":true,"data":{"id":`, "not valid JSON"},
	} {
		scenario(t, setup{routes: map[string]http.HandlerFunc{"/api/environments/0/containers/x": answer(c.status, c.contentType, c.body)}}, func(s *session) {
			s.lacks(s.fails(c.words, "container.get", ofX).Raw, "canary-", "<title>")
		})
	}
}

func TestWriteThatReportsFailureInsideItsData(t *testing.T) {
	partly := answer(200, "application/json", `{"success":true,"data":{"success":false,"failed":["db"],"errors":["db: port is taken"]}}`)
	scenario(t, setup{routes: map[string]http.HandlerFunc{"/api/environments/0/containers/x/start": partly}}, func(s *session) {
		s.want(s.fails("port is taken", "container.start", ofX), "failed", `["db"]`)
	})
}

func TestWrongKey(t *testing.T) {
	scenario(t, setup{credentials: arcaneclient.Credentials{APIKey: "arc_wrong"}}, func(s *session) {
		s.fails("ARCANE_API_KEY", "container.list", "{}")
		s.fails("ARCANE_API_KEY", "container.logs", `{"containerId":"chatty"}`)
	})
}

func TestServerThatIsDown(t *testing.T) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	listener.Close()
	network := transport.NewNetwork(must(transport.ParseURL("http://"+listener.Addr().String())), transport.Options{})
	s := start(t, setup{config: action.Config{Transport: arcaneclient.NewLive(network, arcaneclient.Credentials{APIKey: "k"})}})
	s.lacks(s.fails("cannot reach Arcane", "container.restart", ofX).Raw, "may have happened")
	s.holds(s.client.Call("arcane_find_action", `{"query":"list containers"}`).Raw, "container.list", "bundled")
}

func TestReadsAreRetriedAndWritesNever(t *testing.T) {
	scenario(t, setup{config: action.Config{Timeout: 10 * time.Second}}, func(s *session) {
		s.fake.Inject(fakearcane.Fault{Path: "/containers", Status: 503, Times: 2, Header: http.Header{"Retry-After": {"2"}}})
		equal(t, "wait", takes(func() { s.ok("container.list", "{}") }), 4*time.Second)
		s.fake.Inject(fakearcane.Fault{Path: "/images", Status: 429, Header: http.Header{"Retry-After": {"60"}}})
		s.fails("Try again in 60 s", "image.list", "{}")
		equal(t, "tries", len(s.sent("/images")), 1)

		for _, fault := range []fakearcane.Fault{{Delay: time.Minute}, {CutAfter: -1}, {Status: 504}} {
			before := len(s.writes())
			fault.Path, fault.Times = "/restart", 1
			s.fake.Inject(fault)
			s.holds(s.fails("may have happened", "container.restart", `{"containerId":"proxy"}`).Get("error").Str, "check with container.list or container.get")
			equal(t, "writes", len(s.writes())-before, 1)
		}
		s.fake.Inject(fakearcane.Fault{Path: "/volumes", Delay: time.Minute})
		s.lacks(s.fails("did not answer within 10s", "volume.list", "{}").Raw, "may have happened")
		time.Sleep(time.Minute) // The fake finishes what it held back.
	})
}

func TestUnknownActionOrParameter(t *testing.T) {
	scenario(t, setup{fake: fakearcane.Options{Version: "2.8.0"}}, func(s *session) {
		s.fails("did you mean container.restart, container.start? container.restart(containerId*, environmentId)", "contianer.restart", "{}")
		s.fails("did you mean container.list", "list_containers", "{}")
		s.fails("it is in Arcane 2 after 2.8, and Arcane 3", download, ofX)
		s.fails(`unknown parameter "container"; did you mean containerId`, "container.get", `{"container":"x"}`)
		s.fails("container.get(containerId*, environmentId)", "container.get", "{}")
		s.fails(`unknown parameter "status"; did you mean state`, "container.list", `{"status":"exited"}`)
		s.fails("limit must be a number", "container.list", `{"limit":"ten"}`)
		s.fails("kind must be one of", "upload.session_get", `{"kind":"x","uploadId":"y"}`)
		s.fails(`hostConfig has an unknown field "bind"; did you mean binds`, "container.create", `{"name":"a","image":"b","hostConfig":{"bind":[]}}`)
		s.fails("params must be a JSON object", "container.list", `[1]`)
		equal(t, "requests for containers", len(s.sent("/containers")), 0)
	})
}

func TestValuesSentAsStrings(t *testing.T) {
	scenario(t, setup{}, func(s *session) {
		s.want(s.ok("arcane_container_list", `"{\"limit\":\"2\",\"includeInternal\":\"True\",\"search\":\"\",\"sort\":null}"`), "items.#", "2")
		equal(t, "query", s.sent("/containers")[0].Query.Encode(), "includeInternal=true&limit=2")
		s.ok("container.create", `{"name":12,"image":"nginx:1.27","env":"[\"A=1\"]","hostConfig":"{\"memory\":\"9007199254740993\"}"}`)
		equal(t, "body", string(s.sent("POST")[0].Body), `{"image":"nginx:1.27","name":"12","env":["A=1"],"hostConfig":{"memory":9007199254740993}}`)
		s.fails("confirm: true", "volume.delete", `{"volumeName":"old-exports"}`, `"confirm":"false"`)
		s.fails("confirm must be", "volume.delete", `{"volumeName":"old-exports"}`, `"confirm":"maybe"`)
		s.ok("volume.delete", `{"volumeName":"old-exports"}`, `"confirm":"true"`)
	})
}

func TestDockerHealthLooksPastABareStatus(t *testing.T) {
	scenario(t, setup{}, func(s *session) {
		s.fake.Inject(fakearcane.Fault{Path: "/system/health", Status: 500})
		s.want(s.ok("system.docker_health", "{}"), "status", `"ok"`)
		s.fake.Inject(fakearcane.Fault{Path: "/docker/info", Status: 500, Body: `{"detail":"the socket is gone"}`})
		s.fails("the socket is gone", "system.docker_health", "{}")
	})
}
