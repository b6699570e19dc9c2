"""A laptop's errands go to the same handlers as a cloud run's."""

import json

from pydantic import ValidationError

from staffroom_cloud.features.agents.profile import policy_of, refuse_if_paused
from staffroom_cloud.features.errands.serving import Asker
from staffroom_cloud.gateway.access import authenticate_laptop
from staffroom_cloud.gateway.laptop.forbidding import is_forbidden
from staffroom_cloud.gateway.laptop.service import live_run
from staffroom_cloud.kit.db import Kit
from staffroom_cloud.kit.errors import Conflict, Forbidden, Invalid
from staffroom_cloud.runner.errands import HANDLERS, ThisCompany
from staffroom_shared.agent import gate
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.base import Wire
from staffroom_shared.wire.errand import ErrandCall

_BY_NAME = {errand.__name__: errand for errand in HANDLERS}


async def serve(kit: Kit, key: str | None, call: ErrandCall) -> Wire:
    async with kit.begin() as db:
        caller = await authenticate_laptop(key, db)
        kind = _BY_NAME.get(call.name)
        if kind is None:
            raise Invalid("wrong_version", "The server is too old for this. Upgrade it.")
        refuse_if_paused(caller.agent, caller.tenant)
        run = await live_run(caller, call.run_id)
    try:
        errand = kind.model_validate_json(json.dumps(call.arguments))
    except ValidationError as cause:
        raise Invalid("invalid", f"{cause.errors()[0]['loc']}: {cause.errors()[0]['msg']}") from cause
    if is_forbidden(policy_of(caller.agent, caller.tenant), errand):
        raise Forbidden("forbidden", gate.FORBIDDEN)
    try:
        answer: Wire = await ThisCompany(Asker(kit, run)).ask(errand)
    except ToolError as cause:
        raise Conflict("errand_failed", str(cause)) from cause
    return answer
