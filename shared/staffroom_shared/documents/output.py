"""What the child process hands back."""

from typing import NamedTuple

from staffroom_shared.files.workspace import FileProblem


class DocumentProblem(FileProblem):
    """Its text names the cause, and what to do about it."""


class Output(NamedTuple):
    text: str
    files: tuple[bytes, ...] = ()
    """From a reader, pictures as PNG or JPEG. From a writer, the document."""
