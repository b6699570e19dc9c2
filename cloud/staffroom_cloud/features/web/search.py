"""Web search, through the provider that an admin chose."""

import asyncio
from itertools import islice
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from staffroom_cloud.features.audit import service as audit
from staffroom_cloud.features.identity.tables import Person, Role
from staffroom_cloud.features.secrets.service import Keyring
from staffroom_cloud.features.web.fetching import Fetched, fetch
from staffroom_cloud.features.web.providers import MAX_HITS, PROVIDERS, Provider
from staffroom_cloud.features.web.schemas import SearchChange
from staffroom_cloud.features.web.tables import SearchChoice
from staffroom_cloud.kit.db import Db, Kit
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.wire.web import WebHit

_SNIPPET_CHARS = 600
_ADVICE = {
    "search_key": "{} refused the key. An admin can replace it in Tools → Web.",
    "search_quota": "The company's {} plan is used up. An admin can raise it, or choose another in Tools → Web.",
    "search_busy": "{} is turning searches away for now. Try again later.",
    "search_needs_json": "{} refused to answer in JSON. Add json to search.formats in its settings.yml.",
}


async def choose(db: Db, admin: Person, change: SearchChange) -> SearchChoice:
    row = {"provider": change.provider, "base_url": "", "sealed_key": None, "trusted": False}
    if provider := PROVIDERS.get(change.provider):
        row |= await _connection(db, admin, provider, change)
    upsert = insert(SearchChoice).values(row).on_conflict_do_update(index_elements=["tenant_id"], set_=row)
    await db.execute(upsert)
    await audit.record(db, admin.id, "company.changed", db.tenant_id, fields=["web_search"], provider=change.provider)
    return SearchChoice(**row)


async def _connection(db: Db, admin: Person, provider: Provider, change: SearchChange) -> dict[str, str | bool | None]:
    base_url = change.base_url or provider.base_url
    if base_url is None:
        raise Invalid("invalid", f"base_url: give the address of your {provider.name} server.")
    same_place = (SearchChoice.provider == change.provider, SearchChoice.base_url == base_url)
    before = await db.scalar(select(SearchChoice).where(*same_place))
    sealed_key = db.kit.vault.seal(change.api_key) if change.api_key else before.sealed_key if before else None
    if provider.needs_key and not sealed_key:
        raise Invalid("search_key_needed", f"Enter a key for {provider.name}.")
    trusted = admin.role == Role.PLATFORM_ADMIN or bool(before and before.trusted)
    return {"base_url": base_url, "sealed_key": sealed_key if provider.needs_key else None, "trusted": trusted}


async def search(kit: Kit, tenant_id: UUID, query: str) -> list[WebHit]:
    async with kit.begin(tenant_id) as db:
        choice = await db.scalar(select(SearchChoice))
    if choice is None or choice.provider not in PROVIDERS:
        raise Invalid("search_off", "Web search is off. An admin can choose a provider in Tools → Web.")
    provider, key = PROVIDERS[choice.provider], kit.vault.unseal(choice.sealed_key) if choice.sealed_key else ""
    client = kit.outbound.trusted if choice.trusted else kit.outbound.guarded
    answer = await fetch(client, provider.ask(choice.base_url, key, query), roams=False)
    _check(provider, answer)
    try:
        return await asyncio.to_thread(_hits, provider, answer.data, Keyring({"SEARCH_KEY": key} if key else {}))
    except (ValueError, LookupError, TypeError, AttributeError) as cause:
        raise Invalid(
            "search_garbled", f"The answer is not one that {provider.name} gives. Check the address."
        ) from cause


def _check(provider: Provider, answer: Fetched) -> None:
    if answer.status == 200:
        return
    # Brave refuses a key with the status that it has for any bad parameter.
    wrong_key = {422: "search_key"} if b"SUBSCRIPTION_TOKEN_INVALID" in answer.data else {}
    if code := ({429: "search_busy"} | wrong_key | provider.refusals).get(answer.status):
        raise Invalid(code, _ADVICE[code].format(provider.name))
    raise Invalid("search_failed", f"{provider.name} answered {answer.status_line}.")


def _hits(provider: Provider, data: bytes, keyring: Keyring) -> list[WebHit]:
    def line(text: str, length: int) -> str:
        return " ".join(keyring.hide(text).encode(errors="replace").decode().split())[:length]

    usable = (hit for hit in provider.read(data) if hit[1].startswith(("https://", "http://")))
    return [
        WebHit(title=line(title, 200), url=line(url, 1500), snippet=line(snippet, _SNIPPET_CHARS))
        for title, url, snippet in islice(usable, MAX_HITS)
    ]
