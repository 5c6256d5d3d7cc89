package domains

var variable = Domain{
	Name: "variable",
}
