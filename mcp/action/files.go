package action

import (
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/secrets"
)

func (v values) holdsFile() bool {
	return v.has("content") || v.has("contentBase64") || v.has("localPath")
}

// A fileSet opens the file inputs of one request, and closes the local ones.
type fileSet struct {
	*run
	local []*os.File
}

func (s *fileSet) close() {
	for _, f := range s.local {
		f.Close()
	}
}

// openAll opens a file object, or a list of them. Each needs a name.
func (s *fileSet) openAll(param string, value gjson.Result) ([]*arcaneclient.File, error) {
	var files []*arcaneclient.File
	for i, item := range value.Array() {
		at := param + "."
		if value.IsArray() {
			at = param + "[" + strconv.Itoa(i) + "]."
		}
		file, err := s.openNamed(at, item.Map())
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func (s *fileSet) openNamed(at string, v values) (*arcaneclient.File, error) {
	file, err := s.open(at, v)
	if err == nil && file.Name == "" {
		return nil, s.badParam("%sfilename is required", at)
	}
	return file, err
}

// open returns the file that exactly one of content, contentBase64 and localPath gives. Errors name them behind at.
func (s *fileSet) open(at string, v values) (*arcaneclient.File, error) {
	var given []string
	for _, name := range []string{"content", "contentBase64", "localPath"} {
		if v.has(name) && (name != "localPath" || v.text(name) != "") {
			given = append(given, name)
		}
	}
	if len(given) != 1 {
		return nil, s.badParam("give exactly one of %[1]scontent, %[1]scontentBase64 and %[1]slocalPath, not %d", at, len(given))
	}
	name, text := v.text("filename"), v.text(given[0])
	switch given[0] {
	case "content":
		return arcaneclient.NewFile(name, []byte(text)), nil
	case "contentBase64":
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=\r\n "))
		if err != nil {
			return nil, s.badParam("%scontentBase64 is not base64: %v", at, err)
		}
		if secrets.HoldsMask(string(data)) {
			return nil, maskError(at + "contentBase64")
		}
		return arcaneclient.NewFile(name, data), nil
	}
	path, err := s.localName(at+"localPath", text)
	if err != nil {
		return nil, err
	}
	// Opening a pipe would block, so the kind of file is checked first.
	info, err := s.Files.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	var f *os.File
	if err == nil {
		f, err = s.Files.Open(path)
	}
	if err != nil {
		return nil, fmt.Errorf("%slocalPath: %w", at, err)
	}
	s.local = append(s.local, f)
	if name == "" {
		name = filepath.Base(path)
	}
	return &arcaneclient.File{Name: name, SectionReader: io.NewSectionReader(f, 0, info.Size())}, nil
}

// localName returns a path relative to the files folder. The os.Root, not this check, is what stops symlinks.
func (r *run) localName(param, path string) (string, error) {
	if r.Files == nil {
		return "", fmt.Errorf("%s is turned off; the operator can allow one folder with ARCANE_MCP_FILES_DIR", param)
	}
	if relative, err := filepath.Rel(r.Files.Name(), path); filepath.IsAbs(path) && err == nil {
		path = relative
	}
	if !filepath.IsLocal(path) || filepath.Clean(path) == "." {
		return "", fmt.Errorf("%s must name a file inside ARCANE_MCP_FILES_DIR", param)
	}
	return filepath.Clean(path), nil
}

// A destination is where a download goes. Nothing appears there until the whole file has come.
type destination struct {
	root      *os.Root
	path      string
	overwrite bool
}

func (r *run) destination() (*destination, error) {
	path, err := r.localName("saveTo", r.values.text("saveTo"))
	if err != nil {
		return nil, err
	}
	d := &destination{r.Files, path, r.values["overwrite"].Bool()}
	switch info, err := d.root.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, fmt.Errorf("saveTo: %w", err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("saveTo: %s is a folder or a link; name a file", path)
	case r.Policy.ReadOnly || r.Policy.SafeMode || r.Policy.Ask:
		return nil, fmt.Errorf("saveTo: %s exists, and this server's guards let no file be replaced; choose another name", path)
	case !d.overwrite:
		return nil, fmt.Errorf("saveTo: %s exists; choose another name, or pass overwrite: true", path)
	}
	return d, nil
}

func (d *destination) write(fill func(io.Writer) error) error {
	folder := filepath.Dir(d.path)
	if err := d.root.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	part := filepath.Join(folder, "."+rand.Text()+".part")
	f, err := d.root.OpenFile(part, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer d.root.Remove(part)
	if err := errors.Join(fill(f), f.Close()); err != nil {
		return err
	}
	if !d.overwrite {
		// Claiming the name keeps a file that appeared meanwhile from being replaced.
		claim, err := d.root.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		claim.Close()
	}
	return d.root.Rename(part, d.path)
}
