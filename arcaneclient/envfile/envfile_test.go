package envfile

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/compose-spec/compose-go/v2/dotenv"
	"github.com/google/go-cmp/cmp"
	"github.com/sirupsen/logrus/hooks/test"
)

type vars = map[string]string

func TestCheckAcceptsWhatComposeReads(t *testing.T) {
	logged := test.NewGlobal()
	for _, text := range []string{
		"", "\uFEFF# only a comment", "A=1\r\nexport B: 2\r\n", "A='one\ntwo' # note\nINHERITED",
		"A=${ELSEWHERE}/$ALSO/${NEEDED:?set it}/${X:-${Y}}", `A="\"$$" B=2`, "A=it's 5$", "A='${'",
	} {
		if err := Check(text); err != nil {
			t.Errorf("Check(%q) = %v", text, err)
		}
	}
	if entry := logged.LastEntry(); entry != nil {
		t.Errorf("the parser logged %q", entry.Message)
	}
}

func TestCheckNamesLineAndCauseButNoValue(t *testing.T) {
	for text, want := range map[string]string{
		"# note\n\nA=1\nB=\"hunter2\nC=3\n":       "line 4: the value's opening quote is never closed",
		"A='hunter2\\'":                           "line 1: the value's opening quote is never closed",
		"A=\"hunter2\nB=\"hunter2\"\n":            "line 2: text follows the closing quote of the value that starts on line 1",
		"A='x\ny'\r\nB=hunter2${\r\n":             "line 3: a ${ does not make a reference",
		"A=1\nhunter2 hunter2":                    "line 2: expected NAME=value",
		"MY NAME=hunter2":                         "line 1: a name can hold only",
		"A=1\n\uFEFFB=hunter2":                    "line 2: a name can hold only",
		"A=1\nexport":                             "line 2: the name is missing",
		"=hunter2":                                "line 1: the name is missing",
		"\xff\xfeA\x00=\x00":                      "line 1: a NUL byte",
		"A=1\rB=hunter2\r":                        "line 1: lines end in CR alone",
		"A=" + strings.Repeat("${B:-c}", 201):     "line 1: the value has more than 200 references",
		"A=" + strings.Repeat("hunter2", 200_000): "the limit is 1048576",
	} {
		if err := Check(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("Check(%.40q) = %v, want %q and no value", text, err, want)
		}
	}
}

