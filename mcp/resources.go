package mcp

import (
	"context"
	"fmt"
	"strings"

	proto "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"arcane-mcp/mcp/catalog"
)

const (
	referencePrefix = "arcane://reference/"
	markdown        = "text/markdown"
)

// resources lists a reference page for each domain that has an action left.
func (s *Server) resources(ctx context.Context) []proto.Resource {
	resources := []proto.Resource{}
	for _, domain := range catalog.Domains(s.allowed(ctx)) {
		resources = append(resources, proto.Resource{URI: referencePrefix + domain.Name, Name: domain.Name, Description: domain.Title, MIMEType: markdown})
	}
	return resources
}

func (s *Server) addReference() {
	template := proto.NewResourceTemplate(referencePrefix+"{domain}", "reference",
		proto.WithTemplateDescription("The actions of one domain, with their parameters and usage"), proto.WithTemplateMIMEType(markdown))
	s.inner.AddResourceTemplate(template, func(ctx context.Context, req proto.ReadResourceRequest) ([]proto.ResourceContents, error) {
		actions := s.allowed(ctx)
		for _, domain := range catalog.Domains(actions) {
			if domain.Name == strings.TrimPrefix(req.Params.URI, referencePrefix) {
				return []proto.ResourceContents{proto.TextResourceContents{URI: req.Params.URI, MIMEType: markdown, Text: catalog.Reference(domain, actions)}}, nil
			}
		}
		return nil, fmt.Errorf("%w: %s", server.ErrResourceNotFound, req.Params.URI)
	})
}
