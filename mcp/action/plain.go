package action

import (
	"net/http"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/api"
)

// plain runs an action that is one request and one document.
func (r *run) plain() (answer, error) {
	if r.action.ID == "container.list" && r.values.has("state") {
		return r.containersInState()
	}
	limit := r.Timeout
	if op := r.action.Op; op != nil && op.Body != nil && op.Body.Type != api.JSON {
		limit = max(limit, transferPatience)
	}
	doc, err := r.document(limit)
	if r.action.ID == "system.docker_health" && arcaneclient.Status(err) >= http.StatusInternalServerError {
		// The route gives no reason, and on Arcane 1 it answers 500 when all is well.
		_, err = r.fetch("system.info")
		doc = &arcaneclient.Document{}
	}
	return r.shaped(doc, err)
}

// shaped gives a document the form of a result, and notes what it leaves out.
func (r *run) shaped(doc *arcaneclient.Document, err error) (answer, error) {
	if err != nil {
		return answer{}, err
	}
	data := doc.Data
	if data.Type == gjson.Null {
		data = gjson.Result{}
		if doc.Get("pagination").Exists() {
			data = gjson.Parse("[]")
		}
	}
	var out object
	var shorter bool
	if data.IsArray() {
		// Shortening the rows here saves copying and reading them again.
		var rows string
		rows, shorter = r.shorten(data)
		out.add("items", rows)
	} else {
		out.addAll(gjson.Parse(asObject(data)), "$schema")
	}
	for _, m := range doc.Beside {
		if !empty(m.Value) && !(data.IsObject() && data.Get(gjson.Escape(m.Name)).Exists()) {
			out.add(m.Name, m.Value.Raw)
		}
	}
	if len(out.buf) == 0 {
		out.addText("status", "ok")
	}
	r.notePaging(data, doc.Get("pagination"))
	if !empty(doc.Get("failedEnvironments")) {
		r.note("Some environments did not answer; see failedEnvironments.")
	}
	if doc.Status == http.StatusAccepted {
		r.note("Arcane has accepted the work and may not have finished it.")
		if data.Get("activityId").Exists() {
			r.note("activity.wait follows it.")
		}
	}
	if shorter {
		r.note(summaryNote)
	}
	return answer{doc: out.String(), summarised: data.IsArray()}, nil
}

func (r *run) notePaging(rows, pagination gjson.Result) {
	if !rows.IsArray() || !pagination.Exists() {
		return
	}
	total, page := pagination.Get("totalItems").Int(), pagination.Get("itemsPerPage").Int()
	if total >= 0 && (page <= 0 || page >= total) && r.values.count("start") == 0 {
		return
	}
	switch shown := rows.Get("#").Int(); {
	case total > shown:
		r.note("These are %d of %d rows; start and limit page through the others.", shown, total)
	case total < 0 && pagination.Get("hasNextPage").Bool():
		r.note("These are %d rows of more; start and limit page through the others.", shown)
	}
}

// containersInState filters here, because Arcane 2 ignores a filter on state and no release has one on health.
func (r *run) containersInState() (answer, error) {
	state, start, limit := r.values.text("state"), max(r.values.count("start"), 0), r.values.count("limit")
	delete(r.values, "start")
	r.values["limit"] = gjson.Parse("-1")
	doc, err := r.document(r.Timeout)
	if err != nil {
		return answer{}, err
	}
	var rows []string
	for _, row := range doc.Data.Array() {
		if c := readContainer(row); c.state == state || state == "unhealthy" && c.unhealthy() {
			rows = append(rows, row.Raw)
		}
	}
	page := rows[min(start, len(rows)):]
	if limit > 0 {
		page = page[:min(limit, len(page))]
	}
	if len(page) < len(rows) {
		r.note("These are %d of %d rows; start and limit page through the others.", len(page), len(rows))
	}
	return answer{doc: `{"items":` + list(page) + `}`}, nil
}
