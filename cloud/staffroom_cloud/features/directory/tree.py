"""A company's departments in memory, so that they can be found by the names and paths that people write."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID, uuid4

MAX_DEPTH = 20
MAX_NAME = 200

_PLAIN_SEPARATOR = re.compile(r"\s/\s|->|[>\\\u203a\u00bb\u2192\uff1e\uff0f]")
_INITIALS = re.compile(r"[A-Za-z]{1,2}(/[A-Za-z]{1,2})+\b")


class Node(NamedTuple):
    id: UUID
    name: str
    parent_id: UUID | None


def split(path: str) -> list[str]:
    """A bare slash separates only where nothing plainer does, and not in a name such as UI/UX."""
    parts = _PLAIN_SEPARATOR.split(path)
    if len(parts) == 1 and not _INITIALS.match(path.strip()):
        parts = path.split("/")
    return [name for part in parts if (name := " ".join(part.split())[:MAX_NAME].strip())][:MAX_DEPTH]


class Tree:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self.nodes: dict[UUID, Node] = {}
        self.added: list[Node] = []
        """What `find_or_add` has made up, parents first."""
        self._named: defaultdict[str, list[Node]] = defaultdict(list)
        for node in nodes:
            self._hold(node)

    def line(self, department_id: UUID | None) -> list[Node]:
        """From the top down to this one."""
        line = []
        while department_id:
            line.append(self.nodes[department_id])
            department_id = line[-1].parent_id
        return line[::-1]

    def path(self, department_id: UUID | None) -> str:
        return " / ".join(node.name for node in self.line(department_id))

    def child(self, parent_id: UUID | None, name: str) -> Node | None:
        return next((node for node in self._named.get(name.casefold(), ()) if node.parent_id == parent_id), None)

    def find_or_add(self, path: str) -> UUID | None:
        """A path may start at any level. None if it is blank, or starts with a name that several departments have."""
        names = [path.strip()] if path.strip().casefold() in self._named else split(path)
        if not names:
            return None
        top = self.child(None, names[0])
        starts = [top] if top else self._named.get(names[0].casefold()) or [self._add(None, names[0])]
        if len(starts) > 1:
            return None
        node = starts[0]
        for name in names[1:]:
            node = self.child(node.id, name) or self._add(node.id, name)
        return node.id

    def _add(self, parent_id: UUID | None, name: str) -> Node:
        self.added.append(self._hold(Node(uuid4(), name, parent_id)))
        return self.added[-1]

    def _hold(self, node: Node) -> Node:
        self.nodes[node.id] = node
        self._named[node.name.casefold()].append(node)
        return node
