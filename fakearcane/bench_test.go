package fakearcane_test

import (
	"testing"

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
