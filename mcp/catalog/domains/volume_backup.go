package domains

var volumeBackup = Domain{
	Name: "volume_backup",
}
