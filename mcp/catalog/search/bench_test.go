package search_test

import (
	"testing"

	"arcane-mcp/mcp/catalog"
	"arcane-mcp/mcp/catalog/domains"
	"arcane-mcp/mcp/catalog/search"
)

func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		search.New(domains.All)
	}
}

func BenchmarkFind(b *testing.B) {
	x, set := search.New(domains.All), readSet(b, "testdata/find-queries.tsv", catalog.Arcane2())
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		x.Find(set[i%len(set)].query, 5, func(string) bool { return true })
	}
}
