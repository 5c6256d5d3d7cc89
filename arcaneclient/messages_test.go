package arcaneclient_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/transport"
)

const eventStream = "text/event-stream; charset=utf-8"

// heard is all that listening to a stream gives.
type heard struct {
	Messages  []string
	Stop      arcaneclient.Stop
	Malformed int
	Err       string
}

func listen(resp *transport.Response) (got heard) {
	var kept []gjson.Result
	w, err := arcaneclient.ReadMessages(resp, time.Minute, func(message gjson.Result) arcaneclient.Stop {
		if kept = append(kept, message); message.Raw == `"enough"` {
			return "enough"
		}
		return ""
	})
	for _, message := range kept {
		got.Messages = append(got.Messages, strings.TrimSpace(message.Raw))
	}
	got.Stop, got.Malformed, got.Err = w.Stop, w.Malformed, text(err)
	return got
}

var messageCases = map[string]struct {
	contentType, body string
	end               error
	want              heard
}{
	"events":                    {eventStream, "data: {\"a\":1}\n\ndata:2\n\n", nil, heard{Messages: []string{`{"a":1}`, "2"}, Stop: "closed"}},
	"events with CRLF":          {eventStream, "data: 1\r\n\r\ndata: 2\r\n\r\n", nil, heard{Messages: []string{"1", "2"}, Stop: "closed"}},
	"events with CR":            {eventStream, "data: 1\r\rdata: 2\r\r", nil, heard{Messages: []string{"1", "2"}, Stop: "closed"}},
	"other fields and comments": {eventStream, ": ping\n\nevent: e\nid: 7\ndatabase: 3\ndata: 1\nretry: 5\n\n", nil, heard{Messages: []string{"1"}, Stop: "closed"}},
	"data on several lines":     {eventStream, "data: [1,\ndata: 2]\n\n", nil, heard{Messages: []string{"[1,\n2]"}, Stop: "closed"}},
	"a broken event":            {eventStream, "data: {\n\ndata: 1\n\n", nil, heard{Messages: []string{"1"}, Stop: "closed", Malformed: 1}},
	"time is up in an event":    {eventStream, "data: 1\n\ndata: {\"a\"", transport.ErrDeadline, heard{Messages: []string{"1"}, Stop: "seconds"}},
	"cut in an event":           {eventStream, "data: 1\n\ndata: {\"a\"", io.ErrUnexpectedEOF, heard{Messages: []string{"1"}, Stop: "broken", Malformed: 1}},
	"lines":                     {jsonStream, "{\"a\":1}\r\n\n{\"b\":2}", nil, heard{Messages: []string{`{"a":1}`, `{"b":2}`}, Stop: "closed"}},
	"a broken line":             {jsonStream, "{\"a\":\xff\n1\n", nil, heard{Messages: []string{"1"}, Stop: "closed", Malformed: 1}},
	"time is up in a line":      {jsonStream, "1\n23", transport.ErrDeadline, heard{Messages: []string{"1"}, Stop: "seconds"}},
	"the caller has enough":     {jsonStream, "\"enough\"\n2\n", nil, heard{Messages: []string{`"enough"`}, Stop: "enough"}},
	"a login page":              {"text/html", "<html>", nil, heard{Err: arcaneclient.ErrPage.Error()}},
}

func TestMessagesInEveryFraming(t *testing.T) {
	for name, c := range messageCases {
		for _, n := range []int{1, 3, 1000} {
			equal(t, name, listen(pieces(c.body, n, c.end).as(200, c.contentType)), c.want)
		}
	}
}

func TestHowASocketEnds(t *testing.T) {
	for end, want := range map[error]heard{
		&transport.Closed{Code: transport.Dropped}: {Stop: "closed"},
		&transport.Closed{Code: 1000}:              {Stop: "closed"},
		&transport.Closed{Code: 1011}:              {Stop: "broken"},
		&transport.Closed{Code: 1014}:              {Err: "Arcane answered 502: the environment's agent cannot be reached. environment.test checks the connection."},
		transport.ErrDeadline:                      {Stop: "seconds"},
		transport.ErrMiss:                          {Err: "not in the cassette"},
	} {
		want.Messages, want.Malformed = []string{"{\n}"}, 1
		equal(t, "what was heard", listen((&script{frames: []string{"{\n}", "", "{"}, end: end}).socket()), want)
	}
}

// Only valid JSON is handed over, however the body is cut into pieces.
func FuzzMessages(f *testing.F) {
	for _, c := range messageCases {
		f.Add(c.body, uint8(0))
	}
	f.Fuzz(func(t *testing.T, body string, n uint8) {
		for _, contentType := range []string{eventStream, jsonStream} {
			got := listen(whole(body).as(200, contentType))
			equal(t, "in pieces", listen(pieces(body, int(n)+1, nil).as(200, contentType)), got)
			for _, message := range got.Messages {
				if !json.Valid([]byte(message)) {
					t.Errorf("%q is not JSON", message)
				}
			}
		}
	})
}
