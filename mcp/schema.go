package mcp

import (
	"encoding/json"

	"arcane-mcp/arcaneclient/api"
	"arcane-mcp/mcp/catalog"
)

// A schema is the plain JSON Schema that every client and model provider accepts:
// no references, no alternatives, no lists of types.
type schema struct {
	Type        string             `json:"type"`
	Description string             `json:"description,omitempty"`
	Enum        []json.RawMessage  `json:"enum,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitzero"`
	Required    []string           `json:"required,omitempty"`
	Additional  bool               `json:"additionalProperties,omitempty"`
}

// schemaDepth is how many levels of objects a tool's schema spells out. Deeper ones are still checked when the tool is called.
const schemaDepth = 3

func freeObject() *schema {
	return &schema{Type: "object", Properties: map[string]*schema{}, Additional: true}
}

func paramSchema(a *catalog.Action) *schema {
	s := &schema{Type: "object", Properties: map[string]*schema{}, Additional: a.Free() != nil}
	for _, p := range a.Params() {
		s.Properties[p.Name] = flatten(a, p.Schema, schemaDepth)
		if p.Default != nil {
			s.Properties[p.Name].Description = "default " + string(p.Default)
		}
		if p.Required {
			s.Required = append(s.Required, p.Name)
		}
	}
	return s
}

func flatten(a *catalog.Action, from *api.Schema, depth int) *schema {
	from = a.Resolve(from)
	switch from.Type {
	case "string":
		return &schema{Type: from.Type, Enum: from.Enum}
	case "integer", "number", "boolean":
		return &schema{Type: from.Type, Minimum: from.Minimum, Maximum: from.Maximum}
	case "array":
		if a.Resolve(from.Items).Type == "array" {
			depth-- // An array may refer to itself.
		}
		if depth >= 0 {
			return &schema{Type: from.Type, Items: flatten(a, from.Items, depth)}
		}
	}
	s := freeObject()
	if depth <= 0 || len(from.Properties) == 0 {
		return s
	}
	s.Additional = !from.Closed
	for _, name := range catalog.Writable(from) {
		s.Properties[name] = flatten(a, from.Properties[name], depth-1)
		if from.Requires(name) {
			s.Required = append(s.Required, name)
		}
	}
	return s
}
