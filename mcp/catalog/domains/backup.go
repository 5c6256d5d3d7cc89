package domains

var backup = Domain{
	Name: "backup",
}
