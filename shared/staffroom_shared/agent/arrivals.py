"""What a new message brings with it: a fresh start if one is due, its files, and what it calls to mind."""

from datetime import datetime, timedelta
from itertools import count
from pathlib import PurePosixPath

from staffroom_shared.agent import compaction
from staffroom_shared.agent.host import Host, of_run, window_of
from staffroom_shared.agent.messages import when_said
from staffroom_shared.files.paths import BadPath, attachment_name
from staffroom_shared.files.workspace import FileProblem
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.policy import Profile
from staffroom_shared.wire.transcript import Aside, Attachment, Compacted, Replied, Said

ATTACHMENTS = "attachments"
NEW_DAY_AT = timedelta(hours=4)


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
    if recalled := await host.memory.recall(said.text):
        await host.append(Aside(about="recall", text=recalled))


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
