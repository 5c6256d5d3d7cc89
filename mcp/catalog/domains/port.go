package domains

var port = Domain{
	Name: "port",
}
