package arcaneclient_test

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"arcane-mcp/arcaneclient/transport"
)

// A script is a stream whose frames come a pause apart, and which then ends with an error.
type script struct {
	frames []string
	pause  time.Duration
	end    error // io.EOF if nil

	now    time.Duration
	buffer []byte
	closed bool
}

func (s *script) Next(until time.Duration) (transport.Frame, error) {
	clear(s.buffer) // A frame is valid only until the next call.
	if len(s.frames) == 0 {
		return transport.Frame{}, cmp.Or(s.end, io.EOF)
	}
	if s.now += s.pause; s.now > until {
		return transport.Frame{}, transport.ErrDeadline
	}
	s.buffer, s.frames = []byte(s.frames[0]), s.frames[1:]
	return transport.Frame{At: s.now, Data: s.buffer}, nil
}

func (s *script) Send(transport.Frame) error { return nil }
func (s *script) Close() error               { s.closed = true; return nil }

func (s *script) as(status int, contentType string) *transport.Response {
	return &transport.Response{Status: status, Header: http.Header{"Content-Type": {contentType}}, Stream: s}
}

func (s *script) socket() *transport.Response { return s.as(http.StatusSwitchingProtocols, "") }

// pieces returns a body that arrives n bytes at a time, and then ends with an error.
func pieces(body string, n int, end error) *script {
	s := &script{end: end}
	for piece := range slices.Chunk([]byte(body), n) {
		s.frames = append(s.frames, string(piece))
	}
	return s
}

func whole(body string) *script { return pieces(body, len(body)+1, nil) }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// text returns an error's message, or "".
func text(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
