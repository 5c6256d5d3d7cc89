package secrets

import (
	"strings"
	"sync"
)

// A rule says what to look for around an anchor.
type rule uint8

const (
	ruleName rule = iota
	ruleURL
	ruleGoDSN
	ruleEncoded
	ruleToken
	ruleHash
	rulePEM
	ruleProgram
	ruleBearer
	ruleSQL
	ruleSource
)

// An anchor is a few characters, in any case, without which its rule cannot apply.
type anchor struct {
	text  string
	rule  rule
	shape *shape
}

// tables holds what is built once and then only read.
type tables struct {
	codes    [256]uint8     // five bits for each byte, the same for both cases of a letter
	trigrams [1 << 15]uint8 // for the codes of three bytes, the group of anchors that end in them
	groups   [][]anchor
	words    map[string]role
}

var loadTables = sync.OnceValue(func() *tables {
	t := &tables{groups: make([][]anchor, 1), words: vocabulary()}
	for code, members := range []string{27: "0123456789", 28: ":", 29: "/", 30: "$", 31: "-_"} {
		for _, b := range []byte(members) {
			t.codes[b] = uint8(code)
		}
	}
	for i := range uint8(26) {
		t.codes['a'+i], t.codes['A'+i] = i+1, i+1
	}
	for r, texts := range [][]string{
		ruleName:    strings.Fields(nameAnchors),
		ruleURL:     {"://"},
		ruleGoDSN:   {"@tcp(", "@unix("},
		ruleEncoded: {"%3d", "%2f%2f"},
		ruleHash:    {"$1", "$2", "$5", "$6", "$y$", "$apr", "$argon", "$pbk", "$scrypt", "{sha}", "{ssha}"},
		rulePEM:     {"-----begin ", "-----end "},
		ruleBearer:  {"bearer "},
		ruleSQL:     {"identified by "},
		ruleSource:  {"unterminated quoted value", "in variable name", "with another $."},
	} {
		for _, text := range texts {
			t.register(anchor{text: text, rule: rule(r)})
		}
	}
	for i := range shapes {
		t.register(anchor{shapes[i].prefix, ruleToken, &shapes[i]})
	}
	for _, p := range programs {
		t.register(anchor{text: p.name, rule: ruleProgram})
	}
	return t
})

func (t *tables) register(a anchor) {
	tail := 0
	for _, b := range []byte(a.text) {
		tail = (tail<<5 | int(t.codes[b])) % len(t.trigrams)
	}
	// An anchor of two bytes ends the trigrams of every first byte, which share its group.
	step := len(t.trigrams)
	if len(a.text) == 2 {
		step = 1 << 10
	}
	if t.trigrams[tail] == 0 {
		for i := tail; i < len(t.trigrams); i += step {
			t.trigrams[i] = uint8(len(t.groups))
		}
		t.groups = append(t.groups, nil)
	}
	t.groups[t.trigrams[tail]] = append(t.groups[t.trigrams[tail]], a)
}

// candidate returns the first place after i where an anchor may end, with its group, or group 0.
// Nearly all of the package's time is spent in this loop.
func (t *tables) candidate(text string, i int) (int, uint8) {
	h := uint(t.codes[at(text, i-2)])<<5 | uint(t.codes[at(text, i-1)])
	for ; uint(i) < uint(len(text)); i++ {
		h = h<<5 | uint(t.codes[text[i]])
		if group := t.trigrams[h%(1<<15)]; group != 0 {
			return i + 1, group
		}
	}
	return len(text), 0
}

// ends reports whether text ends in the anchor. Most candidates fail on its first byte.
func (t *tables) ends(text string, a *anchor) bool {
	start := len(text) - len(a.text)
	return start >= 0 && t.codes[text[start]] == t.codes[a.text[0]] && strings.EqualFold(text[start:], a.text)
}

// anchored reports whether text holds an anchor.
func (t *tables) anchored(text string) bool {
	for end, group := t.candidate(text, 0); group != 0; end, group = t.candidate(text, end) {
		for i := range t.groups[group] {
			if t.ends(text[:end], &t.groups[group][i]) {
				return true
			}
		}
	}
	return false
}

