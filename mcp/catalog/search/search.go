// Package search ranks actions by how well they answer what a person asked for.
//
// The catalog and the query are read the same way, into stems (text.go, with the
// vocabulary in lexicon.go). A query also has a mood, a verb and an object
// (query.go), and may be a command line (command.go). Each action is then scored
// on that evidence and on how commonly it is wanted (score.go, weights.go).
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"arcane-mcp/mcp/catalog/domains"
)

// An Index is safe for concurrent use.
type Index struct {
	vocabulary
	topics []topic
}

// A topic is an indexed domain.
type topic struct {
	names   []phrase // its name, then its other names
	niche   []*stem  // if there are any, the domain is meant only when one of them is said
	usual   float32  // how likely it is meant when no domain is named
	holder  float32  // how likely it is meant by a bare name
	entries []entry
}

// An entry is an indexed action.
type entry struct {
	*domains.Action
	name, title phrase
	phrases     []phrase
	commands    []command
	usual       float32
	lists       bool // it is about many things
	answers     bool // it answers a question, as some writes do too
}

// A phrase is the words of a text that carry meaning.
type phrase []*word

// New indexes the actions of the given domains. Several may share a name.
func New(all []*domains.Domain) *Index {
	x := &Index{vocabulary: newVocabulary(), topics: make([]topic, len(all))}
	actions := 0
	for i, d := range all {
		t := &x.topics[i]
		t.names = append(t.names, x.learn(d.Name, true))
		for text := range strings.SplitSeq(d.Words, ",") {
			if p := x.learn(text, true); len(p) > 0 {
				t.names = append(t.names, p)
			}
		}
		for _, p := range t.names {
			if len(p) == 1 {
				p[0].stem.thing = true
			}
		}
		family, _, _ := strings.Cut(d.Name, "_")
		for _, w := range x.learn(niches[family], true) {
			t.niche = append(t.niche, w.stem)
		}
		t.usual, t.holder = usualDomains[d.Name], holders[d.Name]
		t.entries = make([]entry, len(d.Actions))
		for j := range d.Actions {
			actions++
			t.entries[j] = x.newEntry(&d.Actions[j])
			t.entries[j].count(t.names[0], actions)
		}
	}
	for _, s := range x.stems {
		s.rarity = float32(math.Log(float64(actions+2)/float64(s.uses+1)) / math.Log(float64(actions+2)))
	}
	return x
}

func (x *Index) newEntry(a *domains.Action) entry {
	_, name, _ := strings.Cut(a.ID, ".")
	verb, _, _ := strings.Cut(a.Title, " ")
	e := entry{
		Action: a, name: x.learn(name, true), title: x.learn(a.Title, true), usual: usualActions[a.ID],
		phrases: make([]phrase, 0, strings.Count(a.Words, ",")+1),
		lists:   verb == "List" || name == "list" || name == "prune" || strings.HasSuffix(name, "_all"),
		answers: a.Kind == domains.Read || slices.Contains(askingVerbs, verb),
	}
	for text := range strings.SplitSeq(a.Words, ",") {
		if p := x.learn(text, false); len(p) > 0 {
			e.phrases = append(e.phrases, p)
		}
		if text = strings.TrimSpace(text); strings.HasPrefix(text, "docker ") || strings.HasPrefix(text, "podman ") {
			e.commands = append(e.commands, parseCommand(strings.Fields(text)))
		}
	}
	return e
}

// count adds the entry, which is the nth, to the uses of each of its stems.
func (e *entry) count(domain phrase, n int) {
	for _, phrases := range [][]phrase{{domain, e.name, e.title}, e.phrases} {
		for _, p := range phrases {
			for _, w := range p {
				if s := w.stem; s.lastUse != n {
					s.uses, s.lastUse = s.uses+1, n
				}
			}
		}
	}
}

// Find returns the IDs of at most limit allowed actions, best first. It returns
// none if the query has nothing to do with them. Only a query's start is read
// when it runs to hundreds of bytes.
func (x *Index) Find(query string, limit int, allow func(id string) bool) []string {
	found := x.rank(query)
	slices.SortFunc(found, func(a, b result) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return cmp.Compare(a.entry.ID, b.entry.ID)
	})
	var ids []string
	for _, r := range found {
		if len(ids) >= limit {
			break
		}
		if allow(r.entry.ID) {
			ids = append(ids, r.entry.ID)
		}
	}
	return ids
}
