package arcaneclient

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient/transport"
)

// All is the Tail of a whole log.
const All = -1

const (
	dockerTime  = "2006-01-02T15:04:05.000000000Z"
	dockerPiece = 16 << 10 // Docker stores a longer line in pieces, and stamps each of them
)

// A LogQuery says which part of a log to read.
type LogQuery struct {
	Tail   int // or All
	Since  string
	Follow bool
	Limit  time.Duration

	// Merged says that the log joins those of several containers. Each sends its
	// own tail, so no count of lines tells that the log has ended.
	Merged bool
}

// A LogLine is one line, without colour codes.
type LogLine struct {
	Time    time.Time
	Service string
	Stderr  bool
	Text    string
}

// A LogWindow is how reading a log went.
type LogWindow struct {
	Window
	Lines   int // all that came, kept or not
	Dropped int // lines that Arcane numbered but did not send
}

// plain reports whether to ask for text frames. They keep a line's indentation,
// which JSON frames lose, but Arcane drops a client that falls 256 frames behind,
// and nothing numbers them. So they serve only for a short tail of one container.
func (q LogQuery) plain() bool { return !q.Merged && !q.Follow && q.Tail != All && q.Tail <= 100 }

// Values returns the query of the socket's request. It always asks for timestamps,
// because Arcane sends all of stdout before stderr.
func (q LogQuery) Values() url.Values {
	v := url.Values{"follow": {strconv.FormatBool(q.Follow)}, "tail": {strconv.Itoa(q.Tail)}, "timestamps": {"true"}}
	if q.Tail == All {
		v.Set("tail", "all")
	}
	if q.Since != "" {
		v.Set("since", q.Since)
	}
	if !q.plain() {
		v.Set("format", "json")
		v.Set("batched", "true")
	}
	return v
}

// ReadLog hands each line of a log socket to keep, until keep returns a reason to stop.
// Arcane sends no end marker and leaves the socket open, so unless the query
// follows the log, it ends when the tail is complete or the socket falls quiet.
func ReadLog(resp *transport.Response, q LogQuery, keep func(LogLine) Stop) (LogWindow, error) {
	var w LogWindow
	quiet := max(500*time.Millisecond, 5*resp.Latency)
	var last time.Duration
	var seq int
	take := func(line LogLine) {
		w.Lines++
		if len(line.Text) > dockerPiece {
			line.Text = strings.ReplaceAll(line.Text, line.Time.UTC().Format(dockerTime)+" ", "")
		}
		if strings.IndexByte(line.Text, ansi.ESC) >= 0 {
			line.Text = ansi.Strip(line.Text)
		}
		if w.Stop = keep(line); w.Stop == "" && !q.Follow && !q.Merged && w.Lines == q.Tail {
			w.Stop = StopTail
		}
	}
	for w.Stop == "" {
		until := q.Limit
		if !q.Follow {
			until = min(until, last+quiet)
		}
		frame, err := resp.Next(until)
		if err != nil {
			err = w.End(err)
			if w.Stop == StopSeconds && until < q.Limit {
				w.Stop = StopQuiet
			}
			return w, err
		}
		last = frame.At
		text := string(frame.Data)
		if q.plain() {
			// Only Arcane's own messages lack a timestamp.
			if strings.HasPrefix(text, "Failed to stream ") {
				return w, &Error{Status: http.StatusOK, Message: text}
			}
			var line LogLine
			text, line.Stderr = strings.CutPrefix(text, "[STDERR] ")
			line.Time, line.Text = cutTime(strings.TrimRight(text, "\r\n"))
			take(line)
			continue
		}
		records := gjson.Parse(text)
		switch {
		case records.IsObject() && strings.HasSuffix(strings.TrimSpace(text), "}"):
			records = gjson.Parse("[" + text + "]")
		case !records.IsArray() || !strings.HasSuffix(strings.TrimSpace(text), "]"):
			w.Malformed++
			continue
		}
		for _, record := range records.ForEach {
			line, n, failed := parseLogRecord(record, q.Merged)
			if failed {
				return w, &Error{Status: http.StatusOK, Message: line.Text}
			}
			if n <= 0 {
				w.Malformed++
				continue
			}
			w.Dropped += max(n-seq-1, 0)
			seq = n
			if take(line); w.Stop != "" {
				break
			}
		}
	}
	return w, nil
}

func parseLogRecord(record gjson.Result, merged bool) (line LogLine, seq int, failed bool) {
	var level, stamp string
	for name, value := range record.ForEach {
		switch name.Str {
		case "seq":
			seq = int(value.Num)
		case "level":
			level = value.Str
		case "message":
			line.Text = value.Str
		case "timestamp":
			stamp = value.Str
		case "service":
			line.Service = value.Str
		}
	}
	if level == "error" && line.Service == "arcane" {
		return line, seq, true
	}
	line.Stderr = level == "stderr"
	if line.Service != "" || len(line.Text) == len(dockerTime) && strings.HasSuffix(line.Text, "Z") {
		// Behind a service's name, and on an empty line, Docker's time stays in the message.
		line.Time, line.Text = cutTime(line.Text)
	}
	if line.Time.IsZero() {
		line.Time, _ = time.Parse(time.RFC3339Nano, stamp)
	}
	if merged && strings.HasPrefix(line.Text, "com.docker.swarm.") {
		var details string
		details, line.Text, _ = strings.Cut(line.Text, " ")
		if _, task, ok := strings.Cut(details, "com.docker.swarm.task.id="); ok {
			line.Service = "task " + task[:min(len(task), 12)]
		}
	}
	return line, seq, false
}

// cutTime takes Docker's timestamp off the front of a line that has one.
func cutTime(text string) (time.Time, string) {
	stamp, rest, _ := strings.Cut(text, " ")
	if len(stamp) >= 20 && stamp[10] == 'T' {
		if t, err := time.Parse(time.RFC3339Nano, stamp); err == nil {
			return t, rest
		}
	}
	return time.Time{}, text
}
