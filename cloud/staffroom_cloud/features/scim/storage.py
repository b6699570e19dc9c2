"""scim2-server's storage, in one tenant's transaction."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

from scim2_models import (
    InvalidValueException,
    NotFoundException,
    Resource,
    ResourceType,
    ResponseParameters,
    SearchRequest,
    UniquenessException,
)
from scim2_server.service import ScimService
from scim2_server.storage import AsyncScimStorage, SearchPage
from sqlalchemy import func, or_, select, true

from staffroom_cloud.features.scim import filters, groups, users
from staffroom_cloud.features.scim.documents import Document, as_id, folded, terms
from staffroom_cloud.features.scim.tables import ScimResource
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.tables import now

MAX_KEY_LENGTH = 500

_NOT_KEPT = ("id", "meta", "password", "groups", "members")


class Storage(AsyncScimStorage):
    def __init__(self, db: Db, service: ScimService, admin_id: UUID, members_at_stake: list[UUID] | None) -> None:
        self._db = db
        self._service = service
        self._admin_id = admin_id
        self._members_at_stake = members_at_stake

    async def get(
        self,
        resource_type: ResourceType,
        resource_id: str,
        *,
        response_parameters: ResponseParameters[Any] | None = None,
    ) -> Resource[Any]:
        return (await self._resources([await self.row(resource_type, resource_id)], response_parameters))[0]

    async def search(
        self, resource_types: list[ResourceType], search_request: SearchRequest[Any], *, position: Any = None
    ) -> SearchPage:
        total, rows = await self.page(resource_types, search_request)
        return SearchPage(total, await self._resources(rows, search_request))

    async def page(
        self, resource_types: list[ResourceType], search_request: SearchRequest[Any]
    ) -> tuple[int | None, Sequence[ScimResource]]:
        """How many match, and those asked for."""
        wanted = search_request.filter
        matches = or_(
            *(
                (ScimResource.kind == kind) & (filters.condition(wanted.ast, kind) if wanted else true())
                for kind in (str(resource_type.name) for resource_type in resource_types)
            )
        )
        skipped, count = min((search_request.start_index or 1) - 1, 2**31), search_request.count
        page = select(ScimResource).where(matches).order_by(ScimResource.number).offset(skipped).limit(count)
        rows = (await self._db.scalars(page)).all()
        total: int | None = len(rows)
        if skipped or len(rows) == count:
            total = await self._db.scalar(select(func.count()).select_from(ScimResource).where(matches))
        return total, rows

    async def create(self, resource_type: ResourceType, resource: Resource[Any]) -> Resource[Any]:
        kind, sent = str(resource_type.name), resource.model_dump()
        columns = await self._columns(kind, sent, None)
        is_user = kind == "User"
        resource_id = await users.arrive(self._db, self._admin_id, sent) if is_user else uuid4()
        row = await self._db.insert(ScimResource(id=resource_id, kind=kind, **columns))
        if not is_user:
            await groups.change(self._db, row, "", sent.get("members", []), None)
        return (await self._resources([row]))[0]

    async def update(
        self, resource_type: ResourceType, resource: Resource[Any], *, expected_version: str | None = None
    ) -> Resource[Any]:
        row = await self.row(resource_type, resource.id)
        before, sent = row.document, resource.model_dump()
        for column, value in (await self._columns(row.kind, sent, row)).items():
            setattr(row, column, value)
        if row.kind == "User":
            await users.change(self._db, self._admin_id, row.id, before, sent)
        else:
            await groups.change(self._db, row, before["displayName"], sent.get("members", []), self._members_at_stake)
        return (await self._resources([row]))[0]

    async def delete(
        self, resource_type: ResourceType, resource_id: str, *, expected_version: str | None = None
    ) -> None:
        row = await self.row(resource_type, resource_id)
        if row.kind == "User":
            await users.leave(self._db, self._admin_id, row.id)
        else:
            await groups.change(self._db, row, row.document["displayName"], [], None)
        await self._db.delete(row)

    async def row(self, resource_type: ResourceType, resource_id: str | None) -> ScimResource:
        row = await self._db.get(ScimResource, found) if (found := as_id(resource_id)) else None
        if row is None or row.kind != resource_type.name:
            raise NotFoundException(detail=f"There is no such {str(resource_type.name).lower()}.")
        return row

    async def _columns(self, kind: str, sent: Document, row: ScimResource | None) -> dict[str, Any]:
        key = filters.NAMED_BY[kind]
        name, external_id = folded(sent.get(key, "")), sent.get("externalId")
        if not name.strip() or max(len(name), len(external_id or "")) > MAX_KEY_LENGTH:
            raise InvalidValueException(detail=f"{key} is needed. It and externalId hold {MAX_KEY_LENGTH} characters.")
        namesake = select(ScimResource.id).where(ScimResource.kind == kind, ScimResource.name == name)
        if (row is None or row.name != name) and await self._db.scalar(namesake):
            raise UniquenessException(detail=f"Another {kind.lower()} has this {key}.")
        document = {attribute: value for attribute, value in sent.items() if attribute not in _NOT_KEPT}
        columns = {"name": name, "external_id": external_id, "document": document}
        return columns | {"terms": list(terms(document)), "changed_at": now()}

    async def documents(
        self, rows: Sequence[ScimResource], shown: ResponseParameters[Any] | None = None
    ) -> list[Document]:
        group_ids = [row.id for row in rows if row.kind == "Group" and _shows_members(shown)]
        members = await groups.members_of(self._db, group_ids, self._members_at_stake) if group_ids else {}
        return [_whole(row, members.get(row.id)) for row in rows]

    async def _resources(
        self, rows: Sequence[ScimResource], shown: ResponseParameters[Any] | None = None
    ) -> list[Resource[Any]]:
        models = (self._service.get_model(self._service.get_resource_type(row.kind)) for row in rows)
        documents = await self.documents(rows, shown)
        return [model.model_validate(document) for model, document in zip(models, documents, strict=True)]


def _whole(row: ScimResource, members: list[Document] | None) -> Document:
    meta = {"resourceType": row.kind, "created": row.created_at, "lastModified": row.changed_at}
    return row.document | {"id": str(row.id), "meta": meta} | ({"members": members} if members else {})


def _shows_members(shown: ResponseParameters[Any] | None) -> bool:
    if shown and shown.attributes:
        return any("members" in path.lower() or path.lower().endswith(":group") for path in shown.attributes)
    return not (shown and "members" in map(str.lower, shown.excluded_attributes or ()))
