package search

import (
	"slices"
	"strings"
)

const (
	maxQueryBytes = 400
	maxTerms      = 24
)

// A query is what was understood of a request.
type query struct {
	terms   []term
	mood    float32 // from -1, a question, to 1, an order to change something
	verb    int     // the term that says what to do, or -1
	object  int     // the term that names the kind of thing, or -1
	many    float32 // 1 if the object is plural, -1 if it is singular
	named   bool    // it seems to name one of the user's own things
	ids     []string
	command command
	typed   float32 // how surely the command is the request, and not only part of it
}

// A term is a word of the query.
type term struct {
	*word
	trust  float32 // below 1 for a word that may be a name, or a guess
	joined bool    // it directly follows the term before
}

func (v *vocabulary) parse(text string) *query {
	q := &query{verb: -1, object: -1}
	fields := strings.Fields(strings.ToLower(text[:min(len(text), maxQueryBytes)]))
	if len(fields) > 0 && (fields[0] == "sudo" || fields[0] == "$") {
		fields = fields[1:]
	}
	for i, field := range fields {
		if field = trim(field); startsCommand(field) && q.typed == 0 {
			q.command, q.typed = parseCommand(append([]string{field}, fields[i+1:]...)), either(i == 0, 1, 0.3)
		}
		if strings.ContainsAny(field, "._-") || len(fields) == 1 {
			q.ids = append(q.ids, field)
		}
	}
	var terms []term
	for _, field := range fields {
		terms = append(terms, v.read(trim(field), len(fields) == 1)...)
	}
	words := make([]*word, len(terms))
	for i, t := range terms {
		words[i] = t.word
	}
	joinIdioms(words)
	for i, w := range words {
		terms[i].word = w
	}
	terms = slices.DeleteFunc(terms, func(t term) bool { return t.word == nil })
	q.keep(terms, q.findMood(terms))
	q.findObject()
	return q
}

// read turns a field into terms.
func (v *vocabulary) read(field string, alone bool) (terms []term) {
	trust := float32(1)
	if kind := kindOf(field); kind != "" {
		field, trust = kind, weights.value
	} else if strings.HasPrefix(field, "-") {
		if trust = weights.value; !strings.HasPrefix(field, "--") {
			return nil
		}
	}
	for part := range strings.FieldsFuncSeq(field, separates) {
		if !meaningful(part) {
			continue
		}
		words := []*word{v.lookUp(part)}
		if words[0].stem == nil {
			if meant := v.respell(part); meant != nil {
				words = meant
			}
		}
		for _, w := range words {
			terms = append(terms, term{word: w, trust: trust})
		}
	}
	// One unknown part makes a name of the whole, as in nginx-proxy-manager.
	if !alone && len(terms) > 1 && strings.ContainsAny(field, "-_") && slices.ContainsFunc(terms, term.isName) {
		return []term{{word: &word{text: field}}}
	}
	return terms
}

func (t term) isName() bool { return t.stem == nil || t.app }

// findMood tells a question from an order. It returns the position of the verb, or -1.
func (q *query) findMood(terms []term) int {
	opening := true
	for i, t := range terms {
		switch {
		case t.stem == nil:
			opening = false
		case opening && slices.Contains(questionWords, t.text):
			q.mood = -1
			return -1
		case t.filler:
			opening = opening && !slices.Contains(determiners, t.text)
		case t.form != plain, i > 0 && slices.Contains(determiners, terms[i-1].text):
			opening = false
		case t.stem.reads:
			q.mood = either(opening, -1, -0.7)
			return i
		case t.stem.changes:
			// In "backup list" and "update history", the first word is a noun.
			if i+2 == len(terms) && slices.Contains(reportNouns, terms[i+1].text) {
				q.mood = -1
				return i + 1
			}
			q.mood = either(opening, 1, 0.5)
			return i
		default:
			opening = opening && t.text == "docker"
		}
	}
	q.mood = -0.6
	return -1
}

// keep takes the terms that carry meaning, unless the query is about something else altogether.
func (q *query) keep(terms []term, verb int) {
	unknown, core, joined := 0, 0, false
	for i, t := range terms {
		if t.stem == nil {
			unknown++
		}
		q.named = q.named || t.isName()
		if t.app || i != verb && namesNext(terms, i) {
			t.trust *= weights.name
		}
		if t.stem == nil || t.filler || len(q.terms) == maxTerms {
			joined = false
			continue
		}
		if t.stem.core || t.app {
			core++
		}
		if at := slices.IndexFunc(q.terms, func(u term) bool { return u.stem == t.stem }); at >= 0 {
			q.terms[at].trust = max(q.terms[at].trust, t.trust)
			continue
		}
		if i == verb {
			q.verb = len(q.terms)
		}
		t.joined, joined = joined, true
		q.terms = append(q.terms, t)
	}
	if core == 0 && unknown >= len(q.terms) {
		q.terms, q.verb = nil, -1
	}
}

// namesNext reports whether a term is the name of the thing after it, as in "the backup container".
func namesNext(terms []term, i int) bool {
	return i > 0 && i+1 < len(terms) && terms[i].form == plain && !slices.Contains(qualifiers, terms[i].text) &&
		slices.Contains(determiners, terms[i-1].text) && slices.Contains(namedThings, terms[i+1].text) ||
		i > 0 && (terms[i-1].text == "called" || terms[i-1].text == "named")
}

// findObject finds the first thing that is mentioned. In a compound such as "volume backup", that is the last word.
func (q *query) findObject() {
	for i, t := range q.terms {
		if q.object >= 0 && !(t.joined && q.object == i-1) {
			break
		}
		if i != q.verb && t.stem.thing && t.form != participle && t.trust > weights.name && t.text != "arcane" {
			q.object, q.many = i, either(t.form == plural, 1, -1)
		}
	}
}
