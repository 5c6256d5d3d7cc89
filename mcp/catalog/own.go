package catalog

import (
	"encoding/json"
	"slices"
	"strconv"

	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/mcp/catalog/domains"
)

// MaxSeconds is the longest window.
const MaxSeconds = 120

var (
	text      = &api.Schema{Type: "string"}
	boolean   = &api.Schema{Type: "boolean"}
	texts     = &api.Schema{Type: "array", Items: text}
	anyObject = &api.Schema{Type: "object"}

	contentParams = []Param{{Name: "content", Schema: text}, {Name: "contentBase64", Schema: text}, {Name: "localPath", Schema: text}}

	fileObject = &api.Schema{Type: "object", Closed: true, Properties: map[string]*api.Schema{
		"filename": text, "content": text, "contentBase64": text, "localPath": text,
	}}
	fileObjects = &api.Schema{Type: "array", Items: fileObject, MaxItems: 500}
)

func required(name string, schema *api.Schema) Param {
	return Param{Name: name, Schema: schema, Required: true}
}

func oneOf(choices ...string) *api.Schema {
	s := &api.Schema{Type: "string"}
	for _, choice := range choices {
		s.Enum = append(s.Enum, json.RawMessage(strconv.Quote(choice)))
	}
	return s
}

func between(least, most float64) *api.Schema {
	return &api.Schema{Type: "integer", Minimum: &least, Maximum: &most}
}

// count is a whole number from 1 to most, with a default.
func count(name string, byDefault int, most float64) Param {
	return Param{Name: name, Schema: between(1, most), Default: json.RawMessage(strconv.Itoa(byDefault))}
}

func seconds(byDefault int) Param { return count("seconds", byDefault, MaxSeconds) }

func query(p Param) Param {
	p.In = InQuery
	return p
}

// ownParams returns the parameters that come from the action's runner, and those of routes that OpenAPI does not describe.
func (a *Action) ownParams() []Param { return append(a.routeParams(), a.runnerParams()...) }

func (a *Action) routeParams() []Param {
	switch a.ID {
	case "container.list":
		return []Param{{Name: "state", Schema: oneOf("running", "exited", "unhealthy", "restarting", "paused", "created", "dead")}}
	case "stream.snapshot":
		return []Param{query(Param{Name: "channels", Schema: text}), query(Param{Name: "limit", Schema: between(1, 1000)})}
	case "diagnostics.pprof_profile":
		return []Param{query(seconds(30))}
	case "diagnostics.pprof_trace":
		return []Param{query(seconds(1))}
	case "diagnostics.pprof_named":
		return []Param{query(Param{Name: "seconds", Schema: between(1, MaxSeconds)}), query(Param{Name: "debug", Schema: between(0, 2)}), query(Param{Name: "gc", Schema: between(0, 1)})}
	case "diagnostics.pprof_symbol":
		return []Param{required("addresses", &api.Schema{Type: "array", MaxItems: 200, Items: &api.Schema{Type: "string", Pattern: "^(0x[0-9a-fA-F]+|[0-9]+)$"}})}
	}
	return nil
}

func (a *Action) runnerParams() []Param {
	const mostLines = 1_000_000
	grep, apply := Param{Name: "grep", Schema: &api.Schema{Type: "string", MaxLength: 1000}}, Param{Name: "apply", Schema: boolean}
	switch a.Runner {
	case domains.Progress:
		return []Param{{Name: "wait", Schema: between(0, 3600)}}
	case domains.Download:
		return []Param{{Name: "saveTo", Schema: text}, {Name: "overwrite", Schema: boolean}}
	case domains.Upload:
		return slices.Concat([]Param{{Name: "uploadId", In: InBody, Schema: text}, {Name: "filename", Schema: text}}, contentParams)
	case domains.Logs:
		return []Param{
			{Name: "tail", Schema: text, Default: json.RawMessage("100")}, {Name: "since", Schema: text}, grep,
			{Name: "timestamps", Schema: boolean}, {Name: "follow", Schema: boolean}, seconds(5), count("maxLines", 1000, mostLines),
		}
	case domains.ServerLogs:
		return []Param{grep, seconds(2), count("maxLines", 500, mostLines)}
	case domains.Stats, domains.StatsAll, domains.Samples:
		return []Param{count("samples", 1, 60), seconds(10)}
	case domains.Feed:
		return []Param{seconds(5), count("maxEvents", 100, 100_000)}
	case domains.Exec:
		return []Param{required("command", text), query(Param{Name: "shell", Schema: text, Default: json.RawMessage(`"/bin/sh"`)}), seconds(30)}
	case domains.DiagCommand:
		return []Param{required("type", oneOf("leakScan", "dump", "profile")), {Name: "name", Schema: &api.Schema{Type: "string", MaxLength: 100}}, seconds(30)}
	case domains.ActivityWait:
		return []Param{seconds(30)}
	case domains.ProjectCreate:
		filled := &api.Schema{Type: "string", MinLength: 1}
		return []Param{required("name", filled), required("composeContent", filled), {Name: "envContent", Schema: text}, {Name: "files", Schema: fileObjects}}
	case domains.EnvSet:
		return []Param{{Name: "set", Schema: &api.Schema{Type: "object", Values: text}}, {Name: "unset", Schema: texts}, apply}
	case domains.ComposeEdit:
		return []Param{required("find", &api.Schema{Type: "string", MinLength: 1}), required("replace", text), apply}
	}
	return nil
}
