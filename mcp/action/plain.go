package action

import (
	"net/http"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/mcp/catalog/domains"
)

// plain runs an action that is one request and one document.
func (r *run) plain() (answer, error) {
	if r.pagesHere() {
		return r.page()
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

// shaped gives a document the form of a result, summarises it, and notes what it leaves out.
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
	if len(out.buf) == 0 && r.action.Kind != domains.Read { // "ok" would pass for what the read found.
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
	if !data.IsArray() {
		return answer{doc: r.summarise(out.String())}, nil
	}
	if shorter {
		r.note(summaryNote)
	}
	return answer{doc: out.String()}, nil
}
