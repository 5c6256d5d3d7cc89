package domains

var network = Domain{
	Name: "network",
}
