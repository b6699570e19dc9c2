"""What any agent can look up about its company."""

from typing import Annotated, ClassVar

from pydantic import Field

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk

Words = Annotated[str, Field(max_length=1024, pattern=r"^[^\x00]*$")]


class Lookup(Wire):
    text: str
    """As a model is to read it."""


class SearchKnowledge(Errand[Lookup]):
    risk: ClassVar[Risk] = Risk.READ

    query: Words


class ReadKnowledge(Errand[Lookup]):
    risk: ClassVar[Risk] = Risk.READ

    path: Words
    line: int = Field(default=1, ge=0, lt=2**31)


class SearchDirectory(Errand[Lookup]):
    risk: ClassVar[Risk] = Risk.READ

    query: Words
