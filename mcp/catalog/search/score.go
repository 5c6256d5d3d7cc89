package search

import (
	"slices"
	"strings"

	"arcane-mcp/mcp/catalog/domains"
)

// exactBonus puts an action that was asked for by name before all others.
const exactBonus = 1000

type result struct {
	entry *entry
	score float32
}

// A hit says that a stem of the catalog matches a term of the query.
type hit struct {
	term     int
	strength float32
}

// strengths holds, for each term of the query, how well it is matched, from 0 to 1.
type strengths [maxTerms]float32

// A scorer scores actions against one query.
type scorer struct {
	*query
	worth strengths
	total float32
	row   []uint16 // by stem: its place in hits, where the first is empty
	hits  [][]hit
}

func (x *Index) rank(text string) []result {
	s := scorer{query: x.parse(text), row: make([]uint16, len(x.stems)), hits: make([][]hit, 1, 64)}
	for i, t := range s.terms {
		s.expand(i, t)
	}
	found := make([]result, 0, 256)
	for i := range x.topics {
		t := &x.topics[i]
		inDomain, base := s.scoreTopic(t)
		for j := range t.entries {
			e := &t.entries[j]
			if score, ok := s.scoreEntry(t, e, inDomain); ok {
				found = append(found, result{e, base + score})
			}
		}
	}
	return found
}

// expand marks the stems that a term matches, and sets its worth.
func (s *scorer) expand(i int, t term) {
	mark := func(strength float32, groups ...[]*stem) {
		for _, group := range groups {
			for _, st := range group {
				if s.row[st.id] == 0 {
					s.row[st.id], s.hits = uint16(len(s.hits)), append(s.hits, nil)
				}
				if row := &s.hits[s.row[st.id]]; len(*row) == 0 || (*row)[len(*row)-1].term != i {
					*row = append(*row, hit{i, strength})
				}
			}
		}
	}
	mark(1, []*stem{t.stem})
	mark(either(i == s.verb, weights.verbSynonym, weights.synonym), t.stem.synonyms...)
	mark(either(i == s.verb, weights.verbSynonym, weights.broader), t.stem.broader...)
	// A word that the catalog never uses is as rare as what it stands for.
	rarity := t.stem.rarity
	if meant := slices.Concat(t.stem.synonyms, t.stem.broader); t.stem.uses == 0 && len(meant) > 0 {
		rarity = meant[0][0].rarity
	}
	s.worth[i] = t.trust * (weights.common + rarity)
	if !t.stem.core {
		s.worth[i] *= weights.incidental
	}
	s.total += s.worth[i]
}

// match raises each term's strength in best to its match in a phrase, scaled. It
// returns the share of the phrase that was said, and how many of its neighbouring words were said together.
func (s *scorer) match(p phrase, scale float32, best *strengths) (share, pairs float32) {
	var said, all float32
	previous := -2
	for _, w := range p {
		top, at := float32(0), -2
		for _, h := range s.hits[s.row[w.stem.id]] {
			strength := h.strength
			if (w.form == participle) != (s.terms[h.term].form == participle) {
				strength *= weights.inflected
			}
			best[h.term] = max(best[h.term], strength*scale)
			if strength *= s.terms[h.term].trust; strength > top {
				top, at = strength, h.term
			}
		}
		if at == previous+1 {
			pairs += top
		}
		worth := weights.common + w.stem.rarity
		said, all, previous = said+top*worth, all+worth, at
	}
	if said == 0 {
		return 0, 0
	}
	return said / all, pairs
}

func (s *scorer) touches(p phrase) bool {
	for _, w := range p {
		if s.row[w.stem.id] != 0 {
			return true
		}
	}
	return false
}

// sum adds up the worth of the terms, each by the greater of its two strengths.
func (s *scorer) sum(a, b *strengths) (sum float32) {
	for i := range s.terms {
		sum += s.worth[i] * max(a[i], b[i])
	}
	return sum
}

// scoreTopic returns the terms that a domain accounts for, and the score that its actions share.
func (s *scorer) scoreTopic(t *topic) (best strengths, score float32) {
	var mention float32
	for i, p := range t.names {
		if !s.touches(p) {
			continue
		}
		var own strengths
		scale := either(i == 0, weights.inDomain, weights.inAlias)
		share, _ := s.match(p, scale, &own)
		mention = max(mention, share*share*scale)
		// Half of a name, such as the "key" of "access key", says little.
		for j := range s.terms {
			best[j] = max(best[j], own[j]*either(len(p) > 1, share, 1))
		}
	}
	score = weights.mention*mention + weights.topical*s.sum(&best, &best) + weights.usualDomain*t.usual
	if s.object >= 0 {
		score += weights.object * best[s.object]
	} else if s.named {
		score += t.holder * either(s.app, weights.app, weights.holder)
	}
	if len(t.niche) > 0 && !slices.ContainsFunc(s.terms, func(u term) bool { return slices.Contains(t.niche, u.stem) }) {
		score -= weights.niche
	}
	return best, score
}

