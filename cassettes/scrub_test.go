package cassettes

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/arcaneclient/secrets"
	"arcane-mcp/arcaneclient/transport"
)

// pem is the lines of a made-up private key.
var pem = []string{"-----BEGIN PRIVATE " + "KEY-----", "MIIEvQIBADANcanaryG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKjMz", "canaryQ==", "-----END PRIVATE " + "KEY-----"}

func each(format string, lines []string) []string {
	var out []string
	for _, line := range lines {
		out = append(out, fmt.Sprintf(format, line))
	}
	return out
}

var maskedPEM = []string{pem[0], mask, mask, pem[3]}

func TestBodiesAreScrubbedWhereverTheyAreSplit(t *testing.T) {
	const stream = "application/x-json-stream"
	for _, c := range []struct{ name, contentType, body, want string }{
		{"a document", "application/json", `{"a":1,"password":"canary-1","env":["B=2","API_TOKEN=canary-2"]}`, ""},
		{"an indented one with a BOM", "application/json", "\ufeff{\r\n \"password\":\r\n  \"canary-1\"\r\n}", ""},
		{"JSON lines", stream, `{"log":"a"}` + "\n" + `{"log":"DB_PASSWORD=canary-1"}` + "\n" + `{"done":true}` + "\n", ""},
		{"a line that is not JSON", stream, `{"log":"a"}` + "\n" + `{"error":"\x1b redis://u:canary-1@db"}` + "\n", ""},
		{"events", "text/event-stream", ": hello\r\n\r\ndata: {\"token\":\"canary-1\"}\r\n\r\ndata: PASSWORD=canary-2\r\n\r\n", ""},
		{"a text download", "application/octet-stream", "caf\xe9\nDB_PASSWORD=canary-1\n{\"secret\":\"canary-2\"}\nok\n", ""},
		{"colours", "text/plain", "\x1b[36mpassword\x1b[0m=canary-1\nok\n", ""},
		{"a known value", "text/plain", "rejected canary-known here", "rejected " + mask + " here"},
		{"a key in progress lines", stream, strings.Join(each(`{"log":"%s"}`+"\n", pem), ""), strings.Join(each(`{"log":"%s"}`+"\n", maskedPEM), "")},
	} {
		if c.want == "" {
			c.want = strings.NewReplacer("canary-1", mask, "canary-2", mask).Replace(c.body)
		}
		for _, size := range []int{1, 7, 1000} {
			t.Run(fmt.Sprint(c.name, size), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					path := tape(t, chunks(c.contentType, cut(c.body, size)...), Options{Known: []string{"canary-known"}}, func(via transport.Transport) {
						equal(t, "the live body", get(via, "/a").body(), c.body)
					})
					got := get(must(Open(path)), "/a")
					equal(t, "the replayed body", got.body(), c.want)
					equal(t, "its header", got.header.Get(transport.ScrubbedHeader), "true")
				})
			})
		}
	}
}

func TestOnlyABoundaryInsideASecretMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := tape(t, chunks("application/json", `{"password":"ca`, `na`, `ry-1","a`, `":1,"token":"canary-2"`, `}`), Options{}, func(via transport.Transport) { get(via, "/a") })
		equal(t, "frames", get(must(Open(path)), "/a").Frames, []Frame{
			{At: 10 * ms, Data: `{"password":"` + mask}, {At: 30 * ms, Data: `","a`}, {At: 40 * ms, Data: `":1,"token":"` + mask + `"`}, {At: 50 * ms, Data: `}`},
		})
	})
}

func TestABodyThatBreaksOffAnywhereHoldsNoSecret(t *testing.T) {
	for contentType, body := range map[string]string{
		"application/json": `{"data":{"ok":true,"n":-1.5,"s":"\u00e9\"","worker":"canary-1","url":"redis://u:canary-2@db","note":"canary-known"}}`,
		"text/plain":       "url redis://u:canary-2@db\nnote canary-known\n",
	} {
		s := newScrubber(Options{Known: []string{"canary-known"}})
		for n := range len(body) {
			x := Exchange{Request: Request{URL: "/environments/0/swarm/join-tokens"}, End: End{By: Client}}
			x.Request.locate()
			x.Response = Response{Code: 200, Headers: http.Header{"Content-Type": {contentType}}, Content: Content{Body: Text(body[:n])}}
			once := s.exchange(x)
			// Fewer than eight bytes of a known value are not told from other text.
			if got := string(once.Response.Body); strings.Contains(strings.Split(got, "note")[0], "can") || strings.Contains(got, "canary-k") {
				t.Errorf("cut at %d, it is %s", n, got)
			}
			equal(t, "scrubbed again", s.exchange(once).Response.Body, once.Response.Body)
		}
	}
}

