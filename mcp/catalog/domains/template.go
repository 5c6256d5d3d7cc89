package domains

var template = Domain{
	Name: "template",
}
