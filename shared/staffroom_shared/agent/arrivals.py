"""What a new message brings with it: a fresh start if one is due, its files, what it calls to mind, a beat's guide."""

from datetime import datetime, timedelta
from importlib.resources import files
from itertools import count
from pathlib import PurePosixPath

from staffroom_shared.agent import briefing, compaction
from staffroom_shared.agent.host import Host, of_run, window_of
from staffroom_shared.agent.messages import when_said
from staffroom_shared.files import focus
from staffroom_shared.files.paths import BadPath, attachment_name
from staffroom_shared.files.text import as_read
from staffroom_shared.files.workspace import FileProblem
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Aside, Attachment, Cause, Compacted, Replied, Said

ATTACHMENTS = "attachments"
NEW_DAY_AT = timedelta(hours=4)

_DEFAULT_GUIDE = (files(__package__) / "prompts/heartbeat.md").read_text("utf-8").strip()


async def receive(host: Host, profile: Profile) -> None:
    if host.parent:
        return
    if not any(of_run(host, kind) for kind in (Replied, Aside, Compacted)):
        await _begin_turn(host, profile)
    entries = window_of(host).entries
    own = next(
        at
        for at in range(len(entries) - 1, -1, -1)
        if entries[at].run_id == host.run_id and entries[at].body.kind == "said"
    )
    told = {entry.body.about for entry in host.entries if entry.body.kind == "aside"}
    for entry in entries[own:]:
        for attachment in entry.body.attachments if entry.body.kind == "said" else ():
            if (about := f"attachment {entry.run_id} {attachment.id}") not in told:
                await _place(host, attachment, about)


def rollover_is_due(profile: Profile, last: datetime, now: datetime) -> bool:
    """`now` is in the sender's zone."""
    if profile.idle_rollover_minutes and now - last >= timedelta(minutes=profile.idle_rollover_minutes):
        return True
    return profile.daily_rollover and (last.astimezone(now.tzinfo) - NEW_DAY_AT).date() < (now - NEW_DAY_AT).date()


async def _begin_turn(host: Host, profile: Profile) -> None:
    said = of_run(host, Said)[0]
    if profile.daily_rollover or profile.idle_rollover_minutes:
        replies = [entry for entry in window_of(host).entries if entry.body.kind == "replied"]
        sent = next(entry.at for entry in reversed(host.entries) if entry.body is said)
        if replies and rollover_is_due(profile, replies[-1].at, sent.astimezone(when_said(said).tzinfo)):
            await compaction.start_afresh(host)
    if said.occasion.cause == Cause.HEARTBEAT and not any(entry.body.kind == "replied" for entry in host.entries):
        await host.append(Aside(about="heartbeat", text=await _guide(host)))
    if recalled := await host.memory.recall(said.text):
        await host.append(Aside(about="recall", text=recalled))


async def _guide(host: Host) -> str:
    """Read here, because only the host has a laptop's files. A file with nothing but headings says nothing."""
    async with host.bench(writing=False) as bench:
        own = focus.text_among(await bench.files.read_existing(focus.GUIDE_NAMES), focus.GUIDE_NAMES)
    text = as_read(own or "").strip()
    if all(line.startswith("#") or not line.strip() for line in text.splitlines()):
        return _DEFAULT_GUIDE
    cut = "\n[Cut short here. Read HEARTBEAT.md for the rest.]" * (len(text) > briefing.MAX_FILE_CHARS)
    return f"[Follow your HEARTBEAT.md, which says:]\n{text[: briefing.MAX_FILE_CHARS]}{cut}"


async def _place(host: Host, attachment: Attachment, about: str) -> None:
    """The person put it there, not the agent, so no gate is passed. It replaces nothing."""
    try:
        data = await host.attachments.fetch(attachment)
        first = PurePosixPath(ATTACHMENTS, attachment_name(attachment.name))
        async with host.bench(writing=True) as bench:
            path, numbers = str(first), count(2)
            while await bench.files.stat(path):
                path = str(first.with_stem(f"{first.stem} ({next(numbers)})"))
            stored = {path: (await bench.files.write(path, data)).version}
            await bench.append(Aside(about=about, text=f"[A file came attached, now at: {path}]", stored=stored))
    except (ToolError, FileProblem, BadPath) as problem:
        text = f"[{attachment.name} came attached, but it could not be saved. {problem}]"
        await host.append(Aside(about=about, text=text))
