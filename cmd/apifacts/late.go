package main

import (
	"fmt"
	"regexp"
	"strings"

	"arcane-mcp/arcaneclient/api"
)

const (
	lastEarly2 api.Version = "2.8.1"
	late2      api.Version = "2.17.3"
)

// lateRoutes are the routes of a late Arcane 2 that 2.8 lacks. Only their
// methods and paths are known, so each borrows its types from the Arcane 3
// operation beside it. A fourth word is the ID, where the borrowed one will not do.
const lateRoutes = `
GET /auth/passkey/login/availability get-passkey-login-availability
GET /backups list-system-backups
POST /backups create-system-backup
POST /backups/discover discover-system-backups
GET /backups/history list-backup-history
GET /backups/policies get-system-backup-policies
PUT /backups/policies update-system-backup-policies
PUT /backups/recovery-key set-system-backup-recovery-key
POST /backups/recovery-key/generate generate-system-backup-recovery-key
GET /backups/volumes/config get-system-volume-backup-config
PUT /backups/volumes/config update-system-volume-backup-config
GET /backups/volumes/options list-system-volume-backup-options
POST /backups/volumes/run run-system-volume-backups
DELETE /backups/{id} delete-system-backup
POST /backups/{id}/files/browse browse-system-backup-files
POST /backups/{id}/restore system-backup-action restore-system-backup
POST /backups/{id}/restore-files system-backup-action restore-system-backup-files
POST /backups/{id}/upload upload-system-backup
GET /container-registries/{id}/repositories listContainerRegistryRepositories
GET /container-registries/{id}/tags listContainerRegistryTags
DELETE /container-registries/{id}/tags deleteContainerRegistryTag
GET /health/ready health-ready
POST {E}/containers/generate-compose generate-compose
POST {E}/containers/{containerId}/edit edit-container
GET {E}/containers/{containerId}/edit-config get-container-edit-config
GET {E}/containers/{containerId}/logs/download download-container-logs
GET {E}/containers/{containerId}/processes get-container-processes
GET {E}/images/patch-targets list-image-patch-targets
GET {E}/images/patches list-image-patches
POST {E}/images/{imageId}/patch patch-image
POST {E}/networks/{networkId}/connect network-container-action connect-network
POST {E}/networks/{networkId}/disconnect network-container-action disconnect-network
POST {E}/podman/autoupdate run-podman-autoupdate
GET {E}/podman/info get-podman-info
POST {E}/podman/kube/down down-podman-kube
POST {E}/podman/kube/generate generate-podman-kube
POST {E}/podman/kube/play play-podman-kube
GET {E}/podman/pods list-podman-pods
POST {E}/podman/pods create-podman-pod
POST {E}/podman/pods/prune prune-podman-pods
GET {E}/podman/pods/stats get-podman-pod-stats
GET {E}/podman/pods/{podId} get-podman-pod
DELETE {E}/podman/pods/{podId} delete-podman-pod
GET {E}/podman/pods/{podId}/top get-podman-pod-top
POST {E}/podman/pods/{podId}/{action} podman-pod-action
GET {E}/podman/quadlets list-podman-quadlets
POST {E}/podman/quadlets install-podman-quadlet
GET {E}/podman/quadlets/{name} get-podman-quadlet
PUT {E}/podman/quadlets/{name} update-podman-quadlet
DELETE {E}/podman/quadlets/{name} delete-podman-quadlet
GET {E}/podman/quadlets/{name}/file get-podman-quadlet-file
POST {E}/podman/quadlets/{name}/{action} podman-quadlet-action
GET {E}/podman/secrets list-podman-secrets
POST {E}/podman/secrets create-podman-secret
GET {E}/podman/secrets/{secretId} get-podman-secret
PUT {E}/podman/secrets/{secretId} update-podman-secret
DELETE {E}/podman/secrets/{secretId} delete-podman-secret
GET {E}/podman/status get-podman-status
GET {E}/projects/references list-project-references
PUT {E}/swarm/configs/{configId} update-swarm-config
PUT {E}/swarm/secrets/{secretId} update-swarm-secret
POST {E}/updater/projects/{projectId}/check check-project-updates
POST {E}/volumes/backups/discover discover-volume-backups
GET {E}/volumes/backups/{backupId}/files/browse browse-volume-backup-files
POST {E}/volumes/backups/{backupId}/upload upload-retained-volume-backup-to-s3
GET {E}/volumes/{volumeName}/backup-policy get-volume-backup-policy
PUT {E}/volumes/{volumeName}/backup-policy update-volume-backup-policy
POST {E}/volumes/{volumeName}/rename rename-volume
GET {E}/vulnerabilities/export export-environment-vulnerabilities
POST {E}/vulnerabilities/ignore/bulk bulk-ignored-vulnerabilities-action bulk-ignore-vulnerabilities
GET {E}/vulnerabilities/overview get-environment-vulnerability-overview
POST {E}/vulnerabilities/unignore/bulk bulk-ignored-vulnerabilities-action bulk-unignore-vulnerabilities
`

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// addLateRoutes turns a description of Arcane 2.8 into one of a late Arcane 2.
func addLateRoutes(two, three *api.Description) error {
	for line := range strings.Lines(strings.TrimSpace(lateRoutes)) {
		words := strings.Fields(line)
		model := three.Operation(words[2])
		if model == nil {
			return fmt.Errorf("the Arcane 3 document has no operation %s", words[2])
		}
		op := *model
		op.Method, op.ID, op.After = words[0], words[len(words)-1], lastEarly2
		op.Path = strings.Replace(words[1], "{E}", two.Prefix(), 1)
		op.Params = nil
		for _, name := range placeholder.FindAllStringSubmatch(op.Path, -1) {
			schema := &api.Schema{Type: "string"}
			if p := model.Param(name[1]); p != nil {
				schema = p.Schema
			}
			op.Params = append(op.Params, api.Param{Name: name[1], In: "path", Required: true, Schema: schema})
		}
		for _, p := range model.Params {
			if p.In == "query" && p.Name != "action" && p.Name != "includeTotal" {
				op.Params = append(op.Params, p)
			}
		}
		for _, content := range []**api.Content{&op.Body, &op.Reply} {
			if c := *content; c != nil {
				*content = &api.Content{Type: c.Type, Required: c.Required, Schema: borrow(two, three, c.Schema)}
			}
		}
		two.Operations = append(two.Operations, &op)
	}
	two.Version = late2
	two.Sort()
	return nil
}

// borrow copies a schema of Arcane 3, and those that it refers to under names
// of their own. Paging and the answers of many environments at once stay as Arcane 2 has them.
func borrow(two, three *api.Description, s *api.Schema) *api.Schema {
	if s == nil {
		return nil
	}
	c := *s
	if s.Ref != "" {
		c.Ref = "Late" + s.Ref
		if two.Schemas[c.Ref] == nil {
			two.Schemas[c.Ref] = &api.Schema{}
			two.Schemas[c.Ref] = borrow(two, three, three.Schemas[s.Ref])
		}
	}
	c.Items, c.Values = borrow(two, three, s.Items), borrow(two, three, s.Values)
	if s.Properties != nil {
		c.Properties = map[string]*api.Schema{}
	}
	_, envelope := s.Properties["failedEnvironments"]
	for name, property := range s.Properties {
		switch {
		case envelope && (name == "environments" || name == "failedEnvironments"):
		case name == "pagination":
			c.Properties[name] = two.Resolve(two.Operation("list-containers").Reply.Schema).Properties[name]
		default:
			c.Properties[name] = borrow(two, three, property)
		}
	}
	return &c
}
