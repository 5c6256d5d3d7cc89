package domains

var registry = Domain{
	Name: "registry",
}
