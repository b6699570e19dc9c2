"""An agent's own triggers. The server keeps them, whichever host the agent works on."""

from typing import Any, Literal

from pydantic import BaseModel

from staffroom_shared.files import focus
from staffroom_shared.files.text import decoded
from staffroom_shared.tools.context import SlowContext, ToolError
from staffroom_shared.tools.declare import Tool, tool
from staffroom_shared.wire.errand import Errand
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.triggers import CancelTrigger, ListTriggers, SetTrigger, Told, TriggerType, UpdateTrigger


def _polled(arguments: BaseModel) -> list[str]:
    url = (dict(arguments)["config"] or {}).get("url")
    return [] if url is None else [str(url).strip()]


def _web_if_polling(arguments: BaseModel) -> list[Risk]:
    return [Risk.WEB for _ in _polled(arguments)]


class _Polling(Tool):
    """The gate treats an address to poll as it does one to fetch."""

    def addresses(self, arguments: BaseModel) -> list[str]:
        return _polled(arguments)


@tool(risk=Risk.SCHEDULE, summary="Set the trigger {name}", more_risks=_web_if_polling)
async def set_trigger(
    ctx: SlowContext,
    name: str,
    type: TriggerType,  # noqa: A002 (existing skills use this name)
    config: dict[str, Any],
    reason: str,
    focus_ref: str | None = None,
    remind: bool = False,
    fresh: bool = False,
    if_missed: Literal["run_once", "skip"] = "run_once",
) -> str:
    """Set a reminder, or schedule yourself to wake later, repeatedly or on an event. config by type:
    once {in_minutes} or {at: ISO time}; cron {expr, timezone}; interval {minutes};
    poll {url, json_path, fire_on: "change"|"match", match_value, interval_min};
    on_message {from_agent_name} or {from_user_name}; webhook {}.
    With remind, reason goes to the person word for word. Otherwise it is the message that wakes you, and focus_ref
    must be the id of an open item in focus.md; finishing that item cancels the trigger. fresh starts a new
    conversation each time."""
    ref = await _open_item(ctx, focus_ref) if focus_ref or not remind else None
    fields = {
        "type": type,
        "config": config,
        "reason": reason,
        "remind": remind,
        "fresh": fresh,
        "if_missed": if_missed,
    }
    return await _ask(ctx, SetTrigger(name=name, fields=fields, focus_ref=ref, exposed=ctx.exposed))


@tool(risk=Risk.SCHEDULE, summary="Change the trigger {name}", more_risks=_web_if_polling)
async def update_trigger(
    ctx: SlowContext,
    name: str,
    config: dict[str, Any] | None = None,
    reason: str | None = None,
    paused: bool | None = None,
) -> str:
    """Change a trigger's schedule or reason, or pause or resume it. config replaces the whole of the old one."""
    given = {"config": config, "reason": reason, "paused": paused}
    fields = {field: value for field, value in given.items() if value is not None}
    return await _ask(ctx, UpdateTrigger(name=name, fields=fields, exposed=ctx.exposed))


@tool(risk=Risk.SCHEDULE, summary="Cancel the trigger {name}")
async def cancel_trigger(ctx: SlowContext, name: str) -> str:
    """End a trigger or reminder."""
    return await _ask(ctx, CancelTrigger(name=name))


@tool(risk=Risk.READ, summary="List triggers")
async def list_triggers(ctx: SlowContext) -> str:
    """List your triggers and reminders, with when each fires next."""
    return await _ask(ctx, ListTriggers())


async def _ask(ctx: SlowContext, errand: Errand[Told]) -> str:
    told = await ctx.company.ask(errand)
    if told.outside:
        ctx.outside.add("a trigger that was set after reading outside content")
    return told.text


async def _open_item(ctx: SlowContext, named: str | None) -> str:
    async with ctx.reading() as files:
        listed = decoded((await files.read(focus.FOCUS))[0]) if await files.stat(focus.FOCUS) else ""
    ids = focus.open_ids(listed or "")
    if (ref := focus.id_of(named or "")) in ids:
        return ref
    raise ToolError(
        f"focus_ref must name an open item in focus.md. Open now: {', '.join(sorted(ids)[:30]) or 'none'}. "
        f"First add a line such as `- [ ] {ref or 'snake_id'}: what to do`. A plain reminder needs none: set remind."
    )


TOOLS = (_Polling(**vars(set_trigger)), _Polling(**vars(update_trigger)), cancel_trigger, list_triggers)
