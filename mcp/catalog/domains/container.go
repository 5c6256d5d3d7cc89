package domains

var container = Domain{
	Name: "container",
}
