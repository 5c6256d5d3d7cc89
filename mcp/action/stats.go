package action

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/transport"
)

const (
	containersPerSocket = 500 // Arcane's limit
	socketsAtOnce       = 64
)

var errNoTime = errors.New("no sample came before the time was up")

var errNotRunning = errors.New("the container is not running, so it has no stats; container.diagnose tells why")

type fullSample struct {
	arcaneclient.Sample
	Raw json.RawMessage `json:"raw,omitempty"`
}

// stats looks at the container first, because the socket of an unknown one is only silent.
func (r *run) stats() (answer, error) {
	c, err := r.fetch("container.get", "containerId", r.values.text("containerId"))
	if err != nil {
		return answer{}, err
	}
	if !c.Get("state.running").Bool() {
		return answer{}, errNotRunning
	}
	kept, w, err := r.readStats("")
	if err != nil {
		return answer{}, err
	}
	return r.windowAnswer("samples", "sample", kept, w)
}

// readStats reads one container's socket, and labels each sample with a name, if one is given.
func (r *run) readStats(name string) (kept []string, w arcaneclient.Window, err error) {
	resp, err := r.open(r.Timeout)
	if err != nil {
		return nil, w, err
	}
	defer resp.Close()
	var failed error
	kept, w, err = r.listen(resp, "sample", r.sampleBudget(), func(frame gjson.Result) (string, arcaneclient.Stop) {
		switch {
		case frame.Get("error").Str != "":
			failed = errors.New(frame.Get("error").Str)
			return "", arcaneclient.StopClosed
		case arcaneclient.Stopped(frame):
			failed = errNotRunning
			return "", arcaneclient.StopClosed
		case !arcaneclient.Primed(frame):
			return "", ""
		}
		sample := fullSample{Sample: arcaneclient.DockerSample(frame)}
		if sample.Container = name; r.Full || r.Select != "" {
			sample.Raw = json.RawMessage(frame.Raw)
		}
		return encode(sample), ""
	})
	if failed != nil && len(kept) > 0 {
		r.note("Sampling ended early: %v.", failed)
		failed = nil
	}
	return kept, w, cmp.Or(err, failed)
}

// sampleOf returns the samples of one container, for an action that is made of container.stats.
func (r *run) sampleOf(id, name string) ([]string, error) {
	part, err := r.part("container.stats", "containerId", id, "samples", r.values.text("samples"), "seconds", r.values.text("seconds"))
	if err != nil {
		return nil, err
	}
	kept, w, err := part.readStats(name)
	if err == nil && len(kept) == 0 {
		if err = errNoTime; w.Stop != arcaneclient.StopSeconds {
			err = fmt.Errorf("no sample came: %s", stopTexts[w.Stop])
		}
	}
	return kept, err
}

// statsAll samples every running container, and orders the samples by memory, largest first.
func (r *run) statsAll() (answer, error) {
	rows, err := r.rows("container.list")
	if err != nil {
		return answer{}, err
	}
	var running []container
	for _, row := range rows {
		if c := readContainer(row); c.state == "running" {
			running = append(running, c)
		}
	}
	sample, size := r.sampleMany, containersPerSocket
	if r.knownUpTo(lastWithoutLateStreams) {
		sample, size = func(one []container) ([]string, error) { return r.sampleOf(one[0].id, one[0].name) }, 1
	}
	groups := slices.Collect(slices.Chunk(running, size))
	// A round of sockets takes a second for each sample, and one more to prime them.
	if most := socketsAtOnce * max(r.values.count("seconds")/(r.values.count("samples")+1), 1); len(groups) > most {
		groups = groups[:most]
		r.note("There was time to sample only %d containers; raise seconds.", most*size)
	}
	samples, errs := make([][]string, len(groups)), make([]error, len(groups))
	each(len(groups), socketsAtOnce, func(i int) { samples[i], errs[i] = sample(groups[i]) })
	kept := slices.Concat(samples...)
	if len(kept) == 0 && len(running) > 0 {
		return answer{}, cmp.Or(cmp.Or(errs...), errors.New("no sample came"))
	}
	memory := map[string]int64{}
	for _, item := range kept {
		name := gjson.Get(item, "container").Str
		memory[name] = max(memory[name], gjson.Get(item, "memoryBytes").Int())
	}
	slices.SortStableFunc(kept, func(a, b string) int {
		x, y := gjson.Get(a, "container").Str, gjson.Get(b, "container").Str
		return cmp.Or(cmp.Compare(memory[y], memory[x]), cmp.Compare(x, y))
	})
	w := arcaneclient.Window{Stop: stopSamples}
	if len(kept) < len(running)*r.values.count("samples") {
		if w.Stop = arcaneclient.StopSeconds; slices.ContainsFunc(errs, func(err error) bool { return err != nil && err != errNoTime }) {
			w.Stop = arcaneclient.StopClosed
		}
	}
	if missing := len(running) - len(memory); missing > 0 {
		r.note("%d running container(s) gave no sample.", missing)
	}
	if err := cmp.Or(errs...); err != nil {
		r.note("Sampling failed in part: %v.", err)
	}
	room := budget{-1, r.MaxDownloadBytes, ""}
	if i := slices.IndexFunc(kept, func(item string) bool { keep, _ := room.spend(len(item)); return !keep }); i >= 0 {
		kept, w.Stop = kept[:i], arcaneclient.StopMaxBytes
	}
	return r.windowAnswer("samples", "sample", kept, w)
}

