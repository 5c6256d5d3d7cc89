package domains

var branding = Domain{
	Name: "branding",
}