func TestRequestsAndHeadersAreScrubbed(t *testing.T) {
	path := tape(t, func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		w.Header().Set("Set-Cookie", "token=canary-1")
		w.Header().Set("X-Anything", "canary-2")
		w.Header().Set("Location", "/login?next=%2F&token=canary-3")
	}, Options{}, func(via transport.Transport) {
		fetch(via, request("POST /webhooks/trigger/arc_wh_canary1?api_key=canary-4", "", "Authorization", "Bearer canary-5", "X-Custom", "canary-6"), forever)
		fetch(via, request("POST /auth/federated/token", "scope=a&subject_token=canary%2D7", "Content-Type", formType), forever)
		fetch(via, form("POST /projects", "project", `{"name":"shop","envContent":"A=1\nDB_PASSWORD=canary-8"}`, "password", "canary-9", "app.env", "API_KEY=canary-10\n"), forever)
		fetch(via, request("PUT /a", compress(`{"password":"canary-11"}`), "Content-Encoding", "gzip"), forever)
		fetch(via, request("PUT /uploads/x/1/chunks/1", "canary-12 is the rest of a secret", "Content-Type", "application/octet-stream"), forever)
	})
	contains(t, read(path), "/login?next=%2F&token="+mask, "scope=a&subject_token="+mask, "shop", "API_KEY="+mask, `{"password":"`+mask)
}

func compress(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	io.WriteString(w, text)
	w.Close()
	return out.String()
}

func TestCompressedAnswers(t *testing.T) {
	packed := compress(`{"password":"canary-1"}`)
	path := tape(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", strings.TrimPrefix(r.URL.Path, "/api/"))
		io.WriteString(w, packed)
	}, Options{KeepFiles: true}, func(via transport.Transport) {
		equal(t, "the live body", fetch(via, request("GET /gzip", "", "Accept-Encoding", "gzip"), forever).body(), packed)
		get(via, "/br")
	})
	p := must(Open(path))
	got := get(p, "/gzip")
	equal(t, "decoded", got.body()+got.header.Get("Content-Encoding"), `{"password":"`+mask+`"}`)
	equal(t, "an unknown encoding", get(p, "/br").header.Get(transport.StandInHeader), digestOf([]byte(packed)))
}

func TestSocketsAreScrubbed(t *testing.T) {
	line := func(service, message string) string {
		return fmt.Sprintf(`{"message":%q,"service":%q}`, message, service)
	}
	batches := func(key []string) []string {
		return []string{"[" + line("a", key[0]) + "," + line("b", "is ready") + "," + line("a", key[1]) + "]", "[" + line("a", key[2]) + "]", line("a", key[3])}
	}
	for _, c := range []struct {
		name, path   string
		frames, want []string
	}{
		{"text lines", logsPath, []string{"PASSWORD=canary-1", "next"}, []string{"PASSWORD=" + mask, "next"}},
		{"a key in text lines", logsPath, pem, maskedPEM},
		{"a key in batches", logsPath, batches(pem), batches(maskedPEM)},
		{"a known value across lines", logsPath, []string{"a cana", "ry-known b"}, []string{"a " + mask, " b"}},
		{"running text", "/other", []string{"PASS", "WORD=can", "ary-", "1\nok"}, []string{"PASS", "WORD=" + mask, "\nok"}},
		{"a record in pieces", "/other", []string{`{"token":`, `"canary-1"}`}, []string{`{"token":`, `"` + mask + `"}`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				const hello = `{"token":"canary-2"}`
				path := tape(t, messages(websocket.TextMessage, 1, c.frames...), Options{Known: []string{"canary-known"}}, func(via transport.Transport) {
					talk(via, c.path, forever, hello)
				})
				var got []string
				for _, f := range talk(must(Open(path)), c.path, forever, hello).Frames {
					got = append(got, string(f.Data))
				}
				equal(t, "frames", got, c.want)
			})
		})
	}
}

