"""What a run asks of the company's server, on whichever host it works: what needs its keys, lists or network."""

from typing import Any, ClassVar, Generic, TypeVar
from uuid import UUID

from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.policy import Risk

MAX_ERRAND_SECONDS = 300

Answer = TypeVar("Answer", bound=Wire)


class Errand(Wire, Generic[Answer]):
    """Declared as `class SearchWeb(Errand[Hits])`, with its arguments as fields."""

    risk: ClassVar[Risk | None] = None
    """A laptop's owner can get around its gate, so the server refuses a laptop this if the class is forbidden."""

    @classmethod
    def answer_type(cls) -> type[Answer]:
        answer: type[Answer] = cls.__bases__[0].__pydantic_generic_metadata__["args"][0]  # type: ignore[attr-defined]
        return answer


class ErrandCall(Wire):
    """An errand on its way from a laptop."""

    run_id: UUID
    name: str
    arguments: dict[str, Any]
