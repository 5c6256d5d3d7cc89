package action

import (
	"strconv"

	"github.com/tidwall/gjson"

	"arcane-mcp/arcaneclient"
)

// databasePage is the most rows that Arcane gives of a list from its database, unless it is asked for all.
const databasePage = 100

// pagesHere reports whether the rows that were asked for must be picked here. Arcane rounds
// start down to a multiple of limit, ignores it when asked for every row, and cannot filter containers by state.
func (r *run) pagesHere() bool {
	start, limit := r.values.count("start"), r.values.count("limit")
	return r.action.ID == "container.list" && r.values.has("state") ||
		r.action.Harmless() && r.action.Param("limit") != nil && start > 0 && (limit <= 0 || limit > databasePage || start%limit != 0)
}

// page fetches the rows around those that were asked for, and picks them out.
func (r *run) page() (answer, error) {
	start, limit := max(r.values.count("start"), 0), r.values.count("limit")
	first, size := 0, -1
	if r.action.History {
		if limit <= 0 {
			limit = 20
		}
		first, size, limit = start-start%databasePage, databasePage, min(limit, databasePage)
	}
	var rows []string
	var doc *arcaneclient.Document
	for at := first; doc == nil || len(rows) == at-first && size > 0 && at < start+limit; at += size {
		r.values["start"], r.values["limit"] = gjson.Parse(strconv.Itoa(at)), gjson.Parse(strconv.Itoa(size))
		var err error
		if doc, err = r.document(r.Timeout); err != nil {
			return answer{}, err
		}
		for _, row := range doc.Data.Array() {
			if state := r.values.text("state"); r.action.ID != "container.list" || state == "" || readContainer(row).is(state) {
				rows = append(rows, row.Raw)
			}
		}
	}
	picked := rows[min(start-first, len(rows)):]
	if limit > 0 {
		picked = picked[:min(limit, len(picked))]
	}
	total := int64(len(rows))
	if r.action.History {
		total = doc.Get("pagination").Get("totalItems").Int()
	}
	r.noteRows(int64(len(picked)), total, start-first+len(picked) < len(rows) || doc.Get("pagination").Get("hasNextPage").Bool())
	return answer{doc: r.summarise(`{"items":` + list(picked) + `}`)}, nil
}

func (r *run) notePaging(rows, pagination gjson.Result) {
	total, page := pagination.Get("totalItems").Int(), pagination.Get("itemsPerPage").Int()
	whole := total >= 0 && (page <= 0 || page >= total) && r.values.count("start") == 0
	if rows.IsArray() && pagination.Exists() && !whole {
		r.noteRows(rows.Get("#").Int(), total, pagination.Get("hasNextPage").Bool())
	}
}

// noteRows says that a list is only a part. A negative total is one that Arcane did not count.
func (r *run) noteRows(shown, total int64, more bool) {
	if total > shown {
		r.note("These are %d of %d rows; start and limit page through the others.", shown, total)
	} else if total < 0 && more {
		r.note("These are %d rows of more; start and limit page through the others.", shown)
	}
}