// sampleMany uses the socket that serves many containers, which is silent until it is told which.
func (r *run) sampleMany(group []container) (kept []string, err error) {
	resp, err := r.open(r.Timeout)
	if err != nil {
		return nil, err
	}
	defer resp.Close()
	ids, names := make([]string, len(group)), map[string]string{}
	for i, c := range group {
		ids[i], names[c.id] = c.id, c.name
	}
	if err := resp.Send(transport.Frame{Type: transport.Text, Data: []byte(`{"containerIds":` + encode(ids) + `}`)}); err != nil {
		return nil, err
	}
	var failed error
	frames, w, err := r.listen(resp, "sample", budget{r.values.count("samples"), math.MaxInt, stopSamples}, func(frame gjson.Result) (string, arcaneclient.Stop) {
		if message := frame.Get("error").Str; message != "" {
			failed = errors.New(message)
		}
		if samples := frame.Get("samples"); !empty(samples) {
			return samples.Raw, ""
		}
		return "", ""
	})
	for _, frame := range frames {
		for id, entry := range gjson.Parse(frame).ForEach {
			sample := arcaneclient.ArcaneSample(entry)
			sample.Container = cmp.Or(names[id.Str], shortID(id.Str))
			kept = append(kept, encode(sample))
		}
	}
	if w.Stop == arcaneclient.StopClosed && failed == nil {
		failed = errors.New(stopTexts[w.Stop])
	}
	return kept, cmp.Or(err, w.Broke, failed)
}

type serviceUse struct {
	Name             string  `json:"name,omitempty"`
	State            string  `json:"state,omitempty"` // if it is not running
	CPUPercent       float64 `json:"cpuPercent"`
	MemoryBytes      int64   `json:"memoryBytes"`
	MemoryLimitBytes int64   `json:"memoryLimitBytes,omitempty"`
	Error            string  `json:"error,omitempty"`
}

func (r *run) projectStats() (answer, error) {
	services, err := r.services(r.values.text("projectId"))
	if err != nil {
		return answer{}, err
	}
	result := struct {
		Services []serviceUse `json:"services"`
		Total    serviceUse   `json:"total"`
	}{Services: make([]serviceUse, len(services))}
	each(len(services), socketsAtOnce, func(i int) {
		use := &result.Services[i]
		if use.Name = services[i].Name; services[i].State != "running" {
			use.State = services[i].State
		} else if kept, err := r.sampleOf(services[i].id, ""); err != nil {
			use.Error = err.Error()
		} else {
			json.Unmarshal([]byte(kept[0]), use) // It is our own encoding of a sample.
		}
	})
	if i := slices.IndexFunc(result.Services, func(use serviceUse) bool { return use.Error != "" }); i >= 0 &&
		!slices.ContainsFunc(result.Services, func(use serviceUse) bool { return use.Error == "" && use.State == "" }) {
		return answer{}, fmt.Errorf("no service gave a sample: %s", result.Services[i].Error)
	}
	for _, use := range result.Services {
		result.Total.CPUPercent = math.Round(100*(result.Total.CPUPercent+use.CPUPercent)) / 100
		result.Total.MemoryBytes += use.MemoryBytes
		if use.Error != "" {
			r.note("The total lacks %s, which gave no sample.", use.Name)
		}
	}
	r.ended("sampled %d service(s)", len(services))
	return answer{doc: encode(result)}, r.ctx.Err()
}
