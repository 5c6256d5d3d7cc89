package domains

var image = Domain{
	Name: "image",
}
