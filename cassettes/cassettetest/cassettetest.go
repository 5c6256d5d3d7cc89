// Package cassettetest opens cassettes in tests. It is apart from package
// cassettes so that programs do not link package testing.
package cassettetest

import (
	"net/http/httptest"
	"strings"
	"testing"

	"arcane-mcp/cassettes"
)

// Open returns a Transport that replays a cassette. The test fails if the file
// cannot be read, or if an exchange is still unused when the test ends.
func Open(t testing.TB, path string) *cassettes.Player {
	t.Helper()
	player, err := cassettes.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// A test that has stopped early has a better reason to give.
		if unused := player.Unused(); len(unused) > 0 && !t.Failed() && !t.Skipped() {
			t.Errorf("%s has exchanges that were not used:\n%s", path, strings.Join(unused, "\n"))
		}
	})
	return player
}

// Serve is Open for a client that speaks HTTP. It replays on loopback until the
// test ends, and returns the address to use as ARCANE_URL.
func Serve(t testing.TB, path string) string {
	t.Helper()
	server := httptest.NewServer(cassettes.Proxy(Open(t, path)))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}
