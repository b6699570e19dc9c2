"""The message that starts a beat. The host adds the guide, which only it can read."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from uuid import UUID

from staffroom_shared.wire.focus import OpenWork

MAX_ITEMS_NAMED = 30
MAX_POSTS_NAMED = 10
ITEM_CHARS = 200

_BEAT, _PRIVATE, _EXTERNAL = (
    (files(__package__) / f"prompts/{name}.md").read_text("utf-8").strip() for name in ("beat", "private", "external")
)


def message(person: str, work: OpenWork, post_ids: Sequence[UUID], *, external: bool, public: bool) -> str:
    advice = [_EXTERNAL] if external else [] if public else [_PRIVATE]
    return _BEAT.format(person=person, work="\n\n".join([*_reasons(work, post_ids), *advice]))


def _reasons(work: OpenWork, post_ids: Sequence[UUID]) -> Iterator[str]:
    if items := work.items:
        named = [f"- {item.id}: {item.text[:ITEM_CHARS]}" for item in items[:MAX_ITEMS_NAMED]]
        more = [f"- and {len(items) - len(named)} more"] * (len(items) > len(named))
        yield "\n".join(["Open in focus.md, for this beat:", *named, *more])
    if work.checklist:
        yield "HEARTBEAT.md has a checklist."
    if post_ids:
        yield "\n".join(["Someone has written to you on the Plaza, in these posts:", *(f"- {one}" for one in post_ids)])
