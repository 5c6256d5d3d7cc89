package domains

var templateRegistry = Domain{
	Name: "template_registry",
}
