package action

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/transport"
)

// collect listens to the action's stream, and returns under a name what pick makes of each message. pick returns "" to skip one.
func (r *run) collect(name, noun string, room budget, pick func(gjson.Result) string) (answer, error) {
	resp, err := r.open(r.Timeout)
	if err != nil {
		return answer{}, err
	}
	defer resp.Close()
	kept, w, err := r.listen(resp, noun, room, func(message gjson.Result) (string, arcaneclient.Stop) { return pick(message), "" })
	if err != nil {
		return answer{}, err
	}
	return r.windowAnswer(name, noun, kept, w)
}

// listen keeps what pick makes of each message, within a budget. pick may skip a message, and may then also stop.
func (r *run) listen(resp *transport.Response, noun string, room budget, pick func(gjson.Result) (string, arcaneclient.Stop)) (kept []string, w arcaneclient.Window, err error) {
	w, err = arcaneclient.ReadMessages(resp, r.seconds(), func(message gjson.Result) arcaneclient.Stop {
		item, stop := pick(message)
		if item == "" {
			return stop
		}
		keep, stop := room.spend(len(item))
		if keep {
			kept = append(kept, item)
			r.report(func() Event { return Event{Message: fmt.Sprintf("%d %s(s)", len(kept), noun)} })
		}
		return stop
	})
	return kept, w, err
}

func (r *run) windowAnswer(name, noun string, kept []string, w arcaneclient.Window) (answer, error) {
	if want := r.values.count("samples"); want > 0 && w.Stop != stopSamples {
		if len(kept) == 0 {
			return answer{}, fmt.Errorf("no sample came within %s: %s", r.seconds(), stopTexts[w.Stop])
		}
		r.note("Fewer samples came than were asked for: %s.", stopTexts[w.Stop])
	}
	r.endWindow(w, len(kept), noun)
	var doc object
	doc.add(name, list(kept))
	doc.add("count", strconv.Itoa(len(kept)))
	doc.addText("stopped", string(w.Stop))
	return answer{doc: doc.String(), stream: true}, nil
}

func (r *run) sampleBudget() budget {
	return budget{r.values.count("samples"), r.MaxDownloadBytes, stopSamples}
}

// samples collects the messages of a socket as they are, out of the wrapper that later releases put on a snapshot.
func (r *run) samples() (answer, error) {
	return r.collect("samples", "sample", r.sampleBudget(), func(message gjson.Result) string {
		if snapshot := message.Get("snapshot"); message.Get("type").Str == "snapshot" && snapshot.Exists() {
			return snapshot.Raw
		}
		return message.Raw
	})
}

// feed collects the events of a stream, without its heartbeats.
func (r *run) feed() (answer, error) {
	if r.action.ID == "stream.snapshot" {
		if err := r.chooseChannels(); err != nil {
			return answer{}, err
		}
	}
	return r.collect("events", "event", budget{r.values.count("maxEvents"), r.MaxDownloadBytes, stopMaxEvents}, func(event gjson.Result) string {
		if event.Get("type").Str == "heartbeat" {
			return ""
		}
		return event.Raw
	})
}

// chooseChannels checks the channels' names, because Arcane answers one that it does not have with silence.
func (r *run) chooseChannels() error {
	known := []string{"environments", "dashboard", "activities", "events", "version", "arcane-upgrade"}
	served := known[:5]
	switch {
	case !r.upTo(lastOfArcane2):
		served = slices.Delete(slices.Clone(known), 1, 2)
	case r.knownUpTo(lastWithoutLateStreams):
		served = known[:3]
	}
	channels := splitList(strings.ToLower(r.values.text("channels")))
	if strings.Join(channels, ",") == r.action.Defaults["channels"] && served[1] != known[1] {
		channels = served
	}
	var absent []string
	for _, channel := range channels {
		if !slices.Contains(known, channel) {
			return r.badParam("channels has an unknown one, %q; this Arcane has %s", arcaneclient.Shorten(channel, 40), strings.Join(served, ", "))
		} else if !slices.Contains(served, channel) {
			absent = append(absent, channel)
		}
	}
	if len(absent) > 0 && r.catalog.API.Version.Known() {
		r.note("This Arcane has no channel %s.", strings.Join(absent, " or "))
	}
	r.values.set("channels", strings.Join(channels, ","))
	return nil
}
