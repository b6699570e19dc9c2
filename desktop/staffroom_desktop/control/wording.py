"""How the command line puts things."""

from rich.filesize import decimal

from staffroom_desktop.engine.mirror.status import FolderStatus, Preview
from staffroom_desktop.engine.views import PendingApproval, Status
from staffroom_shared.wire.timeline import Line

MAX_LISTED = 20

_FOLDER_STATES = {
    "syncing": "{to_send} still to send",
    "synced": "{files}, up to date",
    "problems": "{files}; some could not be sent",
    "offline": "waiting for the server",
    "missing": "paused, because the folder is missing, empty or unreadable",
    "confirm_deletions": "{gone} gone. To follow that in the cloud, run: staffroom-desktop confirm-deletions FOLDER",
    "removed": "its mirror was removed in the console",
}


def status(now: Status) -> str:
    lines = [f"{now.name} at {now.company} ({now.server}): {now.state.replace('_', ' ')}"]
    lines += ["Paused: it does nothing until it is resumed in the console."] if now.paused else []
    lines += [now.problem.text] if now.problem else []
    lines += [f"Not yet at the server: {_count(now.unreported_steps, 'step')}"] if now.unreported_steps else []
    lines.append(f"Workspace: {now.workspace}")
    return "\n".join([*lines, *map(folder, now.folders), *map(approval, now.approvals)])


def folder(now: FolderStatus) -> str:
    readers = ", ".join(agent.name for agent in now.shared_with) or "nobody"
    state = _FOLDER_STATES[now.state].format(
        files=_count(now.file_count), to_send=_count(now.files_to_send), gone=_count(now.deletions_to_confirm)
    )
    notes = [now.detail] if now.detail and now.state in ("offline", "missing") else []
    notes += ["The system does not report its changes, so it is scanned from time to time."] if now.polling else []
    lines = [f"{now.path} (shared with {readers}): {state}", *(f"  {note}" for note in notes)]
    return "\n".join(lines + _left_out(now))


def preview(seen: Preview) -> str:
    lines = [f"{seen.name}: {_count(seen.file_count)} ({decimal(seen.total_bytes)}) will be uploaded."]
    lines += [f"  {path}" for path in seen.sample]
    if more := seen.file_count - len(seen.sample):
        lines.append(f"  and {more} more")
    return "\n".join(lines + _left_out(seen))


def _left_out(of: FolderStatus | Preview) -> list[str]:
    lines = [f"  left out: {item.path} ({item.detail or item.reason})" for item in of.left_out[:MAX_LISTED]]
    more = of.left_out_count - len(lines)
    return lines + ([f"  and {more} more left out"] if more else [])


def short_id(pending: PendingApproval) -> str:
    return pending.asked.approval_id.hex[:8]


def approval(pending: PendingApproval) -> str:
    heading = f"Waiting for your approval: {pending.asked.summary} (for {pending.requester_name})"
    how = f"Answer in the console, or with: staffroom-desktop approve|deny {short_id(pending)}"
    return "\n".join([heading, *(f"  {line}" for line in pending.asked.preview.splitlines()), how])


def line(shown: Line) -> str:
    return f"[{shown.text}: {shown.step.status}]" if shown.step else shown.text


def _count(number: int, thing: str = "file") -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
