package mcp_test

import (
	"testing"

	"arcane-mcp/arcaneclient/transport"
	"arcane-mcp/cassettes"
	"arcane-mcp/fakearcane"
)

func sameInReplay(t *testing.T, set setup, play func(*session)) {
	path := t.TempDir() + "/c.yaml"
	var results [2][]string
	var recorder *cassettes.Recorder
	set.wrap = func(next transport.Transport) transport.Transport {
		recorder = must(cassettes.Record(path, next, cassettes.Options{}))
		return recorder
	}
	for i := range results {
		scenario(t, set, func(s *session) {
			s.onResult = func(_, _, result string) { results[i] = append(results[i], result) }
			play(s)
		})
		if i == 0 {
			recorder.Close()
			set.wrap, set.config.Transport = nil, must(cassettes.Open(path))
		}
	}
	equal(t, "replay", results[1], results[0])
}

func TestReplayOfASecretSetToItsOwnValue(t *testing.T) {
	sameInReplay(t, setup{}, func(s *session) {
		for range 2 {
			s.call("project.env_set", `{"projectId":"mealie","set":{"API_TOKEN":"canary-abcdef"}}`)
		}
	})
}

func TestReplayOfABrokenAnswer(t *testing.T) {
	sameInReplay(t, setup{}, func(s *session) {
		if s.fake != nil {
			s.fake.Inject(fakearcane.Fault{Path: "/mealie-db-1", CutAfter: 1})
		}
		s.call("container.get", `{"containerId":"mealie-db-1"}`)
	})
}
