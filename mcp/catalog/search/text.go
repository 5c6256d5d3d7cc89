package search

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

// A word is one spelling.
type word struct {
	text   string
	stem   *stem // nil for a word that nobody has used
	form   form
	filler bool // it carries no meaning
	app    bool // it names a well-known app
	person bool // it is a common first name
	idioms []idiom
}

type form uint8

const (
	plain      form = iota
	plural          // or a verb's third person
	participle      // "stopped" describes a thing, where "stop" asks for a change
)

// A stem is what a word's inflections share.
type stem struct {
	id            int
	uses, lastUse int       // how many actions use it, and the last that did
	rarity        float32   // from 0 to 1
	synonyms      [][]*stem // the words that mean the same
	broader       [][]*stem // the words that it may stand for
	core          bool      // it is in a name, a title or the lexicon
	thing         bool      // it names a domain
	changes       bool      // as a verb, it asks for a change
	reads         bool      // as a verb, it asks to see something
}

// An idiom is a run of words that means one other word.
type idiom struct {
	rest      []string // what follows the first word
	separable bool     // the object may come between, as in "shut it down"
	means     *word
}

// A vocabulary is every word that the lexicon and the catalog use.
type vocabulary struct {
	words     map[string]*word
	stems     map[string]*stem
	byInitial [26][]*word
	scratch   []*word // for learn
}

func newVocabulary() vocabulary {
	v := vocabulary{words: make(map[string]*word, 3000), stems: make(map[string]*stem, 2400)}
	for text := range strings.FieldsSeq(fillers) {
		v.intern(text).filler = true
	}
	for text := range strings.FieldsSeq(apps) {
		v.intern(text).app = true
	}
	for text := range strings.FieldsSeq(people) {
		v.intern(text).person = true
	}
	for text := range strings.FieldsSeq(changeVerbs) {
		v.intern(text).stem.changes = true
	}
	for text := range strings.FieldsSeq(readVerbs) {
		v.intern(text).stem.reads = true
	}
	for line := range strings.Lines(synonyms) {
		from, to, oneWay := strings.Cut(line, ">")
		group, meant := v.stemsOf(from), v.stemsOf(to)
		for _, s := range group {
			if s.core = true; oneWay {
				s.broader = append(s.broader, meant)
			} else {
				s.synonyms = append(s.synonyms, group)
			}
		}
	}
	for line := range strings.Lines(strings.TrimSpace(idioms)) {
		means, all, _ := strings.Cut(line, ":")
		for text := range strings.SplitSeq(all, ",") {
			parts := strings.Fields(text)
			i := idiom{rest: parts[1:], means: v.intern(means)}
			if i.separable = len(parts) > 1 && parts[1] == "*"; i.separable {
				i.rest = parts[2:]
			}
			for _, part := range i.rest {
				v.intern(part)
			}
			first := v.intern(parts[0])
			first.idioms = append(first.idioms, i)
		}
	}
	return v
}

func (v *vocabulary) stemsOf(text string) (stems []*stem) {
	for text := range strings.FieldsSeq(text) {
		stems = append(stems, v.intern(text).stem)
	}
	return stems
}

func (v *vocabulary) intern(text string) *word {
	if w := v.words[text]; w != nil {
		return w
	}
	root, form := stemOf(text)
	w := &word{text: text, stem: v.stems[root], form: form}
	if w.stem == nil {
		w.stem = &stem{id: len(v.stems)}
		v.stems[root] = w.stem
	}
	v.words[text] = w
	if i := text[0] - 'a'; i < 26 {
		v.byInitial[i] = append(v.byInitial[i], w)
	}
	return w
}

// lookUp returns a word without adding it.
func (v *vocabulary) lookUp(text string) *word {
	if w := v.words[text]; w != nil {
		return w
	}
	root, form := stemOf(text)
	return &word{text: text, stem: v.stems[root], form: form}
}

// learn reads a text of the catalog, and adds its words.
func (v *vocabulary) learn(text string, core bool) phrase {
	words := v.scratch[:0]
	for field := range strings.FieldsSeq(fold(text)) {
		if w := v.words[field]; w != nil {
			words = append(words, w)
			continue
		}
		field = trim(field)
		if kind := kindOf(field); kind != "" {
			field = kind
		}
		for part := range strings.FieldsFuncSeq(field, separates) {
			if meaningful(part) {
				words = append(words, v.intern(part))
			}
		}
	}
	v.scratch = words
	v.joinIdioms(words)
	words = slices.DeleteFunc(words, func(w *word) bool { return w == nil || w.filler })
	for _, w := range words {
		w.stem.core = w.stem.core || core
	}
	return slices.Clone(words)
}