// scoreEntry scores an action, given the terms that its domain accounts for. It reports false if nothing matches.
func (s *scorer) scoreEntry(t *topic, e *entry, inDomain strengths) (score float32, ok bool) {
	for _, id := range s.ids {
		if e.isCalled(id) {
			score, ok = exactBonus, true
		}
	}
	var best, verbs strengths
	var phrased, whole, pairs float32
	// consider weighs one way of asking for the action, and returns the share of it that was said.
	consider := func(p phrase, scale, lead float32) float32 {
		if !s.touches(p) {
			return 0
		}
		var own strengths
		share, together := s.match(p, 1, &own)
		for i := range s.terms {
			best[i] = max(best[i], own[i]*scale)
		}
		sum := s.sum(&own, &inDomain)
		phrased, whole, pairs = max(phrased, sum*share), max(whole, sum/s.total), max(pairs, together)
		s.match(p[:1], lead, &verbs)
		return share
	}
	asked := max(consider(e.name, 1, 1), consider(e.title, 1, 1))
	s.match(e.name, 1, &verbs)
	if s.object >= 0 {
		score += weights.objectInWords * max(best[s.object], inDomain[s.object])
	}
	for _, p := range e.phrases {
		consider(p, weights.inWords, weights.first)
	}
	cover := s.sum(&best, &inDomain)
	if cover == 0 && !ok && !(t.holder > 0 && e.usual == 1 && len(s.terms) > 0 && s.terms[0].app) {
		return 0, false
	}
	score += weights.cover*cover + weights.phrase*phrased + weights.whole*whole + weights.explained*whole*e.usual + weights.pair*pairs +
		weights.titled*asked + weights.usual*e.usual + s.scoreGrammar(e, &verbs, whole)
	if s.typed > 0 {
		var fit float32
		for i := range e.commands {
			fit = max(fit, e.commands[i].fit(&s.command))
		}
		score += weights.command * s.typed * fit
	}
	return score, true
}

// scoreGrammar scores how an action agrees with the query's mood, verb and number.
func (s *scorer) scoreGrammar(e *entry, verbs *strengths, whole float32) (score float32) {
	switch {
	case s.mood < 0 && !e.answers:
		score += weights.question * s.mood
	case s.mood > 0 && e.Kind == domains.Read:
		score -= weights.order * s.mood
	}
	if e.Kind == domains.Destructive {
		score -= weights.harm
	}
	if s.verb >= 0 {
		score += either(s.mood > 0, weights.verb, weights.readVerb) * verbs[s.verb]
	}
	if e.lists && (s.mood <= 0 || e.Kind != domains.Read) {
		score += s.many * either(s.many > 0, weights.many*whole*whole, weights.one+either(s.named, weights.namedOne, 0))
	}
	// "Files" agrees with "List a project's files", and not with "Read a file".
	for _, w := range e.title[min(1, len(e.title)):] {
		for _, h := range s.hits[s.row[w.stem.id]] {
			if t := &s.terms[h.term]; t.form == plural && w.form == plural {
				score += weights.plural * t.trust
				break
			} else if t.form == plural && w.form == plain || t.form == plain && w.form == plural {
				score -= weights.otherNumber * t.trust
				break
			}
		}
	}
	return score
}

// isCalled reports whether a name is the action's ID, its tool's name, or the ID of one of its operations.
func (e *entry) isCalled(name string) bool {
	if id := strings.TrimPrefix(name, "arcane_"); len(id) == len(e.ID) {
		if dot := strings.IndexByte(e.ID, '.'); dot >= 0 && id[:dot] == e.ID[:dot] && strings.IndexByte("._", id[dot]) >= 0 && id[dot+1:] == e.ID[dot+1:] {
			return true
		}
	}
	return slices.ContainsFunc(e.Ops, func(op string) bool {
		return len(op) >= len(name) && strings.EqualFold(op[:len(name)], name) && (len(op) == len(name) || op[len(name)] == '?')
	})
}
