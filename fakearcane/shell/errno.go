package shell

// An errno is an error in the words of Linux, whatever the host is.
type errno string

func (e errno) Error() string { return string(e) }

const (
	errBadDescriptor errno = "Bad file descriptor"
	errExists        errno = "File exists"
	errIsDir         errno = "Is a directory"
	errNoProcess     errno = "No such process"
	errNoSlot        errno = "Resource temporarily unavailable"
	errNoSpace       errno = "No space left on device"
	errNotDir        errno = "Not a directory"
	errNotFound      errno = "No such file or directory"
	errPermission    errno = "Permission denied"
)
