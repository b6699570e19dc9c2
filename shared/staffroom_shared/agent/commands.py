"""The slash commands that take their turn among a conversation's runs."""

from staffroom_shared.agent import compaction
from staffroom_shared.agent.ending import Ending
from staffroom_shared.agent.host import Host, of_run, window_of
from staffroom_shared.agent.messages import argument_of
from staffroom_shared.llm.model import Model, ModelError, size_of
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.models import ListModels, ModelCard, ModelChoice
from staffroom_shared.wire.transcript import Chose, Compacted, Notice, Outcome, Said

NOTHING_TO_STOP = Notice(code="nothing_to_stop", routine=True, text="Nothing was running.")

_NOTHING_TO_COMPACT = Notice(code="nothing_to_compact", routine=True, text="There is nothing to compact yet.")


async def obey(host: Host, model: Model, said: Said) -> Ending:
    notice = None
    match said.command:
        case "new" | "compact" if of_run(host, Compacted):
            pass
        case "new":
            await compaction.start_afresh(host)
        case "compact":
            notice = await _compact(host, model, argument_of(said))
        case "model":
            notice = await _choose(host, argument_of(said))
        case "status":
            notice = await _status(host)
        case "stop":
            notice = NOTHING_TO_STOP
    return Ending(Outcome.ANSWERED, notice)


def busy_status(*, waiting: bool, queued: int) -> Notice:
    """The answer to /status that cannot wait for its turn."""
    values = {"queued": str(queued)}
    if waiting:
        return Notice(
            code="status_waiting",
            routine=True,
            text=f"Waiting for an approval. Messages in line: {queued}.",
            values=values,
        )
    return Notice(code="status_working", routine=True, text=f"Working. Messages in line: {queued}.", values=values)


async def _compact(host: Host, model: Model, focus: str) -> Notice | None:
    if not any(entry.body.kind == "replied" for entry in window_of(host).entries):
        return _NOTHING_TO_COMPACT
    await compaction.compact(host, model, _in_use(host, await _models(host)).room, everything=True, focus=focus)
    return None


async def _choose(host: Host, wanted: str) -> Notice:
    choice = await _models(host)
    names = ", ".join(card.name for card in choice.models)
    if wanted:
        exact = [card for card in choice.models if card.name.casefold() == wanted.casefold()]
        matches = exact[:1] or [card for card in choice.models if wanted.casefold() in card.name.casefold()]
        if wanted.casefold() != "default" and len(matches) != 1:
            text = f"That does not name one model. There are: {names}."
            return Notice(code="which_model", text=text, values={"models": names})
        await host.append(Chose(model_id=None if wanted.casefold() == "default" else matches[0].id))
    name = _in_use(host, choice).name
    text = f"This conversation uses {name}. Change it with /model NAME or /model default. There are: {names}."
    return Notice(code="model_in_use", routine=True, text=text, values={"model": name, "models": names})


async def _status(host: Host) -> Notice:
    choice = await _models(host)
    card, used = _in_use(host, choice), size_of(compaction.request_from(window_of(host)))
    counts = {"used": used, "room": card.room, "calls": choice.calls_today, "tokens": choice.tokens_today}
    values = {"model": card.name} | {name: f"{count:,}" for name, count in counts.items()}
    text = "Model: {model}. Context: about {used} of {room} tokens. Today: {calls} model calls, {tokens} tokens."
    return Notice(code="status", routine=True, text=text.format_map(values), values=values)


async def _models(host: Host) -> ModelChoice:
    try:
        return await host.company.ask(ListModels())
    except ToolError as cause:
        raise ModelError("command_failed", str(cause)) from cause


def _in_use(host: Host, choice: ModelChoice) -> ModelCard:
    for wanted in (window_of(host).model_id, choice.primary_id):
        for card in choice.models:
            if card.id == wanted:
                return card
    raise ModelError("no_model", "This company has no model yet. An admin can add one in Models.")
