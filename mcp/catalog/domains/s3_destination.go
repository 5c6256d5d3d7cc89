package domains

var s3Destination = Domain{
	Name: "s3_destination",
}
