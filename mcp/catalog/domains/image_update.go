package domains

var imageUpdate = Domain{
	Name: "image_update",
}
