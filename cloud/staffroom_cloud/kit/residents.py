"""What a feature keeps for as long as the process lives, such as a browser or a pool of connections."""

from typing import Protocol, TypeVar, cast


class Resident(Protocol):
    def __init__(self) -> None: ...

    async def close(self) -> None: ...


_Resident = TypeVar("_Resident", bound=Resident)


class Residents:
    def __init__(self) -> None:
        self._living: dict[type[Resident], Resident] = {}

    def the(self, kind: type[_Resident]) -> _Resident:
        """Made when it is first wanted."""
        if kind not in self._living:
            self._living[kind] = kind()
        return cast(_Resident, self._living[kind])

    async def close(self) -> None:
        for resident in self._living.values():
            await resident.close()
