package domains

var federatedCredential = Domain{
	Name: "federated_credential",
}
