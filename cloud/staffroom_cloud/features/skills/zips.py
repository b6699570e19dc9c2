"""Zips as Finder, Explorer and GitHub make them. Nothing is ever unpacked onto the disk."""

import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from posixpath import commonpath, dirname
from urllib.parse import quote

from fastapi import Response

from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.files.paths import BadPath, clean_file_path, parents

MAX_ENTRIES = 20_000

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_LITTER = re.compile(
    r"(^|/)(__MACOSX/|\.git/|__pycache__/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.IGNORECASE
)
_ABSOLUTE = re.compile(r"[/\\]|[A-Za-z]:[/\\]")
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)


class Zip:
    """Sizes are known before anything is inflated, and no file is inflated past the size that it states."""

    def __init__(self, data: bytes) -> None:
        if _entries_at_most(data) > MAX_ENTRIES:
            raise Invalid("zip_too_large", f"This zip holds more than {MAX_ENTRIES:,} files.")
        try:
            self._file = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as cause:
            raise Invalid("not_a_zip", "This is not a zip file, or it was cut short.") from cause
        named = [(_name(entry), entry) for entry in self._file.infolist()]
        files = [(_path(name), entry) for name, entry in named if not name.endswith(("/", "\\"))]
        self.sizes = {path: entry.file_size for path, entry in files if not _LITTER.search(path)}
        self._by_path = dict(files)
        if len(self._by_path) < len(files):
            raise Invalid("zip_unsafe", "This zip holds two files under one name.")

    @property
    def wrapper(self) -> str:
        """The folder that holds everything, with its slash."""
        folder = commonpath([dirname(path) for path in self.sizes] or [""])
        return f"{folder}/" if folder else ""

    def read(self, paths: Collection[str], limit: int) -> dict[str, bytes]:
        if sum(self.sizes[path] for path in paths) > limit:
            raise Invalid("zip_too_large", f"It unpacks to more than {limit >> 20} MB.")
        if clashes := set(paths) & {parent for path in paths for parent in parents(path)}:
            raise Invalid("zip_unsafe", f"{min(clashes)} is both a file and a folder.")
        return {path: self._content(path, self._by_path[path]) for path in sorted(paths)}

    def _content(self, path: str, entry: zipfile.ZipInfo) -> bytes:
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise Invalid("zip_unsafe", f"{path} is a link. Put the file itself in its place.")
        if entry.flag_bits & _ENCRYPTED:
            raise Invalid("zip_encrypted", "This zip has a password. Make one without.")
        # The other methods inflate without a bound.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Invalid("zip_method", "This zip uses an unusual compression. Make it again with Deflate.")
        try:
            with self._file.open(entry) as file:
                return file.read(entry.file_size + 1)
        except _DAMAGE as cause:
            raise Invalid("zip_damaged", f"{path} is damaged. Make the zip again.") from cause


def _entries_at_most(data: bytes) -> int:
    """Opening a zip takes time for each entry. Only its directory counts, since a Word file in it is a zip too."""
    end = data.rfind(b"PK\x05\x06")
    is_zip64 = data[end - 20 : end - 16] == b"PK\x06\x07"
    directory_bytes = end if is_zip64 else int.from_bytes(data[end + 12 : end + 16], "little")
    return data.count(b"PK\x01\x02", max(0, end - directory_bytes))


def _name(entry: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, and Explorer writes its system's code page."""
    if entry.flag_bits & _NAMED_IN_UTF8 or entry.filename != entry.orig_filename:
        return entry.filename
    raw = entry.filename.encode("cp437")
    # Not GBK, which would take an accented letter and the one after it for a Chinese character.
    for encoding in ("utf-8", "gb2312"):
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    return raw.decode("cp850")


def _path(name: str) -> str:
    with suppress(BadPath):
        if not _ABSOLUTE.match(name):
            # Finder keeps a folder's picture in a file whose name ends in a carriage return.
            return clean_file_path(name.replace("Icon\r", "._Icon"))
    raise Invalid("zip_unsafe", f"{name[:200]!r} leads out of the zip, or is not a usable name.")


def pack(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return packed.getvalue()


def download(name: str, archive: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}.zip"
    headers = {"content-disposition": disposition, "cache-control": "no-store"}
    return Response(archive, media_type="application/zip", headers=headers)
