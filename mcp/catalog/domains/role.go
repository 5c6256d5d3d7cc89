package domains

var role = Domain{
	Name: "role",
}
