package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"arcane-mcp/arcaneclient/transport"
)

// real takes the figures that only a real Arcane can give. The server is read-only throughout.
func (b *bench) real() {
	url := strings.TrimSuffix(must(transport.ParseURL(os.Getenv("ARCANE_URL"))).String(), "/api")
	open := func(args ...string) *session {
		cmd := exec.Command(b.server, args...)
		cmd.Env = append(os.Environ(), "ARCANE_MCP_READ_ONLY=true")
		return b.open(cmd)
	}
	var reads []call
	for _, id := range []string{"container.list", "image.list", "project.list", "volume.list"} {
		reads = append(reads, call{action: id, params: "{}", want: `"items":`})
	}
	plain, recording := open(), open("--record", filepath.Join(b.dir, "real.yaml"), "--overwrite")
	var with, without time.Duration
	for _, read := range reads {
		t := medians(4*time.Second, way(recording.do).trial(read), way(plain.do).trial(read))
		with, without = with+t[0], without+t[1]
	}
	compare("four lists from a real Arcane, recorded", with, "unrecorded", without, 1.05)

	if b.longLog != "" {
		log := tail{b.longLog, manyLines}
		t := medians(5*time.Second, way(plain.do).trial(log.call()), log.bare(url, http.Header{"X-Api-Key": {os.Getenv("ARCANE_API_KEY")}}))
		compare("20,000 log lines from a real Arcane", t[0], bareRead, t[1], 1.5)
	}
	if b.arcanePID != 0 {
		var calls errgroup.Group
		for i := range 50 {
			read := reads[i%len(reads)]
			calls.Go(func() error { return succeeded(plain.Request("tools/call", read.request()), read.want) })
		}
		bound("Arcane's peak memory under fifty calls at once", peakDuring(b.arcanePID, calls.Wait), 1000*megabyte)
	}
}

// peakDuring samples a process's memory until f returns. The kernel's own peak is that of the process's whole life.
func peakDuring(pid int, f func() error) (peak size) {
	done := make(chan error, 1)
	go func() { done <- f() }()
	for tick := time.Tick(5 * time.Millisecond); ; {
		peak = max(peak, memory(pid, "VmRSS"))
		select {
		case err := <-done:
			check(err)
			return peak
		case <-tick:
		}
	}
}
