"""What is done to a PATCH before the library applies it."""

import re
from typing import Any
from uuid import UUID

from pydantic_core import from_json
from scim2_server.requests import ScimRequest

from staffroom_cloud.features.scim.documents import ENTERPRISE

_MANAGER = f"{ENTERPRISE}:manager"
_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ONE_MEMBER = re.compile(r'members\[value eq "[0-9a-f-]+"\]')


def in_standard_form(patch: Any) -> Any:
    """Entra gives a manager as a bare id or a list of one, clears it with "", and may leave out the URN."""
    for operation in _operations(patch):
        path, value = operation.get("path"), operation.get("value")
        if path in ("manager", _MANAGER):
            operation["path"] = _MANAGER
            if manager := _manager(value):
                operation["value"] = manager
            if not manager or str(operation.get("op")).lower() == "remove":
                operation["op"] = "remove"
                operation.pop("value", None)
        elif path is None and isinstance(value, dict) and _MANAGER in value:
            value[_MANAGER] = _manager(value[_MANAGER])
    return patch


def _manager(value: Any) -> Any:
    if isinstance(value, list) and len(value) == 1:
        return value[0]
    return {"value": value} if value and isinstance(value, str) else value or None


def members_at_stake(request: ScimRequest) -> list[UUID] | None:
    """The only members that a request can affect, so that a group of thousands need not be read. None is all."""
    if request.method == "DELETE":
        return []
    if request.method != "PATCH" or {"attributes", "excludedAttributes"} & request.query.keys():
        return None
    try:
        operations = _operations(from_json(request.body))
    except ValueError:
        return None
    if operations and all(map(_leaves_others_alone, operations)):
        return [UUID(found.decode()) for found in _ID.findall(request.body)]
    return None


def _leaves_others_alone(operation: dict[str, Any]) -> bool:
    verb, path, value = str(operation.get("op")).lower(), operation.get("path"), operation.get("value")
    if path == "members":
        by_id = isinstance(value, list) and all(isinstance(item, dict) and item.get("value") for item in value)
        return verb in ("add", "remove") and by_id and bool(value)
    if path is None:
        return isinstance(value, dict) and value.keys() <= {"id", "displayName", "externalId"}
    return path in ("displayName", "externalId") or bool(_ONE_MEMBER.fullmatch(str(path)))


def _operations(patch: Any) -> list[dict[str, Any]]:
    """Empty if they are malformed, which the library explains."""
    operations = patch.get("Operations") if isinstance(patch, dict) else None
    return operations if isinstance(operations, list) and all(isinstance(item, dict) for item in operations) else []
