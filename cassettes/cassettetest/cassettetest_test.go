package cassettetest

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
)

// A spy is a test that keeps its failures, and ends when told to.
type spy struct {
	testing.TB
	cleanups []func()
	failures string
}

func (s *spy) Cleanup(f func())                  { s.cleanups = append(s.cleanups, f) }
func (s *spy) Errorf(format string, args ...any) { s.failures += fmt.Sprintf(format, args...) }

func TestServeReplaysAndRequiresEveryExchange(t *testing.T) {
	s := &spy{TB: t}
	resp, err := http.Get(Serve(s, "../testdata/format-1.yaml") + "/api/logo")
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(resp.Body)
	if resp.Body.Close(); err != nil || string(body) != "\x00\x01" {
		t.Errorf("got %q, %v", body, err)
	}
	for _, cleanup := range s.cleanups {
		cleanup()
	}
	if !strings.Contains(s.failures, "GET /backup (line") || strings.Contains(s.failures, "/logo") {
		t.Errorf("the test failed with %q", s.failures)
	}
}
