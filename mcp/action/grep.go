package action

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// maxGrepSteps bounds a compiled pattern. Each step may be tried at each byte of a
// line, and a match cannot be interrupted. A pattern without counted repeats stays under it.
const maxGrepSteps = 3000

// grep returns the test that a line must pass.
func (r *run) grep() (func(string) bool, error) {
	text := r.values.text("grep")
	parsed, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return nil, r.badParam("grep is not a regular expression: %v", err)
	}
	if program, err := syntax.Compile(parsed.Simplify()); err != nil || len(program.Inst) > maxGrepSteps {
		return nil, r.badParam("grep is too large: with its repeats written out, it has more than %d steps", maxGrepSteps)
	}
	// Most patterns are a few words, which the strings package finds many times faster.
	rest, anyCase := strings.CutPrefix(text, "(?i)")
	words := strings.Split(rest, "|")
	if slices.ContainsFunc(words, func(word string) bool { return regexp.QuoteMeta(word) != word }) ||
		anyCase && strings.ContainsFunc(rest, func(c rune) bool { return c > unicode.MaxASCII }) {
		return regexp.MustCompile(text).MatchString, nil
	}
	if anyCase {
		words = strings.Split(strings.ToLower(rest), "|")
	}
	return func(line string) bool {
		if anyCase {
			line = strings.ToLower(line)
		}
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) })
	}, nil
}
