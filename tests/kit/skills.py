"""Skill files, and zips as other programs make them."""

import io
import zipfile


def skill_file(name, description="Use for: refunds", steps="Ask for the invoice number."):
    return f"---\nname: {name}\ndescription: {description}\n---\n{steps}\n".encode()


class RawName(zipfile.ZipInfo):
    """An entry whose name is these bytes, with no word on their encoding."""

    def __init__(self, raw):
        super().__init__("raw")
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    return entry


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, data)
    return packed.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


async def upload(person, data, **params):
    reply = await person.request("POST", "/skills/import", content=data, params=params)
    return reply.json()
