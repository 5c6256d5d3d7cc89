package cassettes

import (
	"cmp"
	"slices"
	"strings"

	"arcane-mcp/arcaneclient/secrets"
)

// An edit replaces text[start:end] of a stream's joined frames.
type edit struct {
	start, end int
	with       string
}

func join(frames []Frame) string {
	if len(frames) == 1 {
		return string(frames[0].Data)
	}
	size := 0
	for _, f := range frames {
		size += len(f.Data)
	}
	var b strings.Builder
	b.Grow(size)
	for _, f := range frames {
		b.WriteString(string(f.Data))
	}
	return b.String()
}

// rewrite makes edits to the joined frames, and keeps their boundaries. One that
// is inside an edit moves to its end, which may leave a frame empty. Edits that
// overlap become one.
func rewrite(frames []Frame, edits []edit) {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	start, done := 0, 0 // Everything before done has been copied or replaced.
	for i := range frames {
		data := string(frames[i].Data)
		end := start + len(data)
		var out strings.Builder
		for ; len(edits) > 0 && (edits[0].start < end || i == len(frames)-1); edits = edits[1:] {
			if e := edits[0]; e.start >= done {
				out.WriteString(data[max(done, start)-start : e.start-start])
				out.WriteString(e.with)
			}
			done = max(done, edits[0].end)
		}
		if done > start || out.Len() > 0 {
			frames[i].Data = Text(out.String() + data[min(max(done, start), end)-start:])
		}
		start = end
	}
}

// rewritten returns text with edits made.
func rewritten(text string, edits []edit) string {
	frames := []Frame{{Data: Text(text)}}
	rewrite(frames, edits)
	return string(frames[0].Data)
}

// changes appends the edits that turn before, which starts at offset, into its masked form.
func changes(edits []edit, offset int, before, after string) []edit {
	if before == after {
		return edits
	}
	kept := strings.Split(after, secrets.Mask)
	if len(kept) == 1 || !strings.HasPrefix(before, kept[0]) {
		return append(edits, edit{offset, offset + len(before), after})
	}
	at := len(kept[0])
	for i := 1; i < len(kept); i++ {
		n := strings.Index(before[at:], kept[i])
		if i == len(kept)-1 {
			if n = len(before) - at - len(kept[i]); !strings.HasSuffix(before[at:], kept[i]) {
				n = -1
			}
		}
		if n < 0 {
			return append(edits, edit{offset + at, offset + len(before), secrets.Mask + strings.Join(kept[i:], secrets.Mask)})
		}
		edits = append(edits, edit{offset + at, offset + at + n, secrets.Mask})
		at += n + len(kept[i])
	}
	return edits
}

// occurrences returns an edit that masks each place of value in text, unless it is part of a mask.
func occurrences(text, value string) []edit {
	var edits []edit
	for at := 0; !strings.Contains(secrets.Mask, value); {
		i := strings.Index(text[at:], value)
		if i < 0 {
			break
		}
		at += i + len(value)
		edits = append(edits, edit{at - len(value), at, secrets.Mask})
	}
	return edits
}
