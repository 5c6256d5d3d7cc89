package cassettes

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"arcane-mcp/arcaneclient/secrets"
	"arcane-mcp/arcaneclient/transport"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	mask    = secrets.Mask
	ms      = time.Millisecond
	forever = transport.Forever

	logsPath     = "/environments/0/ws/containers/web/logs"
	terminalPath = "/environments/0/ws/containers/web/terminal"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// contains checks that text, or an error's text, holds each of wants.
func contains[T any](t testing.TB, text T, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if got := fmt.Sprint(text); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func isMiss(t testing.TB, err error, wants ...string) {
	t.Helper()
	if !errors.Is(err, transport.ErrMiss) {
		t.Errorf("want a miss, got %v", err)
	}
	contains(t, err, wants...)
}

// tape returns the path of a cassette of what a client did with a handler.
// It checks that the cassette passes Check and holds no canary, however that is split.
func tape(t testing.TB, h http.HandlerFunc, o Options, client func(transport.Transport)) string {
	t.Helper()
	memory := transport.NewMemory(h, transport.Options{})
	defer memory.Close()
	path := filepath.Join(t.TempDir(), "cassette.yaml")
	recorder := must(Record(path, memory, o))
	client(recorder)
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	if err := Check(path); err != nil {
		t.Errorf("%v\n%s", err, read(path))
	}
	all := read(path)
	for _, x := range must(Open(path)).Exchanges() {
		all += string(x.Request.Body+x.Response.Body) + join(sentBy(Client, x.Frames)) + join(sentBy(Server, x.Frames))
	}
	if strings.Contains(all, "canary") {
		t.Errorf("a secret is on disk:\n%s", clip(read(path), 5000))
	}
	return path
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func write(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "written.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// request builds one from "METHOD /path", a body, and header names and values.
func request(line, body string, header ...string) *http.Request {
	method, target, _ := strings.Cut(line, " ")
	req := must(http.NewRequest(method, target, strings.NewReader(body)))
	for i := 0; i < len(header); i += 2 {
		req.Header.Set(header[i], header[i+1])
	}
	return req
}

// An answer is all that a client saw of an exchange.
type answer struct {
	Status  int
	Latency time.Duration
	Frames  []Frame
	End     string

	header http.Header
	err    error
}

func (a answer) body() string { return join(a.Frames) }

// Equal lets go-cmp compare what is exported.
func (a answer) Equal(b answer) bool {
	return a.Status == b.Status && a.Latency == b.Latency && a.End == b.End && cmp.Equal(a.Frames, b.Frames)
}

func listen(resp *transport.Response, until time.Duration) answer {
	defer resp.Close()
	a := answer{Status: resp.Status, Latency: resp.Latency, header: resp.Header}
	for {
		f, err := resp.Next(until)
		if err != nil {
			a.End, a.err = err.Error(), err
			if closed, ok := errors.AsType[*transport.Closed](err); ok {
				a.End = fmt.Sprint("closed ", closed.Code, closed.Reason)
			}
			return a
		}
		a.Frames = append(a.Frames, Frame{At: f.At, Binary: f.Type == transport.Binary, Data: Text(f.Data)})
	}
}

func fetch(via transport.Transport, req *http.Request, until time.Duration) answer {
	resp, err := via.RoundTrip(req)
	if err != nil {
		return answer{End: err.Error(), err: err}
	}
	return listen(resp, until)
}

func get(via transport.Transport, target string) answer {
	return fetch(via, request("GET "+target, ""), forever)
}

// talk opens a socket, sends its frames, and then listens.
func talk(via transport.Transport, target string, until time.Duration, frames ...string) answer {
	resp, err := via.Dial(request("GET "+target, ""))
	if err != nil {
		return answer{End: err.Error(), err: err}
	}
	for _, data := range frames {
		if err := say(resp, data); err != nil {
			resp.Close()
			return answer{End: err.Error(), err: err}
		}
	}
	return listen(resp, until)
}

func say(s transport.Stream, data string) error {
	return s.Send(transport.Frame{Type: transport.Text, Data: []byte(data)})
}

// chunks returns a handler that sends each piece 10 ms after the last.
func chunks(contentType string, pieces ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", contentType)
		http.NewResponseController(w).Flush()
		for _, piece := range pieces {
			time.Sleep(10 * ms)
			io.WriteString(w, piece)
			http.NewResponseController(w).Flush()
		}
	}
}

// socket returns a handler that plays a socket, and then drops it.
func socket(play func(*websocket.Conn)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer conn.Close()
			play(conn)
		}
	}
}

// messages returns a handler that reads some frames, and then sends each of its own 10 ms after the last.
func messages(kind, reads int, frames ...string) http.HandlerFunc {
	return socket(func(conn *websocket.Conn) {
		for range reads {
			conn.ReadMessage()
		}
		for _, data := range frames {
			time.Sleep(10 * ms)
			conn.WriteMessage(kind, []byte(data))
		}
	})
}

// echo answers each frame with itself, until the client leaves.
func echo(conn *websocket.Conn) {
	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			return
		}
		conn.WriteMessage(websocket.BinaryMessage, data)
	}
}

// cut splits text into pieces of n bytes.
func cut(text string, n int) []string {
	var pieces []string
	for ; len(text) > n; text = text[n:] {
		pieces = append(pieces, text[:n])
	}
	return append(pieces, text)
}
