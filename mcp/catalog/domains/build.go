package domains

var build = Domain{
	Name: "build",
}
