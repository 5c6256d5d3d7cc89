package cassettes

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"arcane-mcp/arcaneclient/transport"
)

// proxied runs a client that reaches next through the proxy.
func proxied(next transport.Transport, client func(transport.Transport)) {
	memory := transport.NewMemory(Proxy(next), transport.Options{})
	defer memory.Close()
	client(memory)
}

func TestTheProxyChangesNothingThatAClientSees(t *testing.T) {
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		frames  []string // nil for HTTP
	}{
		"chunks": {chunks("application/x-json-stream", "{}\n{", "}\n"), nil},
		"an open stream": {func(w http.ResponseWriter, r *http.Request) {
			chunks("text/event-stream", "data: {}\n\n")(w, r)
			<-r.Context().Done()
		}, nil},
		"a broken body": {func(w http.ResponseWriter, r *http.Request) {
			chunks("text/plain", "half")(w, r)
			panic(http.ErrAbortHandler)
		}, nil},
		"an error":         {http.NotFound, nil},
		"no content":       {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) }, nil},
		"a refused socket": {http.NotFound, []string{}},
		"a dropped socket": {messages(websocket.BinaryMessage, 1, "a", "b"), []string{"go"}},
		"an open socket":   {socket(echo), []string{"one"}},
		"a closed socket": {socket(func(conn *websocket.Conn) {
			conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1011, "no agent"))
		}), []string{}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				defer time.Sleep(time.Hour)
				var got answer
				until := time.Second
				client := func(via transport.Transport) {
					if c.frames != nil {
						got = talk(via, "/a", until, c.frames...)
					} else {
						got = fetch(via, request("GET /a", ""), until)
					}
				}
				tape(t, c.handler, Options{}, client)
				direct := got
				path := tape(t, c.handler, Options{}, func(via transport.Transport) { proxied(via, client) })
				equal(t, "while recording", got, direct)

				// A stream that the recorded client left stays open for as long as this one listens.
				p := must(Open(path))
				p.RealPace, until = true, time.Minute
				proxied(p, client)
				equal(t, "in replay", got, direct)
			})
		})
	}
}

func TestTheProxyPassesOnWhatTheClientSent(t *testing.T) {
	tape(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "token=canary-2")
		w.Header().Set("Seen", fmt.Sprint(r.Method, " ", r.RequestURI, " ", r.Header["X-Api-Key"], r.Header["X-Hop"], r.ContentLength, " ", string(must(io.ReadAll(r.Body)))))
	}, Options{}, func(via transport.Transport) {
		proxied(via, func(via transport.Transport) {
			got := fetch(via, request("DELETE /images/a%2Fb?x=%20", "body", "X-Api-Key", "canary-1", "Connection", "X-Hop", "X-Hop", "1"), forever)
			equal(t, "seen", got.header.Get("Seen"), "DELETE /api/images/a%2Fb?x=%20 [canary-1] [] 4 body")
			equal(t, "cookie", got.header.Get("Set-Cookie"), "token=canary-2")
			equal(t, "without credentials", get(via, "/a").header.Get("Seen"), "GET /api/a [] [] 0")
		})
	})
}

func TestTheProxyRefusesAndExplains(t *testing.T) {
	p := must(Open(frozen))
	for _, c := range []struct {
		next         transport.Transport
		target, want string
	}{
		{nil, "/", "404"},
		{nil, "/apiary", "404"},
		{nil, "/api%2Fa", "404"},
		{nil, "/api/../admin", "400"},
		{nil, "/api/a/%2e%2E/b", "400"},
		{nil, "/api/a%2F..%5Cb", "400"},
		{nil, "/api/..;/b", "400"},
		{p, "/api/backups", `501 {"title":"Not Implemented","status":501,"detail":"arcane-mcp proxy: replay GET /backups: not in the cassette: the nearest is GET /`},
		{failing{err: errors.New("no route")}, "/api/a..b", `502 {"title":"Bad Gateway","status":502,"detail":"arcane-mcp proxy: no route"}`},
	} {
		w := httptest.NewRecorder()
		Proxy(c.next).ServeHTTP(w, httptest.NewRequest(http.MethodGet, c.target, nil))
		if got := fmt.Sprint(w.Code, " ", w.Body); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.target, got, c.want)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		defer time.Sleep(time.Hour)
		proxied(p, func(via transport.Transport) {
			contains(t, talk(via, terminalPath, forever, "reboot\n").End, `closed 1011not in the cassette: the client sent "reboot\n"`)
		})
	})
}