// A scanner is the state of one pass over a text.
type scanner struct {
	text string

	// Each of these is how far one sort of work has got, so that no stretch is worked twice.
	names, commands, tokens, escapes, brackets, documents, keys int

	budget int // how many more bytes the rules may read ahead
}

// scan finds the secrets in free text.
func (f *finder) scan(text string) {
	s := scanner{text: text, budget: 32*len(text) + 4096}
	if f.excerpts(text); f.key.due {
		f.loneWord(&s, 0)
	}
	if f.key.open {
		s.keys = f.keyBody(text, 0)
	}
	for end, group := f.candidate(text, 0); group != 0; end, group = f.candidate(text, end) {
		for _, a := range f.groups[group] {
			if !f.ends(text[:end], &a) {
				continue
			}
			start := end - len(a.text)
			if f.documentsBefore(&s, start); start >= s.documents {
				f.follow(&s, a, start, end)
			}
			if s.budget < 0 {
				f.addLines(text, Span{start, len(text)})
				return
			}
		}
		end = max(end, s.documents)
	}
}

// follow applies the rule of the anchor at text[start:end].
func (f *finder) follow(s *scanner, a anchor, start, end int) {
	text := s.text
	switch a.rule {
	case ruleName:
		if start >= s.names {
			s.names = skip(text, end, nameChar)
			f.named(s, skipBack(text, start, nameChar), s.names)
		}
	case ruleURL:
		f.url(s, start)
	case ruleGoDSN:
		from := s.wordStart(start, "=(")
		if colon := strings.IndexByte(text[from:start], ':'); colon >= 0 && !strings.Contains(text[from:start], "://") {
			f.judgeAt(password, text, from+colon+1, start)
		}
	case ruleEncoded:
		if start >= s.escapes {
			from, found := max(s.wordStart(start, "=&?"), s.escapes), len(f.spans)
			s.escapes = s.wordEnd(start, "&")
			f.decoded(percentEscapes, plain, text[from:s.escapes])
			f.shift(found, from)
		}
	case ruleToken:
		f.token(s, a.shape, start)
	case ruleHash:
		f.hash(s, start)
	case rulePEM:
		f.pem(s, start, end)
	case ruleProgram:
		f.commandLine(s, start)
	case ruleBearer:
		to := s.read(end, skip(text, end, keyChar|dot))
		if token := text[end:to]; len(token) >= 8 && some(token, digit) || random(token) {
			f.add(end, to)
		}
	case ruleSource:
		f.quotedSource(s, end)
	case ruleSQL:
		if value, ok := s.quoted(end, false); ok {
			f.judgeAt(password, text, value.Start, value.End)
		}
	}
}

// documentsBefore searches the JSON documents that start in the text before limit.
func (f *finder) documentsBefore(s *scanner, limit int) {
	for ; s.brackets < limit; s.brackets++ {
		if c := s.text[s.brackets]; (c == '{' || c == '[') && at(s.text, skipSpace(s.text, s.brackets+1)) == '"' {
			s.documents = f.json(s.text, s.brackets)
			s.brackets = max(s.brackets, s.documents-1)
		}
	}
}

// read charges the reading of text[from:to] to the budget, and returns to.
func (s *scanner) read(from, to int) int {
	s.budget -= to - from
	return to
}

// wordStart returns the start of the word that reaches i. White space, quotes and stops end a word.
func (s *scanner) wordStart(i int, stops string) int {
	from := i
	for from > 0 && !is(s.text[from-1], space|quote) && !oneOf(s.text[from-1], stops) {
		from--
	}
	s.read(from, i)
	return from
}

// wordEnd returns the end of the word at i. A quote with more of the word after it is part of it.
func (s *scanner) wordEnd(i int, stops string) int {
	to := i
	for ; to < len(s.text); to++ {
		c, next := s.text[to], at(s.text, to+1)
		if c == '\\' && next == ' ' {
			to++
			continue
		}
		closes := is(c, quote) && (is(next, space|quote) || oneOf(next, ",;:)]}>/\\"))
		if closes || is(c, space) || oneOf(c, stops) || c == '\\' && is(next, quote) && !is(at(s.text, to+2), alnum) {
			break
		}
	}
	return s.read(i, to)
}
