package domains

var oidc = Domain{
	Name: "oidc",
}
