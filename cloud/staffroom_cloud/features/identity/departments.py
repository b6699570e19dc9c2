"""Departments form a tree. What is open to one is open to those below it."""

from uuid import UUID

from sqlalchemy import Select, select

from staffroom_cloud.features.identity.tables import Department


def and_above(department_id: UUID | None) -> Select[UUID]:
    own = (
        select(Department.id, Department.parent_id)
        .where(Department.id == department_id)
        .cte(recursive=True, nesting=True)
    )
    chain = own.union(select(Department.id, Department.parent_id).join(own, own.c.parent_id == Department.id))
    return select(chain.c.id)


def and_below(department_id: UUID) -> Select[UUID]:
    own = select(Department.id).where(Department.id == department_id).cte(recursive=True, nesting=True)
    return select(own.union(select(Department.id).join(own, own.c.id == Department.parent_id)).c.id)
