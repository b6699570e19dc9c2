"""SCIM's requests and answers, through scim2-server. Imported at the first request."""

from typing import Any
from uuid import UUID

from fastapi import Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from scim2_models import (
    AuthenticationScheme,
    Error,
    Filter,
    InvalidSyntaxException,
    InvalidValueException,
    ResourceType,
    SCIMException,
    ScimPolicy,
    ScimProvider,
)
from scim2_server.requests import ScimRequest
from scim2_server.responses import ScimResponse
from scim2_server.service import ScimService, patch_only_config, scim_exception_of
from scim2_server.utils import load_default_resource_types, load_default_schemas

from staffroom_cloud.features.identity import chart
from staffroom_cloud.features.scim import patches
from staffroom_cloud.features.scim.reading import Handler
from staffroom_cloud.features.scim.storage import Storage
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Problem

MAX_PAGE = 200


def _provider() -> ScimProvider:
    config = patch_only_config()
    config.filter = Filter(supported=True, max_results=MAX_PAGE)
    config.authentication_schemes = [
        AuthenticationScheme(
            type=AuthenticationScheme.Type.oauthbearertoken, name="Bearer token", description="Made by an admin."
        )
    ]
    as_directories_write = ScimPolicy(
        unknown=ScimPolicy.Unknown.ignore,
        remove_value_as_filter=ScimPolicy.RemoveValue.apply,
        unmatched_path_filter=ScimPolicy.UnmatchedPathFilter.create,
    )
    schemas, types = load_default_schemas().values(), load_default_resource_types().values()
    return ScimProvider.from_discovery(schemas, types, config=config, policy=as_directories_write)


class _Service(ScimService):
    def read_patch(self, resource_type: ResourceType, body: bytes, content_type: str | None) -> Any:
        plain = patches.in_standard_form(self.decode_body(body, content_type))
        return super().read_patch(resource_type, to_json(plain), content_type)


SERVICE = _Service(_provider())


async def answer(kit: Kit, tenant_id: UUID, admin_id: UUID, http: Request, base_url: str, path: str) -> Response:
    request = ScimRequest(http.method, base_url, path or "/", http.query_params, http.headers, await http.body())
    try:
        response = await _handle(kit, tenant_id, admin_id, request)
    except SCIMException as refusal:
        response = SERVICE.error_response(refusal)
    except ValidationError as cause:
        response = SERVICE.error_response(scim_exception_of(cause))
    except RecursionError:
        response = SERVICE.error_response(InvalidSyntaxException(detail="This is nested too deeply."))
    except Problem as problem:
        taken = "uniqueness" if problem.code in ("email_taken", "email_reused") else None
        error = Error(status=problem.status, scim_type=taken, detail=str(problem))
        response = SERVICE.error_response(SCIMException.from_error(error))
    return Response(to_json(response.body) if response.body else None, response.status, response.headers)


async def _handle(kit: Kit, tenant_id: UUID, admin_id: UUID, request: ScimRequest) -> ScimResponse:
    if b"\\u0000" in request.body:
        raise InvalidValueException(detail="A value cannot hold a NUL character.")
    async with kit.begin(tenant_id) as db:
        if request.method != "GET":
            # A directory sends changes in parallel, and each rewrites a whole resource.
            await chart.lock(db)
        storage = Storage(db, SERVICE, admin_id, patches.members_at_stake(request))
        return await Handler(SERVICE, storage).handle(request)
