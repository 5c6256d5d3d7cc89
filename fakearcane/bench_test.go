package fakearcane_test

import (
	"slices"
	"testing"

	"arcane-mcp/arcaneclient/transport"
	"arcane-mcp/fakearcane"
)

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		fakearcane.New(fakearcane.Options{})
	}
}

func BenchmarkList(b *testing.B) {
	for name, limit := range map[string]string{"page of 10,000": "20", "all 10,000": "-1"} {
		b.Run(name, func(b *testing.B) {
			fake := fakearcane.New(fakearcane.Options{Containers: 10_000})
			for b.Loop() {
				ask(fake, "GET E/containers?limit="+limit)
			}
		})
	}
}

func BenchmarkMillionLogLines(b *testing.B) {
	fake := fakearcane.New(fakearcane.Options{})
	fake.Log("silent", slices.Repeat([]string{"GET /api/recipes 200"}, 1_000_000)...)
	pipe := transport.NewMemory(fake, transport.Options{})
	defer pipe.Close()
	for b.Loop() {
		socket := must(pipe.Dial(request("GET E/ws/containers/silent/logs?tail=all&format=json&batched=true")))
		for range 1_000_000 / 50 {
			must(socket.Next(transport.Forever))
		}
		socket.Close()
	}
}
