// Package search ranks actions by how well they answer what a person asked for.
package search

import (
	"slices"
	"strings"

	"arcane-mcp/mcp/catalog/domains"
)

// An Index is safe for concurrent use.
type Index struct {
	ids   []string
	words [][]string
}

// New indexes the actions of the given domains. Several may share a name.
func New(all []*domains.Domain) *Index {
	x := &Index{}
	for _, d := range all {
		for _, a := range d.Actions {
			x.ids, x.words = append(x.ids, a.ID), append(x.words, split(a.ID+" "+a.ID+" "+a.Title+" "+a.Words))
		}
	}
	return x
}

func split(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
}

// Find returns the IDs of at most limit allowed actions, best first.
func (x *Index) Find(query string, limit int, allow func(id string) bool) []string {
	scores := map[string]int{}
	var found []string
	for i, id := range x.ids {
		for _, word := range split(query) {
			if slices.Contains(x.words[i], word) {
				scores[id]++
			}
		}
		if scores[id] > 0 && allow(id) {
			found = append(found, id)
		}
	}
	slices.SortStableFunc(found, func(a, b string) int { return scores[b] - scores[a] })
	return found[:min(limit, len(found))]
}
