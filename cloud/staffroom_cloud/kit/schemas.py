"""Base classes and field types for the API."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, JsonValue, StringConstraints

_NO_CONTROL_CHARACTERS = r"^[^\x00-\x1f\x7f]*$"


class In(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def apply_to(self, row: object, *, leaving: Collection[str] = ()) -> list[JsonValue]:
        """Copy the fields that the caller sent onto a row, and name them for the audit log."""
        for name in self.model_fields_set.difference(leaving):
            setattr(row, name, getattr(self, name))
        return [*sorted(self.model_fields_set)]


class Out(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    @classmethod
    def of(cls, row: object, **rest: object) -> Self:
        """Fields that `rest` does not give come from the row's attributes."""
        names = (name for name in cls.model_fields if name not in rest and hasattr(row, name))
        return cls.model_validate({name: getattr(row, name) for name in names} | rest)


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, OSError, ValueError) as cause:
        raise ValueError("use a time zone's IANA name, such as Asia/Shanghai") from cause
    return name


def composed(text: str) -> str:
    """One spelling for an accented letter, whichever keyboard or clipboard it came from."""
    return unicodedata.normalize("NFC", text)


_Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=_NO_CONTROL_CHARACTERS)]
Label = Annotated[_Line, AfterValidator(composed)]
Name = Annotated[_Line, StringConstraints(min_length=1), AfterValidator(composed)]
Paragraph = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000, pattern=r"^[^\x00]*$")]
TimeZone = Annotated[Name, AfterValidator(_known_zone)]
