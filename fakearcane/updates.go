package fakearcane

import (
	"cmp"
	"slices"
)

const updaterHistory = "get-updater-history"

func (img *image) updateStatus() string {
	if img.outdated {
		return "has_update"
	}
	return "up_to_date"
}

// updateInfo is nil for an image that came from no registry.
func (img *image) updateInfo() obj {
	if !img.pulled || img.tags == nil {
		return nil
	}
	_, tag := splitTag(img.name())
	latest := img.id
	if img.outdated {
		latest = digest(img.id)
	}
	return obj{"hasUpdate": img.outdated, "updateType": "digest", "currentVersion": tag, "latestVersion": tag,
		"currentDigest": digest("manifest", img.id), "latestDigest": digest("manifest", latest), "checkTime": epoch}
}

func (e *environment) isOutdated(ref string) bool {
	img, err := e.image(ref)
	return err == nil && img.outdated
}

// checkUpdate reports a failure inside its answer, as Arcane does.
func (e *environment) checkUpdate(ref string) obj {
	if img, err := e.image(ref); err == nil && img.updateInfo() != nil {
		return merged(img.updateInfo(), obj{"checkTime": e.now})
	}
	return obj{"error": "no local image with a registry digest: " + ref}
}

func checkImage(c *call) answer {
	ref := cmp.Or(c.param("imageRef"), c.param("imageId"))
	if ref == "" {
		return badRequest("imageRef query parameter is required")
	}
	return merged(c.checkUpdate(ref), obj{"activityId": c.track("image_update_check", subject{"image", "", ref})})
}

func (e *environment) checkUpdates(refs []string) answer {
	found := obj{}
	for _, ref := range refs {
		found[ref] = e.checkUpdate(ref)
	}
	return found
}

func checkNamedImages(c *call) answer {
	return c.checkUpdates(append(input[struct{ ImageRefs []string }](c).ImageRefs, c.list("imageRefs")...))
}

func checkAllImages(c *call) answer {
	return c.checkUpdates(slices.Concat(each(c.images, func(img *image) []string { return img.tags })...))
}

func (e *environment) outdatedImages() []*image {
	return where(e.images, func(img *image) bool { return img.outdated && img.tags != nil })
}

func updateSummary(c *call) answer {
	return obj{"totalImages": len(c.images), "imagesWithUpdates": len(c.outdatedImages()), "digestUpdates": len(c.outdatedImages())}
}

func releaseNotes(c *call) answer {
	_, tag := splitTag(c.param("imageRef"))
	return obj{"imageRef": c.param("imageRef"), "status": "found", "version": tag, "releaseName": tag, "notes": "Bug fixes and updated dependencies."}
}

// update pulls newer images for containers, and replaces them.
func (e *environment) update(containers []*container, dryRun bool) obj {
	var items []obj
	counts := map[string]int{}
	for _, k := range containers {
		item := obj{"resourceId": k.id, "resourceName": k.name, "resourceType": "container", "status": "skipped", "updateAvailable": k.image.outdated}
		if k.image.outdated && !dryRun {
			item["status"], item["updateApplied"] = "updated", true
			_, err := e.pull(k.ref, &activity{})
			if err == nil {
				_, err = e.run(k.spec, k)
			}
			if err != nil {
				item["status"], item["updateApplied"], item["error"] = "failed", false, err.Error()
			}
			e.insert(e.own, updaterHistory, merged(item, obj{"startTime": e.now, "endTime": e.now}))
		}
		items = append(items, item)
		counts[text(item, "status")]++
	}
	return obj{"success": counts["failed"] == 0, "checked": len(items), "updated": counts["updated"], "skipped": counts["skipped"], "failed": counts["failed"],
		"duration": "1ms", "items": items, "activityId": e.track("auto_update", subject{"system", "", "updater"})}
}

func runUpdater(c *call) answer {
	in := input[struct {
		DryRun      bool
		ResourceIDs []string
	}](c)
	return c.update(where(c.containers, func(k *container) bool {
		return k.alive() && !k.manualUpdates && (len(in.ResourceIDs) == 0 || slices.Contains(in.ResourceIDs, k.id))
	}), in.DryRun)
}

// updaterStatus is always idle, since updates end at once.
func updaterStatus(*call) answer { return obj{"updatingContainers": 0, "updatingProjects": 0} }
