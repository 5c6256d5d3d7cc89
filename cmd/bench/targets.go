package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	vcr "gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"arcane-mcp/arcaneclient/transport"
	"arcane-mcp/cassettes"
	"arcane-mcp/fakearcane"
)

const (
	thePeer  = "the peer"
	theFloor = "hello-world mcp-go"
)

// fromSpawn returns the trial of starting a server and getting a first answer.
func (b *bench) fromSpawn(command func() *exec.Cmd, first func(*session)) trial {
	return func() time.Duration {
		cmd := command()
		var s *session
		took := timed(func() { s = b.open(cmd); first(s) })
		s.stop()
		return took
	}
}

func listTools(s *session) {
	response := s.Request("tools/list", "{}")
	expect(response.Get("result.tools.0").Exists(), "tools/list: %.600s", response.Raw)
}

func (b *bench) hello() *exec.Cmd { return b.command(nil, b.floor) }

func (b *bench) start() {
	a := b.arcane(fakearcane.Options{})
	ours := b.fromSpawn(func() *exec.Cmd { return b.ours(a.url) }, listTools)
	t := medians(2*time.Second, ours, b.fromSpawn(b.hello, listTools))
	compare("spawn to `tools/list`", t[0], theFloor, t[1], 1.5)
	if b.peer.command != "" {
		t = medians(4*time.Second, ours, b.fromSpawn(func() *exec.Cmd { return b.theirs(a.url) }, listTools))
		compare("spawn to `tools/list`", t[0], thePeer, t[1], 1.0/20)
	}
}

// listCall returns the call that lists every container, and the short ID of the last.
func (a *arcane) listCall() call {
	var list bytes.Buffer
	exchange(http.DefaultTransport, http.MethodGet, a.url+listTarget, withKey, "", &list)
	ids := gjson.GetBytes(list.Bytes(), "data.#.id").Array()
	return call{action: "container.list", params: "{}", want: ids[len(ids)-1].Str[:12]}
}

const listTarget = local + "/containers?limit=-1"

func (b *bench) calls() {
	a := b.arcane(fakearcane.Options{Containers: 200})
	list, ours, floor := a.listCall(), b.open(b.ours(a.url)), b.open(b.hello())
	oursSmall, oursList, hello := way(ours.do).trial(smallCall), way(ours.do).trial(list), floor.tool("hello {}", "hello")
	peakAfter := func(s *session, trials ...trial) size {
		for i := range 300 {
			trials[i%len(trials)]()
		}
		return s.peak()
	}
	var peerSmall, peerList trial
	var peerPeak size
	if b.peer.command != "" {
		peer := b.open(b.theirs(a.url))
		peerSmall, peerList = peer.tool(b.peer.small, "proxy"), peer.tool(b.peer.list, list.want)
		peerPeak = peakAfter(peer, peerSmall, peerList)
	}
	const figure = "peak memory after 300 calls, half of them lists"
	peak := peakAfter(ours, oursSmall, oursList)
	compare(figure, peak, theFloor, peakAfter(floor, hello), 0)
	compare(figure, peak, thePeer, peerPeak, 0.25)

	t := medians(3*time.Second, direct(a.url+local+"/containers/proxy"), oursSmall, hello, peerSmall)
	compare("time added to a small call", t[1]-t[0], "a call to "+theFloor, t[2], 0)
	compare("time added to a small call", t[1]-t[0], thePeer, max(t[3]-t[0], 0), 0.5)

	t = medians(3*time.Second, direct(a.url+listTarget), oursList, peerList)
	compare("a list of 200 containers", t[1], "a direct request", t[0], 0)
	compare("a list of 200 containers", t[1], thePeer, t[2], 0.5)
}

var searches = []call{
	{params: "restart a container", want: "container.restart"}, {params: "docker compose up -d", want: "project.up"},
	{params: "which images have vulnerabilities", want: "vulnerability."}, {params: "back up a volume", want: "volume_backup."},
}

func (b *bench) find() {
	a := b.arcane(fakearcane.Options{API: 3})
	if b.document != "" {
		document := must(os.ReadFile(b.document))
		a.HandleFunc("/api/openapi.json", func(w http.ResponseWriter, _ *http.Request) { w.Write(document) })
	}
	var document bytes.Buffer
	decode := func() time.Duration {
		document.Reset()
		return timed(func() {
			exchange(http.DefaultTransport, http.MethodGet, a.url+"/api/openapi.json", withKey, "", &document)
			check(json.Unmarshal(document.Bytes(), new(any)))
		})
	}
	first := b.fromSpawn(func() *exec.Cmd { return b.ours(a.url) }, func(s *session) { s.do(searches[0]) })
	t := medians(3*time.Second, first, decode, b.fromSpawn(b.hello, listTools))
	against := fmt.Sprintf("fetching and decoding the document (%d kB)", document.Len()/1000)
	compare("spawn to the first `find`", t[0], against, t[1], 0)
	compare("the same, less the floor's start", t[0]-t[2], against, t[1], 2)

	s := b.open(b.ours(a.url))
	bound("a later `find`", medians(time.Second, func() (all time.Duration) {
		for _, search := range searches {
			all += s.do(search)
		}
		return all / time.Duration(len(searches))
	})[0], time.Millisecond)
}

