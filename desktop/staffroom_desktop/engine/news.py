"""What the owner did not ask for just now, and so is not looking out for."""

from dataclasses import dataclass
from uuid import UUID

from staffroom_shared.agent.ending import Ending
from staffroom_shared.agent.host import Host, of_run
from staffroom_shared.agent.waking import WAKE_UPS
from staffroom_shared.wire.transcript import Outcome, Said


@dataclass(frozen=True)
class News:
    conversation_id: UUID
    text: str


def news_of(host: Host, ending: Ending) -> News | None:
    said = of_run(host, Said)[0]
    if host.guest or said.occasion.cause not in WAKE_UPS or ending.outcome != Outcome.ANSWERED:
        return None
    if said.occasion.remind:
        return News(host.conversation_id, said.text)
    return News(host.conversation_id, ending.reply.text) if ending.reply else None
