"""The company, as a laptop's run reaches it."""

from dataclasses import dataclass
from uuid import UUID

from staffroom_desktop.engine.cloud import Cloud
from staffroom_desktop.engine.errors import Refused, Unreachable
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.errand import MAX_ERRAND_SECONDS, Answer, Errand, ErrandCall


@dataclass(frozen=True)
class RemoteCompany:
    cloud: Cloud
    run_id: UUID

    async def ask(self, errand: Errand[Answer]) -> Answer:
        call = ErrandCall(run_id=self.run_id, name=type(errand).__name__, arguments=errand.model_dump(mode="json"))
        try:
            return await self.cloud.call("POST", "/errand", call, errand.answer_type(), seconds=MAX_ERRAND_SECONDS + 15)
        except Refused as refusal:
            raise ToolError(str(refusal)) from refusal
        except Unreachable as cause:
            raise ToolError("The company's server did not answer, so whether this took effect is unknown.") from cause
