package action

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/terminal"
	"arcane-mcp/arcaneclient/transport"
)

type execResult struct {
	Output    string `json:"output"`
	ExitCode  *int   `json:"exitCode"` // null if the command did not finish
	Completed bool   `json:"completed"`
}

func (r *run) exec() (answer, error) {
	command := terminal.Command{
		Line: r.values.text("command"), Shell: r.values.text("shell"), Limit: r.seconds(), MaxBytes: r.MaxDownloadBytes + cutMargin,
		OnOutput: func(total int) {
			r.report(func() Event { return Event{Message: fmt.Sprintf("%d byte(s) of output", total)} })
		},
	}
	if err := terminal.Check(command); err != nil {
		return answer{}, r.badParam("%v", err)
	}
	resp, err := r.open(r.Timeout)
	if err != nil {
		return answer{}, err
	}
	defer resp.Close()
	out, err := terminal.Run(resp, command)
	result := execResult{Output: r.presentText(string(out.Output), out.Truncated), Completed: out.Completed}
	switch {
	case err != nil && result.Output != "":
		return answer{}, &failure{err, encode(result)}
	case err != nil:
		return answer{}, err
	case out.Completed:
		result.ExitCode = &out.ExitCode
		r.ended("exited with code %d", out.ExitCode)
	default:
		r.note("The command was killed after %s, so the output may be incomplete.", command.Limit)
		r.ended("timed out")
	}
	if len(out.Output) > r.MaxDownloadBytes {
		r.note("The output was cut at ARCANE_MCP_MAX_DOWNLOAD_BYTES.")
	}
	return answer{doc: encode(result), stream: true, masked: true}, nil
}

// diagCommand sends one command on the diagnostics socket, and picks its result from among the snapshots.
func (r *run) diagCommand() (answer, error) {
	const id = "1"
	kind := r.values.text("type")
	if kind != "leakScan" && !r.values.has("name") {
		return answer{}, r.badParam("name is required for a %s, such as goroutine or heap", kind)
	}
	resp, err := r.open(r.Timeout)
	if err != nil {
		return answer{}, err
	}
	defer resp.Close()
	var command object
	command.addText("id", id)
	command.addText("type", kind)
	command.addText("name", r.values.text("name"))
	limit := r.seconds()
	if kind == "profile" {
		command.add("seconds", r.values["seconds"].Raw)
		limit += r.Timeout
	}
	// Arcane may be writing a snapshot, so the command goes out while this reads.
	sent := make(chan error, 1)
	go func() { sent <- resp.Send(transport.Frame{Type: transport.Text, Data: []byte(command.String())}) }()
	var result gjson.Result
	var failed error
	w, err := arcaneclient.ReadMessages(resp, limit, func(message gjson.Result) arcaneclient.Stop {
		switch {
		case !message.Get("type").Exists():
			failed = errors.New("this Arcane takes no diagnostics commands; they came after 2.8. Use diagnostics.pprof_named")
		case message.Get("type").Str == "result" && message.Get("id").Str == id:
			result = message
		default:
			r.report(func() Event { return Event{Message: "waiting for the " + kind} })
			return ""
		}
		return arcaneclient.StopClosed
	})
	resp.Close()
	switch notSent := <-sent; {
	case err != nil || failed != nil:
		return answer{}, errors.Join(err, failed)
	case !result.Exists():
		return answer{}, errors.Join(fmt.Errorf("no result came: %s", stopTexts[w.Stop]), notSent)
	case result.Get("error").Str != "":
		return answer{}, fmt.Errorf("the %s failed: %s", kind, result.Get("error").Str)
	}
	var doc object
	doc.addAll(result, "type", "id", "text", "data")
	switch text, data := result.Get("text").Str, result.Get("data").Str; {
	case len(text) > r.MaxDownloadBytes:
		r.note("The dump has %d bytes, and was cut at ARCANE_MCP_MAX_DOWNLOAD_BYTES.", len(text))
		doc.addText("text", r.presentText(text, false))
	case len(data) > r.MaxDownloadBytes || data != "" && r.Policy.NoReveal:
		r.note("The profile, of %d bytes, is not included: it is over ARCANE_MCP_MAX_DOWNLOAD_BYTES or ARCANE_MCP_ALLOW_REVEAL is false. diagnostics.pprof_named can save one to a file.", len(strings.TrimRight(data, "="))*3/4)
	default:
		doc.addText("text", text)
		doc.addText("data", data)
	}
	return answer{doc: doc.String(), stream: true}, nil
}