// shell echoes as a TTY does, and at each Enter calls reply with the line.
func shell(prompt string, reply func(line string) string) http.HandlerFunc {
	return socket(func(conn *websocket.Conn) {
		conn.WriteMessage(websocket.BinaryMessage, []byte(prompt))
		var line string
		for !strings.HasSuffix(line, "\r") && !strings.HasSuffix(line, "\n.\n") {
			_, data, err := conn.ReadMessage()
			if line += string(data); err != nil {
				return
			}
			if !strings.HasSuffix(prompt, ": ") {
				conn.WriteMessage(websocket.BinaryMessage, []byte(strings.NewReplacer("\n", "\r\n", "\r", "\r\n", "\x7f", "\b \b").Replace(string(data))))
			}
		}
		for _, piece := range cut(reply(line), 5) {
			conn.WriteMessage(websocket.BinaryMessage, []byte(piece))
		}
	})
}

// typeAt waits for a prompt, and then sends frames while it listens.
func typeAt(via transport.Transport, frames []string) answer {
	resp := must(via.Dial(request("GET "+terminalPath, "")))
	resp.Next(forever)
	done := make(chan struct{})
	defer func() { <-done }()
	go func() {
		defer close(done)
		for _, data := range frames {
			time.Sleep(ms)
			say(resp, data)
		}
	}()
	return listen(resp, time.Minute)
}

func TestTerminals(t *testing.T) {
	keys := func(text string) []string { return cut(text, 1) }
	encoded := func(text string) []string {
		return []string{strings.Join(cut(text, 10), "\\\n") + "\\\n.\n"}
	}
	for _, c := range []struct {
		name, prompt    string
		send            func(string) []string
		command, output string // with %s for the secret
		secret          string
	}{
		{"a key per frame", "$ ", keys, "export DB_PASSWORD=%s; env\r", "it is %s\r\n", "canary-1"},
		{"a URL, which is no secret until it ends", "$ ", keys, "psql postgres://app:%s@db/x\r", "bad %s\r\n", "canary-1"},
		{"quotes", "$ ", keys, "TOKEN='%s' run\r", "%s\r\n", "canary-1 and more"},
		{"an answer to a prompt", "[sudo] password for admin: ", keys, "%s\r", "\r\nsorry, %s\r\n", "canary-1"},
		{"continued lines and escapes", "$ ", encoded, `cd /tmp; A\0012API_TOKEN=%s ./run`, "got %s\r\n", "canary-1"},
		{"a secret that ends the command", "$ ", encoded, `export API_TOKEN=%s`, "got %s\r\n", "canary-1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				// The output has the secret in colour, and wrapped.
				output := fmt.Sprintf(c.output, c.secret[:2]+"\x1b[1m"+c.secret[2:4]+" \r"+c.secret[4:])
				path := tape(t, shell(c.prompt, func(string) string { return output }), Options{}, func(via transport.Transport) {
					contains(t, typeAt(via, c.send(fmt.Sprintf(c.command, c.secret))).body(), output)
				})
				for _, party := range []Party{Client, Server} {
					if text := decodeTerminal(join(sentBy(party, must(Open(path)).Exchanges()[0].Frames))).squeezed().text; bytes.Contains(text, []byte("ary-1")) {
						t.Errorf("the %s's side holds the secret: %s", party, text)
					}
				}
				for _, secret := range []string{c.secret, mask, "a-much-longer-secret-than-that"} {
					p := must(Open(path))
					got := typeAt(p, c.send(fmt.Sprintf(c.command, secret)))
					contains(t, got.body()+got.End, fmt.Sprintf(c.output, mask)+"closed 1006")
					equal(t, "unused", p.Unused(), nil)
				}
				if c.prompt == "$ " {
					isMiss(t, typeAt(must(Open(path)), c.send("reboot\r")).err, `the client sent "r`)
				}
			})
		})
	}
}

func TestATerminalsInputIsJudgedWithItsOutputAndWhenCutOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		typed := []string{"grep canary-1 .env\r", "psql postgres://app:canary-2"}
		path := tape(t, messages(websocket.BinaryMessage, 2, "API_TOKEN=canary-1\r\nredis://u:canary-3"), Options{}, func(via transport.Transport) {
			talk(via, terminalPath, forever, typed...)
		})
		equal(t, "output", talk(must(Open(path)), terminalPath, forever, typed...).body(), "API_TOKEN="+mask+"\r\nredis://u:"+mask)
	})
}

func TestACorrectedSecretIsScrubbed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		typed := cut("PASSWX\x7fORD=x\x7fcanary-1\r", 1)
		path := tape(t, shell("$ ", func(string) string { return "done" }), Options{}, func(via transport.Transport) { typeAt(via, typed) })
		contains(t, typeAt(must(Open(path)), typed).body(), mask+"\r\ndone")
	})
}

