from uuid import UUID

from staffroom_cloud.kit.schemas import In, Name, Out


class NewDepartment(In):
    name: Name
    parent_id: UUID | None = None


class DepartmentChange(In):
    """What is left out stays as it is."""

    name: Name = ""
    parent_id: UUID | None = None


class DepartmentOut(Out):
    id: UUID
    name: str
    parent_id: UUID | None


class DepartmentInTree(DepartmentOut):
    path: str
    depth: int
    people: int
    """Those who are directly in it, and have not left."""
