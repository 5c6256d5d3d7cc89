package cassettes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcane-mcp/arcaneclient/secrets"
	"arcane-mcp/arcaneclient/transport"
)

// A script is a recorded socket, arranged for replay. All that its client sent is
// one text in normal form, and a client's progress is a place in that text.
type script struct {
	terminal bool
	input    string
	replies  []Frame
	needs    []int // the progress that each reply waits for, and then the end
	required int   // the last of those
	failures map[int]Text
	deaf     bool // the server gave up on the terminal before it had read anything
}

// frameEnd follows each client frame in the input of a socket other than a terminal.
const frameEnd = "(end of frame)\n"

func (p *Player) newScript(x *Exchange) *script {
	s := &script{terminal: x.Request.isTerminal(), failures: map[int]Text{}}
	var said speech
	var ends []int // of each client frame, in the input
	in := sentBy(Client, x.Frames)
	if s.terminal {
		edits, _ := p.scrubber.terminalSecrets(join(in))
		rewrite(in, edits)
		v, size := decodeTerminal(join(in)), 0
		for _, f := range in {
			size += len(f.Data)
			end, _ := slices.BinarySearch(v.end, int32(size+1))
			ends = append(ends, end)
		}
		s.input = string(v.text)
	} else {
		for _, f := range in {
			said.add(p.scrubber, x.Request, f.sent())
			ends = append(ends, said.raw.Len())
		}
		s.input = said.raw.String()
	}
	for _, f := range x.Frames {
		if f.From == Server {
			s.replies, s.needs = append(s.replies, f), append(s.needs, s.required)
			continue
		}
		if f.Error != "" {
			s.failures[ends[0]] = f.Error
		}
		if !f.Late {
			s.required = ends[0]
		}
		ends = ends[1:]
	}
	s.needs = append(s.needs, s.required)
	s.deaf = s.terminal && len(in) == 0 && len(s.replies) > 0 && (x.End.By == Server || !s.replies[0].Binary)
	return s
}

func (f Frame) sent() transport.Frame {
	if f.Binary {
		return transport.Frame{Type: transport.Binary, Data: []byte(f.Data)}
	}
	return transport.Frame{Type: transport.Text, Data: []byte(f.Data)}
}

// A speech is what a replaying client has sent.
type speech struct {
	raw      strings.Builder
	text     string // in the form of a script's input
	progress int
	over     bool // the client has been told that the socket ended
}

func (said *speech) add(s *scrubber, r Request, f transport.Frame) {
	if r.isTerminal() {
		said.raw.Write(f.Data)
		said.text = s.typedText(said.raw.String())
		return
	}
	frames := []Frame{{Binary: f.Type == transport.Binary, Data: Text(f.Data)}}
	s.messages(r.Path, frames, true)
	var k key
	k.addContent("frame", Content{Body: frames[0].Data})
	said.raw.WriteString(k.String() + frameEnd)
	said.text = said.raw.String()
}

// follows returns how far a client has come, and whether it has kept to the script.
func (s *script) follows(said *speech) (int, bool) {
	if s.deaf {
		return 0, true
	}
	stops := keyStops
	if s.terminal {
		stops = "\r\n"
	}
	at, read := advance(s.input, said.text, stops)
	if read == len(said.text) {
		return at, true
	}
	// Half a line may be masked otherwise than the whole, so one that holds a mask is judged when it ends.
	recorded := s.input[strings.LastIndexFunc(s.input[:at], isBreak)+1 : at]
	rest := said.text[read:]
	return at, s.terminal && !strings.ContainsFunc(rest, isBreak) && (strings.Contains(recorded, secrets.Mask) || strings.HasPrefix(rest, secrets.Mask))
}

// failure returns the recorded error of the frame that took a client from one place to another.
func (s *script) failure(from, to int) error {
	if text, ok := s.failures[to]; ok && to > from {
		return errors.New(string(text))
	}
	return nil
}

// expected quotes what the recorded client sent next.
func (s *script) expected(progress int) string {
	if progress == len(s.input) {
		return "nothing more"
	}
	return s.excerpt(s.input[progress:])
}

func (s *script) excerpt(text string) string {
	if s.terminal {
		return fmt.Sprintf("%q", clip(text, 120))
	}
	text, _, _ = strings.Cut(text, "\n"+frameEnd)
	return clip(strings.ReplaceAll(text, "\n", ", "), 240)
}

// mismatch says where a client left the script.
func (s *script) mismatch(said *speech, path string, line int) string {
	at, _ := s.follows(said)
	read := min(at, len(said.text))
	back := at - max(strings.LastIndexFunc(s.input[:at], isBreak)+1, at-60)
	return fmt.Sprintf("the client sent %s where the one recorded at %s:%d sent %s", s.excerpt(said.text[max(read-back, 0):]), path, line, s.expected(at-back))
}
