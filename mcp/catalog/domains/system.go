package domains

var system = Domain{
	Name: "system",
}
