import asyncio
from importlib import import_module

from staffroom_cloud.features.agents.profile import current_policy
from staffroom_cloud.features.errands.serving import Asker, Handlers
from staffroom_cloud.features.rations import service as rations
from staffroom_cloud.features.secrets import service as secrets
from staffroom_cloud.features.web import reading, requests, search
from staffroom_cloud.features.web.browser.program import Program
from staffroom_shared.agent import gate
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire import web
from staffroom_shared.wire.policy import Level, Risk


async def _search(asker: Asker, errand: web.SearchWeb) -> web.WebHits:
    await rations.spend_search(asker)
    return web.WebHits(items=await search.search(asker.kit, asker.run.tenant_id, errand.query))


async def _read(asker: Asker, errand: web.ReadPage) -> web.Report:
    return web.Report(text=await reading.read(asker, errand))


async def _send(asker: Asker, errand: web.SendRequest) -> web.Report:
    if not web.only_reads(errand.method, errand.headers, errand.body):
        await _check_outward(asker)
    return web.Report(text=await requests.send(asker, errand))


async def _list_secrets(asker: Asker, _: web.ListSecrets) -> web.Report:
    async with asker.begin() as db:
        usable = await secrets.usable_by(db, asker.run.agent_id)
    lines = (f"{{{{secret:{s.name}}}}} for {', '.join(s.hosts)}. {s.description}".strip() for s in usable)
    return web.Report(text="\n".join(lines) or "You may use no secret. An admin can add one in Tools → Secrets.")


async def _browse(asker: Asker, errand: web.Browse) -> web.View:
    if errand.goes_out:
        await _check_outward(asker)
    kit, run = asker.kit, asker.run
    program = kit.residents.the(Program)
    program.require(kit.settings.chromium)
    async with asker.begin() as db:
        keyring = await secrets.keyring_for(db, None, run.agent_id)
    await asyncio.to_thread(import_module, "staffroom_cloud.features.web.browser.pool")
    from staffroom_cloud.features.web.browser.pool import Owner, Pool

    # A laptop names the conversation, so the server's own facts about the run are part of the key.
    owner = Owner(run.tenant_id, (run.agent_id, run.audience_id, run.conversation_id, errand.conversation_id))
    return await kit.residents.the(Pool).serve(program, kit.outbound.guard, owner, errand, keyring.hide)


async def _check_outward(asker: Asker) -> None:
    """A laptop's owner can get around its gate, and these errands' class depends on their arguments."""
    async with asker.begin() as db:
        policy = await current_policy(db, asker.run.agent_id)
    if gate.level_for(policy, [Risk.OUTWARD]) is Level.NEVER:
        raise ToolError(gate.FORBIDDEN)


HANDLERS: Handlers = {
    web.SearchWeb: _search,
    web.ReadPage: _read,
    web.SendRequest: _send,
    web.ListSecrets: _list_secrets,
    web.Browse: _browse,
}
