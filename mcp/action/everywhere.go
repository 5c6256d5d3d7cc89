package action

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"arcane-mcp/mcp/catalog"
	"arcane-mcp/mcp/catalog/domains"
)

// everyEnvironment is the environmentId that asks them all.
const everyEnvironment = "*"

// environmentsAtOnce is how many are asked side by side.
const environmentsAtOnce = 16

// everywhere runs a read in each environment, and joins the answers into one list with a label on each row.
func (r *run) everywhere() (answer, error) {
	if !r.action.Harmless() || r.action.Runner == domains.Download {
		return answer{}, r.badParam(`environmentId "*" is only for reads that are not downloads; name one environment`)
	}
	environments, err := r.rows("environment.list")
	if err != nil {
		return answer{}, err
	}
	runs, answers, errs := make([]*run, len(environments)), make([]answer, len(environments)), make([]error, len(environments))
	each(len(environments), environmentsAtOnce, func(i int) {
		runs[i] = &run{job: r.job, ctx: r.ctx, action: r.action, values: maps.Clone(r.values)}
		runs[i].values.set(catalog.Environment, environments[i].Get("id").String())
		if errs[i] = errors.New("the environment is disabled"); environments[i].Get("enabled").Type != gjson.False {
			answers[i], errs[i] = runs[i].perform()
		}
	})
	var items, failed, notes []string
	sources := map[string][]string{} // the environments that each note is about
	all := answer{masked: true}
	for i, environment := range environments {
		name := cmp.Or(environment.Get("name").Str, environment.Get("id").String())
		label := func() *object {
			var o object
			o.addText("environment", name)
			o.addText("environmentId", environment.Get("id").String())
			return &o
		}
		if errs[i] != nil {
			row := label()
			row.addText("error", r.mask(errs[i].Error()))
			failed = append(failed, row.String())
			continue
		}
		all.stream = all.stream || answers[i].stream
		doc := gjson.Parse(runs[i].masked(answers[i]))
		rows := []gjson.Result{doc}
		if list := doc.Get("items"); list.IsArray() {
			rows = list.Array()
		}
		for _, value := range rows {
			row := label()
			if value.IsObject() {
				row.addAll(value, "environment", "environmentId")
			} else {
				row.add("value", value.Raw)
			}
			items = append(items, row.String())
		}
		for _, note := range runs[i].notes {
			if sources[note] = append(sources[note], name); !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	var doc object
	doc.add("items", list(items))
	if len(failed) > 0 {
		doc.add("failed", list(failed))
		if len(failed) == len(environments) {
			return answer{}, &failure{errors.New("no environment answered"), doc.String()}
		}
		r.note("%d of %d environments did not answer; see failed.", len(failed), len(environments))
	}
	for _, note := range notes {
		if note != summaryNote && len(sources[note]) < len(environments)-len(failed) {
			note = strings.Join(sources[note], ", ") + ": " + note
		}
		r.note("%s", note)
	}
	r.ended("asked %d environment(s)", len(environments))
	all.doc, all.stream = doc.String(), all.stream && len(doc.buf) <= r.MaxDownloadBytes
	return all, nil
}
