package domains

var diagnostics = Domain{
	Name: "diagnostics",
}