const (
	manyLines = 20_000
	bareRead  = "a bare WebSocket read"
)

func (b *bench) logs() {
	a := b.arcane(fakearcane.Options{})
	log := a.longLog(manyLines)
	for _, source := range []struct{ name, url string }{{"from the fake", a.fakeURL}, {"from memory, with no source to wait for", a.url}} {
		t := medians(2*time.Second, way(b.open(b.ours(source.url)).do).trial(log.call()), log.bare(source.url, withKey))
		compare("20,000 log lines "+source.name, t[0], bareRead, t[1], 1.5)
	}
}

// transferCalls returns a download and an upload of n bytes, and makes the file to upload.
func (b *bench) transferCalls(n size) (download, upload call) {
	f := must(os.Create(filepath.Join(b.dir, "up.tar")))
	b.cleanup(func() { os.Remove(f.Name()) })
	check(writeNoise(f, n))
	check(f.Close())
	return call{action: "image.export", params: fmt.Sprintf(`{"name":"%d","saveTo":"down.tar","overwrite":true}`, n), want: fmt.Sprintf(`"bytes":%d,`, n)},
		call{action: "image.upload", params: `{"localPath":"up.tar"}`, want: fmt.Sprintf(`"received":%d}`, n)}
}

func (b *bench) transfers() {
	const n = 500 * megabyte
	a := b.arcane(fakearcane.Options{})
	download, upload := b.transferCalls(n)
	curl := func(want string, args ...string) trial {
		return func() time.Duration {
			a.uploaded.Store(0)
			defer a.uploaded.Store(0)
			out, took := output(b.command(nil, append([]string{"curl", "--disable", "--silent", "--fail", "--header", "Expect:"}, args...)...))
			expect(strings.Contains(out, want), "curl: want %q, got %q", want, out)
			return took
		}
	}
	saved := filepath.Join(b.dir, "down.tar")
	saving := func(download trial) trial {
		return func() time.Duration {
			took := download()
			expect(size(must(os.Stat(saved)).Size()) == n, "the download is not whole")
			check(os.Remove(saved))
			return took
		}
	}
	s := b.open(b.ours(a.url))
	t := medians(6*time.Second, saving(way(s.do).trial(download)), saving(curl("", "--output", saved, fmt.Sprintf("%s%s/images/%d/export", a.url, local, n))))
	compare("a 500 MB download", t[0], "curl", t[1], 1/0.8)
	t = medians(3*time.Second, way(s.do).trial(upload), curl(upload.want, "--upload-file", filepath.Join(b.dir, "up.tar"), a.url+local+"/uploads/image/curl"))
	compare("a 500 MB upload", t[0], "curl", t[1], 1/0.8)
	bound("peak memory in those transfers", s.peak(), 64*megabyte)
}

// anyContainer makes every container's name stand for the same one, so that requests can differ.
func (a *arcane) anyContainer() { a.alias(local+"/containers/{name}", local+"/containers/proxy") }

// viaSeam lets one loop drive both a cassette and go-vcr.
type viaSeam struct{ transport.Transport }

func (s viaSeam) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := s.Transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: resp.Status, Body: struct {
		io.Reader
		io.Closer
	}{transport.Reader(resp, transport.Forever), resp}}, nil
}

// replay compares the two players as libraries, each on its own recording of the same requests.
func (b *bench) replay() {
	a := b.arcane(fakearcane.Options{})
	a.anyContainer()
	play := func(through http.RoundTripper, api string) time.Duration {
		return timed(func() {
			for i := range 1000 {
				exchange(through, http.MethodGet, fmt.Sprint(api, "/environments/0/containers/box-", i), withKey, "", io.Discard)
			}
		})
	}
	ours, stock := filepath.Join(b.dir, "ours.yaml"), filepath.Join(b.dir, "stock")
	recorder := must(cassettes.Record(ours, transport.NewNetwork(must(transport.ParseURL(a.url)), transport.Options{}), cassettes.Options{Overwrite: true}))
	play(viaSeam{recorder}, "")
	check(recorder.Close())
	stockRecorder := must(vcr.New(stock, vcr.WithMode(vcr.ModeRecordOnly)))
	play(stockRecorder, a.url+"/api")
	check(stockRecorder.Stop())

	t := medians(2*time.Second,
		func() time.Duration { return play(viaSeam{must(cassettes.Open(ours))}, "") },
		func() time.Duration {
			return play(must(vcr.New(stock, vcr.WithMode(vcr.ModeReplayOnly), vcr.WithSkipRequestLatency(true))), a.url+"/api")
		})
	compare("replay of 1,000 exchanges, once loaded", t[0], "stock go-vcr", t[1], 0.1)
}
