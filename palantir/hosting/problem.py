class HostingError(Exception):
    """Something that the host can put right. The command line prints it as one line."""
