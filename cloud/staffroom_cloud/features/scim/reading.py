"""Answers a read from the stored JSON. Through the library's models, a large one would hold up the event loop."""

from http import HTTPStatus

from scim2_server.handler import AsyncScimHandler
from scim2_server.requests import ScimRequest
from scim2_server.responses import ScimResponse

from staffroom_cloud.features.scim.documents import Document
from staffroom_cloud.features.scim.storage import Storage

_LIST = "urn:ietf:params:scim:api:messages:2.0:ListResponse"


class Handler(AsyncScimHandler):
    storage: Storage

    async def query(self, request: ScimRequest) -> ScimResponse:
        target = self.service.match(request)
        if _picks_attributes(request) or target.me:
            return await super().query(request)
        row = await self.storage.row(self.service.resource_type_at(target.endpoint or ""), target.resource_id)
        return ScimResponse(HTTPStatus.OK, _located(request, (await self.storage.documents([row]))[0]))

    async def search(self, request: ScimRequest) -> ScimResponse:
        if _picks_attributes(request):
            return await super().search(request)
        with self.service.provider:
            resource_types = self.service.searched_types(self.service.match(request).endpoint)
            asked, _ = self.service.read_search_query(resource_types, request.query)
        total, rows = await self.storage.page(resource_types, asked)
        found = [_located(request, document) for document in await self.storage.documents(rows)]
        counts = {"totalResults": total, "startIndex": asked.start_index, "itemsPerPage": len(found)}
        return ScimResponse(HTTPStatus.OK, {"schemas": [_LIST], **counts, "Resources": found})


def _picks_attributes(request: ScimRequest) -> bool:
    return "attributes" in request.query or "excludedAttributes" in request.query


def _located(request: ScimRequest, document: Document) -> Document:
    meta = document["meta"]
    return document | {"meta": meta | {"location": f"{request.base_url}/{meta['resourceType']}s/{document['id']}"}}
