"""What a chat in the app has asked of colleagues, as far as its transcript shows."""

from collections.abc import Sequence

from staffroom_shared.tools.colleagues import send_file_to_agent, send_message_to_agent
from staffroom_shared.wire.transcript import Entry


def sets_one(entry: Entry) -> bool:
    body = entry.body.step if entry.body.kind == "delegated" else entry.body
    return body.kind == "result" and body.tool in (send_message_to_agent.name, send_file_to_agent.name)


def are_open(entries: Sequence[Entry]) -> bool:
    unanswered = 0
    for entry in entries:
        unanswered += sets_one(entry)
        if entry.body.kind == "said":
            unanswered = 0 if entry.body.command == "stop" else unanswered - bool(entry.body.occasion.task_id)
    return unanswered > 0


def left_words_in_the_cloud(entry: Entry) -> bool:
    return sets_one(entry) or (entry.body.kind == "said" and entry.body.occasion.task_id is not None)