// joinIdioms puts each idiom's meaning in place of its first word, and nil in place of the others.
func (v *vocabulary) joinIdioms(words []*word) {
	for i, w := range words {
		if w == nil {
			continue
		}
		// "My password" is about the caller's account, where "my stack" is any stack.
		if (w.text == "my" || w.text == "your") && slices.ContainsFunc(words[i+1:min(i+3, len(words))], (*word).isPersonal) {
			words[i] = v.words["mine"]
		}
		for _, idiom := range w.idioms {
			if at := idiom.find(words[i+1:]); at >= 0 {
				words[i] = idiom.means
				clear(words[i+1+at:][:len(idiom.rest)])
				break
			}
		}
	}
}

func (w *word) isPersonal() bool {
	return w != nil && slices.Contains(personalThings, strings.TrimSuffix(w.text, "s"))
}

// find returns where the rest of the idiom starts in the words after its first, or -1.
func (i idiom) find(after []*word) int {
	const longestObject = 5
	for at := 0; at+len(i.rest) <= len(after) && (at == 0 || i.separable && at <= longestObject); at++ {
		if slices.EqualFunc(after[at:at+len(i.rest)], i.rest, func(w *word, text string) bool { return w != nil && w.text == text }) {
			return at
		}
	}
	return -1
}

// fold lowers a text's case, and spells out its negations.
func fold(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "’", "'"), "n't", " not")
}

func separates(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// meaningful is false for numbers, versions, single letters and what an apostrophe leaves.
func meaningful(part string) bool {
	return len(part) > 1 && strings.TrimLeft(part, "0123456789v") != "" || part == "a" || part == "i"
}

// trim takes the sentence's punctuation off a field.
func trim(field string) string {
	return strings.TrimRight(strings.TrimLeft(field, "\"'`([<“‘"), "\"'`)]>”’.,;:?!")
}

// kindOf returns the words that stand for a value, such as a file's name or an
// image reference. It returns "" for anything else.
func kindOf(field string) string {
	switch {
	case strings.HasPrefix(field, "cve-"), strings.HasPrefix(field, "ghsa-"):
		return "cves"
	case !strings.ContainsAny(field, ".:/=@"), field[0] == '-':
		return ""
	case strings.Contains(field, "="):
		return "variable"
	case strings.Contains(field, "://"):
		if strings.Contains(field, "git") {
			return "git repository"
		}
		return "url"
	case strings.Trim(field, "0123456789.:/") == "":
		if strings.Count(field, ".") == 3 {
			return "ip"
		} else if strings.Contains(field, ":") {
			return "port"
		}
		return ""
	case path.Base(field) == ".env":
		return "dotenv"
	}
	if kind := fileKinds[path.Ext(field)]; kind != "" {
		if strings.Contains(field, "compose") {
			return "compose file"
		}
		return kind
	}
	host, _, _ := strings.Cut(field, "/")
	switch {
	case strings.HasPrefix(field, "/api/"), strings.HasPrefix(field, "/environments/"):
		if parts := strings.SplitN(strings.TrimPrefix(field, "/api"), "/", 4); len(parts) == 4 && parts[1] == "environments" {
			return parts[3]
		}
		return strings.TrimPrefix(field, "/api")
	case host == "":
		return "folder"
	case strings.Contains(field, ":"), strings.Contains(host, ".") && host != field:
		return "image"
	case strings.Contains(field, "@"):
		return "user"
	case strings.HasSuffix(field, ".io"):
		return "registry"
	}
	return ""
}

// stemOf strips inflections only. A fuller stemmer would merge words that the
// catalog keeps apart: container and contain, updater and update.
func stemOf(text string) (string, form) {
	if len(text) < 4 && !strings.HasSuffix(text, "ds") || uninflected[text] {
		return text, plain
	}
	f, n := plain, len(text)
	switch {
	case strings.HasSuffix(text, "ss"), strings.HasSuffix(text, "us"), strings.HasSuffix(text, "eed"):
	case text[n-1] == 's':
		text, f = text[:n-1], plural
	case strings.HasSuffix(text, "ed") && strings.ContainsAny(text[:n-2], "aeiouy"):
		text, f = text[:n-2], participle
	case strings.HasSuffix(text, "ing") && strings.ContainsAny(text[:n-3], "aeiouy"):
		text, f = text[:n-3], participle
	}
	switch n = len(text); {
	case f == participle && n == 2:
		return text + "e", f
	case n > 3 && text[n-1] == text[n-2], n > 3 && text[n-1] == 'e':
		text = text[:n-1]
	}
	if n = len(text); n > 3 && (text[n-1] == 'y' || text[n-1] == 'i' || text[n-1] == text[n-2]) {
		text = text[:n-1]
	}
	return text, f
}
