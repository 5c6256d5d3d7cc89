package cassettes

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"arcane-mcp/arcaneclient/transport"
)

// Options say how to record.
type Options struct {
	Environment string   // the default environment
	Known       []string // literal secrets to scrub: our key, password and extra header values
	Host        string   // the real host[:port], which is removed everywhere
	Overwrite   bool     // replace a file that exists
	KeepFiles   bool     // keep binary uploads and downloads, which cannot be scrubbed
}

// A Recorder is a Transport that appends each exchange to a cassette. It changes
// nothing that its caller sees, except that closing a response waits until the
// exchange is in the file, and reports a failure to write it.
type Recorder struct {
	next     transport.Transport
	scrubber *scrubber
	began    time.Time
	room     int // for one answer

	mu   sync.Mutex
	ids  int
	open map[*recording]bool
	file storage // nil once closed
	size int64
	err  error // the first failure to write
}

// storage is the part of *os.File that a Recorder uses.
type storage interface {
	io.WriterAt
	io.Closer
	Truncate(size int64) error
	Sync() error
}

// Record starts a cassette at path, which only its owner can read, of the traffic through next.
func Record(path string, next transport.Transport, o Options) (*Recorder, error) {
	// A new file has the right mode, which one that is merely emptied may not.
	if target, err := filepath.EvalSymlinks(path); o.Overwrite && err == nil {
		if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
			return nil, fmt.Errorf("record %s: not a regular file", path)
		}
		if err := os.Remove(target); err != nil {
			return nil, fmt.Errorf("record: %w", err)
		}
		path = target
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) && !o.Overwrite {
		return nil, fmt.Errorf("record %s: %w; choose another name, or give --overwrite", path, fs.ErrExist)
	} else if err != nil {
		return nil, fmt.Errorf("record: %w", err)
	}
	r := &Recorder{next: next, scrubber: newScrubber(o), began: time.Now(), room: MaxExchangeBytes, open: map[*recording]bool{}, file: file}
	if err := r.append(preamble(Header{Format: Format, Environment: o.Environment})); err != nil {
		file.Close()
		os.Remove(path)
		return nil, err
	}
	return r, nil
}

// append adds an entry, or nothing: after a failure the file still loads, and a later entry may yet fit.
func (r *Recorder) append(entry []byte, err error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err != nil:
	case r.file == nil:
		err = fs.ErrClosed
	case r.size+int64(len(entry)) > MaxCassetteBytes:
		err = fmt.Errorf("it would grow past %d MiB", MaxCassetteBytes>>20)
	default:
		if _, err = r.file.WriteAt(entry, r.size); err == nil {
			r.size += int64(len(entry))
			return nil
		}
		r.file.Truncate(r.size) // If this fails too, the next entry overwrites the torn one.
	}
	err = fmt.Errorf("write cassette: %w", err)
	r.err = cmp.Or(r.err, err)
	return err
}

// RoundTrip implements transport.Transport.
func (r *Recorder) RoundTrip(req *http.Request) (*transport.Response, error) {
	return r.record(req, false, r.next.RoundTrip)
}

// Dial implements transport.Transport.
func (r *Recorder) Dial(req *http.Request) (*transport.Response, error) {
	return r.record(req, true, r.next.Dial)
}

// Sleep implements transport.Transport.
func (r *Recorder) Sleep(ctx context.Context, d time.Duration) error { return r.next.Sleep(ctx, d) }

func (r *Recorder) record(req *http.Request, socket bool, send func(*http.Request) (*transport.Response, error)) (*transport.Response, error) {
	rec := &recording{recorder: r, room: r.room}
	r.mu.Lock()
	rec.x.ID, rec.x.Began = r.ids, since(r.began)
	r.ids++
	r.mu.Unlock()

	req, rec.request = watchRequest(req, socket, r.scrubber.keepFiles)
	start := time.Now()
	resp, err := send(req)
	if err != nil {
		if rec.x.End = failed(err, since(start)); errors.Is(err, context.Canceled) {
			rec.x.End = End{By: Client, At: since(start)}
		}
		rec.save() // The caller's error matters more, and Close reports this one.
		return nil, err
	}
	rec.begin(req, resp)
	r.mu.Lock()
	r.open[rec] = true
	r.mu.Unlock()
	recorded := *resp
	recorded.Stream = rec
	return &recorded, nil
}

func since(t time.Time) time.Duration { return time.Since(t).Truncate(time.Millisecond) }

// Close writes what open streams have carried so far, and closes the file. It
// reports the first exchange that could not be written. It does not close the next Transport.
func (r *Recorder) Close() error {
	r.mu.Lock()
	open := slices.SortedFunc(maps.Keys(r.open), func(a, b *recording) int { return cmp.Compare(a.x.ID, b.x.ID) })
	r.mu.Unlock()
	for _, rec := range open {
		rec.save()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.file != nil {
		if err := errors.Join(r.file.Truncate(r.size), r.file.Sync(), r.file.Close()); err != nil {
			r.err = cmp.Or(r.err, fmt.Errorf("write cassette: %w", err))
		}
		r.file = nil
	}
	return r.err
}

// watchRequest returns a request to send in place of req, and a function that
// tells, once the exchange is over, what was asked. A small body is read first,
// so that it is known even if it is never sent. A large one is read as it goes by.
func watchRequest(req *http.Request, socket, keep bool) (*http.Request, func() Request) {
	request := newRequest(req, socket)
	if req.Body == nil || req.Body == http.NoBody {
		return req, func() Request { return request }
	}
	header, source := req.Header.Clone(), req.Body
	req = req.WithContext(req.Context())
	head, err := io.ReadAll(io.LimitReader(source, smallBody))
	if err == nil && len(head) < smallBody {
		source.Close()
		req.Body = io.NopCloser(bytes.NewReader(head))
		return req, func() Request {
			request.readBody(header, bytes.NewReader(head), keep)
			return request
		}
	}
	seen, copied := io.Pipe()
	body := &watchedBody{Reader: io.MultiReader(bytes.NewReader(head), source), Closer: source, copied: copied, left: req.ContentLength, err: err}
	req.Body = body
	done := make(chan error)
	go func() { done <- request.readBody(header, seen, keep) }()
	return req, func() Request {
		copied.CloseWithError(io.ErrClosedPipe) // This does nothing if the body was read to its end.
		if <-done != nil {
			request.Partial, request.Content = true, Content{}
		}
		return request
	}
}

// A watchedBody is a request's body, which it copies to a pipe as it is read.
type watchedBody struct {
	io.Reader
	io.Closer
	copied *io.PipeWriter
	left   int64 // of a declared length
	err    error // that reading the start of the body met
}

func (b *watchedBody) Read(p []byte) (int, error) {
	if b.err != nil {
		return 0, b.err
	}
	n, err := b.Reader.Read(p)
	b.copied.Write(p[:n])
	// The answer may come before the sender has looked for the end.
	if b.left -= int64(n); err == io.EOF || n > 0 && b.left == 0 {
		b.copied.Close()
	}
	return n, err
}
