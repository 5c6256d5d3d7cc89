package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"arcane-mcp/fakearcane"
)

// A job is work for a new server.
type job struct {
	url   string
	flags []string
	calls []call
}

// scaling runs each job at its usual size and at ten times that. Neither time nor memory may grow faster,
// give or take a tenth, without which noise would decide the verdict on a job that is exactly linear.
func (b *bench) scaling() {
	b.scale("a list of 1,000 containers", 1000, func(n int) job {
		return job{url: b.arcane(fakearcane.Options{Containers: n}).url, calls: []call{{action: "container.list", params: "{}", want: fmt.Sprintf("of %d rows", n)}}}
	})
	b.scale("the containers of 20 environments", 20, func(n int) job {
		a, rows := b.arcane(fakearcane.Options{Containers: 20}), make([]string, n)
		for i := range rows {
			rows[i] = fmt.Sprintf(`{"id":"00000000-0000-4000-8000-%012d","name":"host-%[1]d","enabled":true,"status":"online"}`, i)
		}
		a.HandleFunc("/api/environments", func(w http.ResponseWriter, _ *http.Request) { envelope(w, "["+strings.Join(rows, ",")+"]") })
		a.alias("/api/environments/{id}/containers", local+"/containers")
		return job{url: a.url, calls: []call{{action: "container.list", params: `{"environmentId":"*"}`, want: fmt.Sprintf("of %d rows", 20*n)}}}
	})
	b.scale("`grep` in 100,000 log lines", 100_000, func(n int) job {
		a := b.arcane(fakearcane.Options{})
		grep := a.longLog(n).call()
		grep.params, grep.want = `{"grep":"(?i)error|panic",`+grep.params[1:], fmt.Sprintf(`"count":%d,"scanned":%d,`, n/1000, n)
		return job{url: a.url, calls: []call{grep}}
	})
	cassette := func(n int) string { return filepath.Join(b.dir, fmt.Sprint(n, ".yaml")) }
	gets := func(n int) []call {
		calls := make([]call, n)
		for i := range calls {
			calls[i] = call{action: smallCall.action, params: fmt.Sprintf(`{"containerId":"box-%d"}`, i), want: smallCall.want}
		}
		return calls
	}
	b.scale("recording 1,000 exchanges", 1000, func(n int) job {
		a := b.arcane(fakearcane.Options{})
		a.anyContainer()
		return job{a.url, []string{"--record", cassette(n), "--overwrite"}, gets(n)}
	})
	b.scale("loading and replaying 1,000 exchanges", 1000, func(n int) job { return job{"", []string{"--replay", cassette(n)}, gets(n)} })
}

func (b *bench) scale(name string, usual int, prepare func(n int) job) {
	var peaks [2][]size
	run := func(i int, j job) trial {
		return func() time.Duration {
			var s *session
			// A cassette is loaded at the start, so there the start is part of the job.
			took := timed(func() { s = b.open(b.ours(j.url, j.flags...)); s.do(searches[0]) })
			if j.url != "" {
				took = 0
			}
			for _, c := range j.calls {
				took += s.do(c)
			}
			peaks[i] = append(peaks[i], s.peak())
			s.stop()
			return took
		}
	}
	t := medians(6*time.Second, run(0, prepare(usual)), run(1, prepare(10*usual)))
	small, large := median(peaks[0]), median(peaks[1])
	slower, larger := float64(t[1])/float64(t[0]), float64(large)/float64(small)
	row([]string{"Job", "Time", "At 10 times", "Growth", "Peak memory", "At 10 times", "Growth", "At most 11"},
		name, show(t[0]), show(t[1]), digits(slower), show(small), show(large), digits(larger), verdict(max(slower, larger) <= 11))
}
