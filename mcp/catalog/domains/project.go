package domains

var project = Domain{
	Name: "project",
}
