package domains

var settings = Domain{
	Name: "settings",
}
