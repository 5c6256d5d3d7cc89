package shell

import (
	"bufio"
	"bytes"
	"io"
	"sync/atomic"
	"unicode/utf8"
)

// maxLineBytes is where Linux cuts a line that is typed in canonical mode.
const maxLineBytes = 4095

const (
	ctrlC     = 0x03
	ctrlD     = 0x04
	ctrlU     = 0x15
	backspace = 0x7f
)

// A tty is Linux's line discipline in canonical mode.
type tty struct {
	input, screen *pipe
	quiet         atomic.Bool // stty -echo
}

func (t *tty) Write(text []byte) (int, error) {
	if _, err := t.screen.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(text), nil
}

// listen turns keys into echoes, lines of input and interrupts, until there are no more.
func (t *tty) listen(in io.Reader, interrupt func()) error {
	keys := bufio.NewReader(in)
	var line, echo []byte
	show := func() {
		if !t.quiet.Load() {
			t.Write(echo)
		}
		echo = echo[:0]
	}
	for {
		if keys.Buffered() == 0 || len(echo) > maxLineBytes {
			show()
		}
		key, err := keys.ReadByte()
		if err != nil {
			return err
		}
		switch key {
		case '\r', '\n', ctrlD:
			if key != ctrlD {
				line, echo = append(line, '\n'), append(echo, '\n')
			}
			show()
			t.input.push(line)
			line = nil
		case ctrlC:
			line, echo = nil, append(echo, "^C"...)
			show()
			t.input.flush()
			interrupt()
		case backspace, ctrlU:
			for more := true; more && len(line) > 0; more = key == ctrlU {
				_, size := utf8.DecodeLastRune(line)
				line, echo = line[:len(line)-size], append(echo, "\b \b"...)
			}
		default:
			if len(line) < maxLineBytes {
				line = append(line, key)
			}
			if key < ' ' && key != '\t' {
				echo, key = append(echo, '^'), key+'@'
			}
			echo = append(echo, key)
		}
	}
}
