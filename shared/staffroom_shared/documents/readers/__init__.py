"""These run only in the child process."""
