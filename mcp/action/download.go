package action

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/secrets"
	"arcane-mcp/arcaneclient/transport"
)

// transferPatience is how long a transfer may stand still. Arcane can take minutes to pack or unpack an archive.
const transferPatience = 30 * time.Minute

type downloaded struct {
	Filename    string  `json:"filename"`
	ContentType string  `json:"contentType"`
	Bytes       int64   `json:"bytes"`
	Truncated   bool    `json:"truncated"`
	SavedTo     string  `json:"savedTo,omitempty"`
	Resource    string  `json:"resource,omitempty"`
	Content     *string `json:"content,omitempty"`
}

// URI returns the address of the file as an embedded resource.
func (f *File) URI() string { return "arcane://download/" + url.PathEscape(f.Name) }

func (r *run) download() (ans answer, err error) {
	var to *destination
	if r.values.has("saveTo") {
		if to, err = r.destination(); err != nil {
			return ans, err
		}
	}
	resp, err := r.open(transferPatience, func(req *arcaneclient.Request) {
		if r.action.ID == "diagnostics.pprof_symbol" {
			// Go reads the whole query as addresses joined by plus signs, which is how spaces are encoded.
			req.Query.Set(strings.Join(stringsOf(r.values["addresses"]), " ")+" ", "")
		}
	})
	if err != nil {
		return ans, err
	}
	defer resp.Close()
	if arcaneclient.IsPage(resp) && r.action.ID != "diagnostics.pprof_index" {
		return ans, arcaneclient.ErrPage
	}
	d := downloaded{Filename: cmp.Or(arcaneclient.Filename(resp), r.action.Name()), ContentType: arcaneclient.MediaType(resp)}
	if standIn := resp.Header.Get(transport.StandInHeader); standIn != "" {
		if to != nil {
			return ans, errors.New("the cassette holds only a stand-in for this file, so nothing was saved; record with --keep-files to keep binary files")
		}
		_, size, _ := strings.Cut(standIn, "bytes=")
		fmt.Sscan(size, &d.Bytes)
		r.note("The cassette holds only a stand-in for this file (%s).", standIn)
		return answer{doc: encode(d)}, nil
	}
	resp.Stream = &watched{Stream: resp.Stream, run: r, total: arcaneclient.Length(resp)}
	if to != nil {
		return r.save(resp, d, to)
	}
	return r.inline(resp, d)
}

// watched reports a download's progress, and ends one that stands still.
type watched struct {
	transport.Stream
	run         *run
	done, total int64
	last        time.Duration
}

func (w *watched) Next(time.Duration) (transport.Frame, error) {
	frame, err := w.Stream.Next(w.last + transferPatience)
	if err == nil {
		w.last, w.done = frame.At, w.done+int64(len(frame.Data))
		w.run.report(func() Event { return Event{fmt.Sprintf("downloaded %d bytes", w.done), w.done, max(w.total, 0)} })
	}
	return frame, err
}

func (r *run) save(resp *transport.Response, d downloaded, to *destination) (answer, error) {
	err := to.write(func(w io.Writer) error {
		for {
			frame, err := resp.Next(transport.Forever)
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return fmt.Errorf("the download broke off after %d bytes: %w", d.Bytes, err)
			}
			d.Bytes += int64(len(frame.Data))
			if _, err := w.Write(frame.Data); err != nil {
				return err
			}
		}
	})
	if err != nil {
		return answer{}, fmt.Errorf("nothing was saved: %w", err)
	}
	if r.scrubbed.Load() {
		r.note("The cassette holds this file without its secrets, so the saved copy has masks in their place.")
	}
	d.SavedTo = to.path
	r.ended("saved %d bytes", d.Bytes)
	return answer{doc: encode(d)}, nil
}

func (r *run) inline(resp *transport.Response, d downloaded) (answer, error) {
	const remedy = "use saveTo, or raise ARCANE_MCP_MAX_DOWNLOAD_BYTES"
	content, more, err := arcaneclient.ReadBody(resp, r.MaxDownloadBytes)
	if err != nil {
		return answer{}, err
	}
	ans := answer{stream: true, masked: true}
	d.Bytes, d.Truncated = int64(len(content)), more
	r.ended("downloaded %d bytes", d.Bytes)
	size := fmt.Sprintf("more than %d bytes", len(content))
	if length := arcaneclient.Length(resp); more && length >= 0 {
		d.Bytes, size = length, fmt.Sprintf("%d bytes", length)
	}
	switch {
	case arcaneclient.IsText(d.ContentType, content):
		if more {
			content = strings.TrimSuffix(arcaneclient.Shorten(content+" ", len(content)), "…")
			r.note("The file has %s, and was truncated at %d; %s.", size, r.MaxDownloadBytes, remedy)
		}
		content = r.maskFile(r.validText(content))
		if !r.reveal && strings.Contains(content, secrets.Mask) {
			r.note("Secrets in the text are masked, so it is not an exact copy; saveTo gives one.")
			d.Bytes = int64(len(content))
		}
		d.Content = &content
	case more:
		r.note("The file is binary and has %s, so it is not included; %s.", size, remedy)
	case r.Policy.NoReveal:
		r.note("A binary file cannot be masked, so ARCANE_MCP_ALLOW_REVEAL=false keeps it out of results; use saveTo.")
	default:
		ans.file = &File{Name: d.Filename, Type: d.ContentType, Data: content}
		d.Resource = ans.file.URI()
	}
	ans.doc = encode(d)
	return ans, nil
}

func (r *run) maskFile(content string) string {
	if !r.reveal && strings.HasPrefix(content, "{") && arcaneclient.ValidJSON(content) {
		return r.Masker.JSON("", content)
	}
	return r.mask(content)
}

// validText replaces bytes that are not UTF-8, and says so.
func (r *run) validText(text string) string {
	if !utf8.ValidString(text) {
		r.note("Bytes that are not UTF-8 were replaced by U+FFFD.")
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
