package fakearcane

import (
	"slices"
	"strings"
	"testing"
)

// A misspelt ID in the route table would leave its operation to the generic store unnoticed.
func TestEveryEntryOfTheRouteTableHasAnOperation(t *testing.T) {
	var routes []*route
	for _, o := range []Options{{}, {API: 3}} {
		for _, some := range releaseFor(o).routes {
			routes = append(routes, some...)
		}
	}
	for key := range routeTable() {
		id, verb, _ := strings.Cut(key, ":")
		if !slices.ContainsFunc(routes, func(r *route) bool {
			return r.ID == id && (verb == "" || r.Param("action") != nil && slices.Contains(r.Param("action").Schema.Choices(), verb))
		}) {
			t.Errorf("no version has %s", key)
		}
	}
}
