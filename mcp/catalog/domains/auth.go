package domains

var auth = Domain{
	Name: "auth",
}