func TestTheHostGoes(t *testing.T) {
	for _, c := range []struct{ host, text, want string }{
		{"NAS.example.com:3552", "https://nas.example.com:3552/a Nas.Example.Com:5000 u=%2F%2Fnas.example.com%3A3552 nas.example.community", "https://@/a @:5000 u=%2F%2F@ nas.example.community"},
		{"10.0.0.5", "10.0.0.5:80 10.0.0.55 110.0.0.5", "@:80 10.0.0.55 110.0.0.5"},
		{"127.0.0.1:3552", "127.0.0.1:3552/a 127.0.0.1:5000/app 127.0.0.1:35520", "@/a 127.0.0.1:5000/app 127.0.0.1:35520"},
		{"arcane:3552", `http://arcane/a arcane:3552 "service":"arcane" //arcane.example.org`, `http://@/a @ "service":"arcane" //arcane.example.org`},
		{"[fd00::7]:3552", "http://[fd00::7]:3552/a fd00::7", "http://@/a @"},
	} {
		equal(t, c.host, newScrubber(Options{Host: c.host}).plain(c.text), strings.ReplaceAll(c.want, "@", placeholderHost))
	}

	const link = `{"$schema":"https://canary.example.com/api/schemas/A.json"`
	path := tape(t, func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, map[string]string{"/api/link": link + "}", "/api/value": link + `,"url":"https://canary.example.com"}`}[r.URL.Path])
	}, Options{Host: "canary.example.com"}, func(via transport.Transport) {
		get(via, "/link")
		get(via, "/value")
	})
	p := must(Open(path))
	equal(t, "only a value counts as scrubbed", []string{get(p, "/link").header.Get(transport.ScrubbedHeader), get(p, "/value").header.Get(transport.ScrubbedHeader)}, []string{"", "true"})
}

// A failing Transport fails without reading a request.
type failing struct {
	transport.Transport
	err error
}

func (f failing) RoundTrip(*http.Request) (*transport.Response, error) { return nil, f.err }

func TestFailuresKeepTheirCauseAndLoseTheAddress(t *testing.T) {
	refused := &net.OpError{Op: "dial", Net: "tcp", Addr: &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 3552}, Err: syscall.ECONNREFUSED}
	big := strings.Repeat("\x00", 2*smallBody)
	path := filepath.Join(t.TempDir(), "c.yaml")
	next := &failing{err: fmt.Errorf("reach nas: %w", refused)}
	recorder := must(Record(path, next, Options{Host: "nas:3552"}))
	equal(t, "the live error", fetch(recorder, request("POST /small", `{"a":1}`), forever).End, next.err.Error())
	fetch(recorder, request("PUT /large", big), forever)
	next.err = context.Canceled
	get(recorder, "/left")
	recorder.next = source{data: []byte("stored"), n: 1}
	fetch(recorder, request("PUT /large", big), forever)
	equal(t, "close", recorder.Close(), nil)

	p := must(Open(path))
	isMiss(t, fetch(p, request("POST /small", `{"a":2}`), forever).err)
	for _, got := range []answer{fetch(p, request("POST /small", `{"a":1}`), forever), fetch(p, request("PUT /large", big), forever)} {
		equal(t, "the error", got.End, "reach arcane.invalid: dial tcp arcane.invalid: "+syscall.ECONNREFUSED.Error())
		equal(t, "its cause", errors.Is(got.err, syscall.ECONNREFUSED), true)
	}
	equal(t, "the second attempt", fetch(p, request("PUT /large", big), forever).body(), "stored")
	isMiss(t, get(p, "/left").err, "before any answer")
}

