package domains

var stream = Domain{
	Name: "stream",
}
