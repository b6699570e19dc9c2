from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import any_, func, insert, select, update

from staffroom_cloud.features.agents.service import AGENTS_CHANGED
from staffroom_cloud.features.agents.tables import Agent, Visibility
from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.directory.schemas import DepartmentChange, NewDepartment
from staffroom_cloud.features.directory.tree import Node, Tree
from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.identity.tables import Department, Person
from staffroom_cloud.features.volumes.tables import Volume
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Conflict, found


async def load(db: Db) -> Tree:
    return Tree(Node(*row) for row in await db.execute(select(Department.id, Department.name, Department.parent_id)))


async def find_or_add(db: Db, by: UUID | None, path: str) -> UUID | None:
    """By a name, or a path such as `Sales / Europe`. None if it is blank or could mean several."""
    await chart.lock(db)
    tree = await load(db)
    department_id = tree.find_or_add(path)
    await store(db, by, tree.added)
    return department_id


async def store(db: Db, by: UUID | None, nodes: Sequence[Node]) -> None:
    if nodes:
        await db.execute(insert(Department).execution_options(render_nulls=True), [node._asdict() for node in nodes])
    await audit.record_many(db, by, "department.added", {node.id: {"name": node.name} for node in nodes})


async def add(db: Db, admin: Person, new: NewDepartment) -> Department:
    await chart.lock(db)
    _check_place(await load(db), None, new.name, new.parent_id)
    department = await db.insert(Department(name=new.name, parent_id=new.parent_id))
    await audit.record(db, admin.id, "department.added", department.id, name=new.name)
    return department


async def change(db: Db, admin: Person, department_id: UUID, change: DepartmentChange) -> Department:
    await chart.lock(db)
    tree, department = await load(db), found(await db.get(Department, department_id), "department")
    fields = change.apply_to(department)
    _check_place(tree, department.id, department.name, department.parent_id)
    await audit.record(db, admin.id, "department.changed", department.id, fields=fields, name=department.name)
    db.announce(db.tenant_id, AGENTS_CHANGED)
    return department


async def remove(db: Db, admin: Person, department_id: UUID) -> None:
    """Its people and departments move up a level. Nobody comes to see an employee that they did not see before."""
    await chart.lock(db)
    tree, department = await load(db), found(await db.get(Department, department_id), "department")
    children = [node for node in tree.nodes.values() if node.parent_id == department.id]
    for child in children:
        if (twin := tree.child(department.parent_id, child.name)) and twin.id != department.id:
            raise Conflict("department_exists", f"The level above has a {child.name} too. Rename one of them first.")
    await _withdraw_employees(db, department.id, [child.id for child in children])
    await _withdraw_knowledge(db, department.id, [child.id for child in children])
    above = department.parent_id
    await db.execute(update(Department).where(Department.parent_id == department.id).values(parent_id=above))
    await db.execute(update(Person).where(Person.department_id == department.id).values(department_id=above))
    await db.delete(department)
    await audit.record(db, admin.id, "department.removed", department.id, name=department.name)
    db.announce(db.tenant_id, AGENTS_CHANGED)


async def _withdraw_employees(db: Db, department_id: UUID, children: list[UUID]) -> None:
    people = Person.__table__.c
    owned_there = Agent.owner_id.in_(select(people.id).where(people.department_id == department_id))
    by_owner = (Agent.visibility == Visibility.DEPARTMENT) & (func.cardinality(Agent.department_ids) == 0) & owned_there
    for agent in await db.scalars(select(Agent).where(by_owner | (any_(Agent.department_ids) == department_id))):
        agent.department_ids = sorted({*agent.department_ids, *children} - {department_id})
        # An empty list would mean the owner's department.
        if not agent.department_ids and agent.visibility == Visibility.DEPARTMENT:
            agent.visibility = Visibility.PRIVATE


async def _withdraw_knowledge(db: Db, department_id: UUID, children: list[UUID]) -> None:
    for folder in await db.scalars(select(Volume).where(any_(Volume.department_ids) == department_id)):
        folder.department_ids = sorted({*folder.department_ids, *children} - {department_id})


def _check_place(tree: Tree, department_id: UUID | None, name: str, parent_id: UUID | None) -> None:
    if parent_id:
        found(tree.nodes.get(parent_id), "department")
    if any(node.id == department_id for node in tree.line(parent_id)):
        raise Conflict("department_cycle", "A department cannot be moved into itself or one of its own.")
    if (twin := tree.child(parent_id, name)) and twin.id != department_id:
        raise Conflict("department_exists", f"There is already a department called {twin.name} there.")
