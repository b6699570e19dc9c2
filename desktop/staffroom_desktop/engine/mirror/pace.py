"""How long the mirror waits, in seconds."""

GATHER = 0.25
"""From the first sign of a change to the pass, so that the steps of one save are seen together."""
SETTLED = 0.2
"""A file that changed more recently than this is not read."""
STILL_OPEN = 5.0
"""The same, for a file that its writer has not closed."""
CHANGING = 3.0
"""A file that has not settled for this long is reported."""
GONE = 1.0
"""A file counts as deleted once it has been away for this long. Editors move one aside as they save."""
DELETION_WINDOW = 600.0
"""Deletions this close together count as one."""
FIRST_RETRY = 1.0
LAST_RETRY = 60.0
POLL = 10.0
"""Between scans when the system reports no changes. Otherwise, between checks that the folder is still there."""
RESCAN = 3600.0
"""Between scans of a watched folder, for changes that nothing reported, such as another computer's on a share."""
