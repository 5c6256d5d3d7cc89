package main

import (
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"golang.org/x/term"

	"arcane-mcp/mcp/action"
)

func isTerminal[T any](stream T) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// printResult prints JSON, or on a terminal a layout for people. It returns errReported for a failure.
func printResult(out io.Writer, result action.Result, asJSON bool) (err error) {
	switch {
	case isTerminal(out) && !asJSON:
		err = layOut(out, gjson.Parse(result.JSON))
		if result.File != nil {
			fmt.Fprintln(out, "The file is binary; pass saveTo, or pipe the result to get contentBase64.")
		}
	case result.File != nil:
		// There is no embedded resource here, so the bytes go into the object.
		_, err = fmt.Fprintf(out, "%s,\"contentBase64\":\"%s\"}\n", strings.TrimSuffix(result.JSON, "}"), base64.StdEncoding.EncodeToString([]byte(result.File.Data)))
	default:
		_, err = fmt.Fprintln(out, result.JSON)
	}
	if err == nil && result.Failed {
		return errReported
	}
	return err
}

// layOut prints lists of flat objects as tables, texts as they are, and the rest as a field to a line.
func layOut(out io.Writer, object gjson.Result) error {
	var page strings.Builder
	for key, value := range object.ForEach {
		label := printable(key.Str) + ":\n"
		if key.Str == "items" || key.Str == "lines" || key.Str == "results" {
			label = ""
		}
		switch rows := table(value); {
		case rows != nil:
			page.WriteString(label)
			printTable(&page, rows) // Writing to a strings.Builder cannot fail.
		case value.IsArray() && value.Raw != "[]":
			page.WriteString(label)
			for _, item := range value.Array() {
				if item.IsObject() {
					layOut(&page, item)
					item = gjson.Result{}
				}
				page.WriteString(printable(item.String()) + "\n")
			}
		case value.IsObject() && len(value.Raw) > 100:
			page.WriteString(label + printable(string(pretty.Pretty([]byte(value.Raw)))))
		case strings.Contains(value.Str, "\n"):
			page.WriteString(label + strings.TrimSuffix(printable(value.Str), "\n") + "\n")
		default:
			page.WriteString(printable(key.Str+": "+value.String()) + "\n")
		}
	}
	_, err := io.WriteString(out, page.String())
	return err
}

// table returns a heading and rows, or nil if the value is not a list of objects with short, flat fields.
func table(list gjson.Result) [][]string {
	const widest = 80
	if !list.IsArray() || list.Raw == "[]" {
		return nil
	}
	var columns []string
	rows := [][]string{nil}
	for _, item := range list.Array() {
		if !item.IsObject() {
			return nil
		}
		var row []string
		for key, value := range item.ForEach {
			cell := value.String()
			if value.IsArray() {
				cell = strings.Trim(strings.ReplaceAll(cell, `"`, ""), "[]")
			}
			if len(cell) > widest || strings.ContainsAny(cell, "\n\t") {
				return nil
			}
			if !slices.Contains(columns, key.Str) {
				columns, rows[0] = append(columns, key.Str), append(rows[0], strings.ToUpper(key.Str))
			}
			row = append(row, make([]string, len(columns)-len(row))...)
			row[slices.Index(columns, key.Str)] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

func printTable(out io.Writer, rows [][]string) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, printable(strings.Join(row, "\t"))+strings.Repeat("\t", len(rows[0])-len(row)))
	}
	return w.Flush()
}

// printable keeps a container's text from sending commands to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, ansi.Strip(text))
}

// A progressBar is one line of a terminal, drawn over and over. The cursor rests at its start, so that a log line replaces it.
type progressBar struct {
	out   io.Writer
	drawn bool
}

func (b *progressBar) show(e action.Event) {
	const width = 24
	line := strings.ReplaceAll(printable(e.Message), "\n", " ")
	if e.Total > 0 {
		full := int(width * min(max(e.Done, 0), e.Total) / e.Total)
		line = "[" + strings.Repeat("=", full) + strings.Repeat(" ", width-full) + "] " + line
	}
	fmt.Fprint(b.out, ansi.EraseEntireLine, ansi.Truncate(line, 79, "…"), "\r")
	b.drawn = true
}

func (b *progressBar) clear() {
	if b.drawn {
		fmt.Fprint(b.out, ansi.EraseEntireLine)
	}
}
