package search

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// respell returns the words that an unknown one is a slip for: a typo, an
// abbreviation, or two words run together. It is strict, because most unknown
// words are the names of people's own things.
func (v *vocabulary) respell(text string) []*word {
	if len(text) < 3 || len(text) > 24 || strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") != "" {
		return nil
	}
	var best *word
	least := 2
	if len(text) >= 8 {
		least = 3
	}
	for _, w := range v.byInitial[text[0]-'a'] {
		if w.app || w.person || !w.stem.core && !w.filler && len(w.text) < 7 {
			continue
		}
		if d := slips(text, w.text); d < least || d == least && best != nil && w.stem.uses > best.stem.uses {
			best, least = w, d
		}
	}
	for i := 2; i <= len(text)-3 && (best == nil || least > 1); i++ {
		a, b := v.words[text[:i]], v.lookUp(text[i:])
		if a != nil && b.stem != nil && b.stem.core && (a.stem.core || a.text == "re") {
			return []*word{a, b}
		}
	}
	if best == nil {
		return nil
	}
	return []*word{best}
}

// slips counts the mistakes that turn the meant word into the typed one, up to 3.
func slips(typed, meant string) int {
	extra := len(typed) - len(meant)
	switch {
	case len(typed) >= 5 && strings.HasPrefix(meant, typed), swapped(typed, meant):
		return 1
	case extra < -2, extra > 2, len(typed) == 3, len(typed) == 4 && extra == 0, len(meant) < 4:
		return 3
	}
	return min(3, levenshtein.ComputeDistance(typed, meant))
}

// swapped reports whether two words differ by the order of two neighbouring letters.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
