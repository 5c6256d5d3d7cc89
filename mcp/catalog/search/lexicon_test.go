package search

import (
	"maps"
	"testing"

	"arcane-mcp/mcp/catalog/domains"
)

func TestPriorsNameWhatExists(t *testing.T) {
	left := maps.Clone(usualActions)
	maps.Copy(left, usualDomains)
	maps.Copy(left, holders)
	for _, d := range domains.All {
		delete(left, d.Name)
		for _, a := range d.Actions {
			delete(left, a.ID)
		}
	}
	if len(left) > 0 {
		t.Errorf("the catalog lacks %v", left)
	}
}

func TestInflectionsShareAStem(t *testing.T) {
	for base, forms := range map[string][]string{
		"stop": {"stops", "stopped", "stopping"}, "use": {"uses", "used", "using"}, "pull": {"pulls", "pulled"},
		"registry": {"registries"}, "process": {"processes"}, "image": {"images"}, "add": {"adds", "added"},
		"deploy": {"deploys", "deployed"}, "cancel": {"cancelled"}, "cve": {"cves"}, "status": {"statuses"},
	} {
		want, _ := stemOf(base)
		for _, text := range forms {
			if got, form := stemOf(text); got != want || form == plain {
				t.Errorf("%q has the stem %q and form %d, want an inflection of %q", text, got, form, want)
			}
		}
	}
}
