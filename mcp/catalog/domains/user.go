package domains

var user = Domain{
	Name: "user",
}