func TestEdit(t *testing.T) {
	for _, c := range []struct {
		name, text string
		set        vars
		unset      []string
		want       string
	}{
		{"only the value changes", "# top\n\n  export A = 1  # why\nB=${A}\n", vars{"A": "2"}, nil, "# top\n\n  export A = 2  # why\nB=${A}\n"},
		{"BOM and CRLF", "\uFEFFA=1\r\nB=\r\nC=3\r\n", vars{"B": "x", "Z": "z", "D": ""}, []string{"A"}, "\uFEFFB=x\r\nC=3\r\nD=\r\nZ=z\r\n"},
		{"no final newline", "A=1", vars{"B": "2"}, nil, "A=1\nB=2\n"},
		{"no final newline is added", "A=1", vars{"A": "2"}, nil, "A=2"},
		{"an empty file", "", vars{"A": "1"}, nil, "A=1\n"},
		{"quotes are kept", "A=\"1\"#c\nB='2'\nC: 3\n", vars{"A": "x", "B": "y", "C": "z"}, nil, "A=\"x\"#c\nB='y'\nC: z\n"},
		{"values are quoted", "", vars{"A": "$a #b", "B": "it's\n\"$\\"}, nil, "A='$a #b'\nB=\"it's\\n\\\"\\$\\\\\"\n"},
		{"several lines", "A=\"1\nB=2\"\nC='3\n4'\nB=5\n", vars{"B": "x"}, []string{"C"}, "A=\"1\nB=2\"\nB=x\n"},
		{"duplicates", "A=1\nB=1\nA=2\nB=2\n#A=3\n", vars{"A": "x"}, []string{"B", "B"}, "A=x\nA=x\n#A=3\n"},
		{"a bare name", "A\r\nB", vars{"A": "1", "B": "2"}, nil, "A=1\r\nB=2"},
		{"empty beside a comment", "A=1 # one\nB= # two\n", vars{"A": "", "B": "2"}, nil, "A='' # one\nB=2 # two\n"},
		{"the same value", "A=two words\n", vars{"A": "two words"}, nil, "A=two words\n"},
		{"a removed entry's comment", "A=1 # why\nB=2\n", nil, []string{"A"}, "# why\nB=2\n"},
		{"two on a line", "A=\"1\" B=2\nC=3\n", nil, []string{"B"}, "A=\"1\"\nC=3\n"},
		{"letter case counts", "a=1\n", vars{"A": "2"}, nil, "a=1\nA=2\n"},
	} {
		if got, err := Edit(c.text, c.set, c.unset); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestEditRefuses(t *testing.T) {
	for _, c := range []struct {
		text  string
		set   vars
		unset []string
		want  string
	}{
		{"", vars{"A=hunter2": ""}, nil, `bad name starting "A="`},
		{"", vars{"1A": ""}, nil, `bad name starting "1"`},
		{"", vars{"": "hunter2"}, nil, "a name is empty"},
		{"", nil, []string{"A\nhunter2"}, `bad name starting "A\n"`},
		{"A=1", vars{"A": "hunter2"}, []string{"A"}, "A is in both set and unset"},
		{"#A=1", nil, []string{"A"}, "cannot unset A: the file has no such variable"},
		{"", vars{"A": "hunter2\x00"}, nil, "the value of A has a NUL byte"},
		{"A=\"hunter2", vars{"B": "1"}, nil, "line 1: the value's opening quote is never closed"},
	} {
		if _, err := Edit(c.text, c.set, c.unset); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("Edit(%q, %q, %q) = %v, want %q and no value", c.text, c.set, c.unset, err, c.want)
		}
	}
}

// Random edits of random files read back exactly, and leave the other lines as they were.
func TestEditProperties(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	for range 3000 {
		set, text, eol := vars{}, pick("", bom), pick("\n", "\r\n")
		for range r.IntN(3) {
			value := ""
			for range r.IntN(7) {
				value += pick("a", "n", "0", "é", " ", "\t", "\n", "\r", "#", "$", "${A}", "{", `\`, `"`, "'", "`", "=", "\u00a0", "\xff")
			}
			set[pick("A", "B", "NEW")] = value
		}
		var unset, kept []string
		for i := range r.IntN(6) {
			name := pick("A", "B", "GONE", fmt.Sprint("KEEP", i))
			line := pick("", "  ", "export ") + name + pick("=", " = ", ": ") +
				pick("1", "a b", "a#b", `"q \" #"`, "'x"+eol+"A=y'", `""`, "$$x") + pick("", " ", " # note") + eol
			text += line + pick("", eol, "# A=comment"+eol)
			if name == "GONE" {
				unset = append(unset, name)
			} else if _, changed := set[name]; !changed {
				kept = append(kept, line)
			}
		}

		edited, err := Edit(text, set, unset)
		if err != nil {
			t.Fatalf("Edit(%q, %q, %q): %v", text, set, unset, err)
		}
		want, _ := dotenv.Parse(strings.NewReader(text))
		maps.Copy(want, set)
		delete(want, "GONE")
		got, err := dotenv.Parse(strings.NewReader(edited))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("%q became %q: %v (-want +got):\n%s", text, edited, err, diff)
		}
		rest := edited
		for _, line := range kept {
			var found bool
			if _, rest, found = strings.Cut(rest, line); !found {
				t.Fatalf("%q became %q, without %q", text, edited, line)
			}
		}
		if strings.Count(edited, "# ") < strings.Count(text, "# ") {
			t.Fatalf("%q became %q, and lost a comment", text, edited)
		}
		if again, err := Edit(edited, set, nil); err != nil || again != edited {
			t.Fatalf("the same edit turned %q into %q, %v", edited, again, err)
		}
	}
}

// Whatever passes Check, Compose reads, and each of its variables can be set and unset.
func FuzzCheck(f *testing.F) {
	f.Add("\uFEFFexport A=\"1\n2\" # c\r\nB: '${x}' C=${D:-e}\nF\nG= # h")
	f.Fuzz(func(t *testing.T, text string) {
		if Check(text) != nil {
			return
		}
		variables, err := read(text)
		if err != nil {
			t.Fatalf("%q passed, but Compose says %v", text, err)
		}
		for name := range variables {
			if _, err := Edit(text, vars{name: "new"}, nil); err != nil {
				t.Errorf("set %q in %q: %v", name, text, err)
			}
			if _, err := Edit(text, nil, []string{name}); err != nil {
				t.Errorf("unset %q in %q: %v", name, text, err)
			}
		}
	})
}
