package domains

var environment = Domain{
	Name: "environment",
}