func TestFiles(t *testing.T) {
	archive := compress(strings.Repeat("DB_PASSWORD=in-an-archive\n", 9)) + strings.Repeat("\x00", 200_000)
	profile := `{"type":"result","id":"1","data":"` + base64.StdEncoding.EncodeToString([]byte(archive[:40])) + `"}`
	handler := func(w http.ResponseWriter, r *http.Request) {
		if websocket.IsWebSocketUpgrade(r) {
			messages(websocket.TextMessage, 0, profile)(w, r)
		} else {
			chunks("application/octet-stream", archive[:5], archive[5:])(w, r)
		}
	}
	client := func(via transport.Transport) (download, result answer) {
		return fetch(via, form("POST /backup", "a.tgz", archive), forever), talk(via, "/diagnostics/stream", forever)
	}
	synctest.Test(t, func(t *testing.T) {
		path := tape(t, handler, Options{}, func(via transport.Transport) { client(via) })
		download, result := client(must(Open(path)))
		digest := digestOf([]byte(archive))
		equal(t, "the stand-in's header", download.header.Get(transport.StandInHeader), digest)
		equal(t, "its length", len(download.body()), len(archive))
		equal(t, "its text", strings.TrimRight(download.body(), "\x00"), standIn(digest))
		equal(t, "the profile's header", result.header.Get(transport.StandInHeader), digestOf([]byte(archive[:40])))
		if text := read(path); len(text) > 2000 || strings.Contains(text, "H4sI") {
			t.Errorf("a file was kept:\n%s", clip(text, 3000))
		}

		p := must(Open(tape(t, handler, Options{KeepFiles: true}, func(via transport.Transport) { client(via) })))
		download, result = client(p)
		equal(t, "kept", download.body() == archive && strings.Contains(string(p.Exchanges()[0].Request.Body), archive), true)
		equal(t, "the kept profile", result.body()+result.header.Get(transport.StandInHeader)+download.header.Get(transport.StandInHeader), profile)
	})
}

func TestOnlyTheFactsOfTheAPIDescriptionAreKept(t *testing.T) {
	const doc = `{"openapi":"3.1.0","info":{"version":"%s","description":"canary prose"},"paths":{"/auth/login":{"post":{"operationId":"login","summary":"canary",
		"parameters":[{"name":"password","in":"query","schema":{"type":"string","default":"password=none"}}]}}}}`
	version := "2.8.0"
	path := tape(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, doc, version) }, Options{KeepFiles: true}, func(via transport.Transport) {
		contains(t, get(via, descriptionPath).body(), "canary prose")
		version = "3.0.1"
		get(via, descriptionPath)
		for _, other := range []string{"/openapi.yaml", "/openapi-3.0.json", "/schemas/A.json"} {
			get(via, other)
		}
		version = `"broken`
		get(via, descriptionPath)
	})
	p := must(Open(path))
	equal(t, "unused", len(p.Unused()), 3)
	for _, version := range []string{"2.8.0", "3.0.1"} {
		got := get(p, descriptionPath)
		equal(t, "facts", got.body(), string(must(api.Parse(fmt.Appendf(nil, doc, version))).OpenAPI()))
		equal(t, "scrubbed", got.header.Get(transport.ScrubbedHeader), "")
	}
	equal(t, "an unreadable one", get(p, descriptionPath).body(), "{")
}

func TestAReplayMasksToTheSameResult(t *testing.T) {
	const route, doc = "/environments/0/swarm/join-tokens", `{"data":{"worker":"canary-1","env":["URL=redis://u:canary-2@db","A=b"],"message":"token=canary-3 <ok>"}}`
	path := tape(t, chunks("application/json", doc), Options{}, func(via transport.Transport) { get(via, route) })
	masker := secrets.New()
	equal(t, "masked", masker.JSON(route, get(must(Open(path)), route).body()), masker.JSON(route, doc))
}

func TestSecretFilesAreNotKept(t *testing.T) {
	const form = "--b\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n"
	upload := func(manifest, filename string) string {
		return fmt.Sprintf(form+form+"--b--\r\n", "manifest", "", manifest, "files", `; filename="`+filename+`"`, "canary")
	}
	for line, c := range map[string]struct{ request, response string }{
		"GET /volumes/v/browse/download?path=%2F.pgpass": {"", "db:5432:app:app:canary\n"},
		"GET /builds/browse/content?path=secrets%2Fdb":   {"", `{"data":{"content":"Y2FuYXJ5"}}`},
		"POST /volumes/v/browse/upload?path=%2Fsecrets":  {upload("{}", "db"), "{}"},
		"PUT /volumes/v/workspace":                       {upload(`{"fileChanges":[{"relativePath":"secrets/db"}]}`, "0"), "{}"},
	} {
		path := tape(t, chunks("text/plain", c.response), Options{}, func(via transport.Transport) {
			fetch(via, request(line, c.request, "Content-Type", "multipart/form-data; boundary=b"), transport.Forever)
		})
		contains(t, read(path), secrets.Mask)
	}
}

func TestARecordThatHoldsALogLineLosesItsRepeats(t *testing.T) {
	tape(t, chunks("application/json", `{"message":"password=canary96","output":"got canary96"}`), Options{}, func(via transport.Transport) {
		get(via, "/activities/1")
	})
}
