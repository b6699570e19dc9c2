"""What the tests and the benchmark of memory share."""

import io
from uuid import uuid4

from staffroom_shared.files.chunks import chunk_hash, encode_batch, split
from tests.kit.model import API_KEY, call, say, text_of

APPROVED = "华东区Q3预算已经批准"
CHINESE_QUERIES = ("预算", "批", "Q3预算", "预算批准")


async def searched(person, employee, *queries):
    """What memory_search gives the employee for each, in a new conversation with this person."""
    model = person.office.model
    model.will(*(call("memory_search", query=query) for query in queries), say("Done."))
    await person.opens_chat(employee)
    assert (await person.tells(employee, "Go on"))["status"] == "answered"
    return model.tool_results[0] if len(queries) == 1 else model.tool_results


async def recalled(person, employee, message):
    """What the model gets after a message, in a new conversation."""
    model = person.office.model
    model.will(say("Done."))
    await person.opens_chat(employee)
    assert (await person.tells(employee, message))["status"] == "answered"
    return text_of(model.requests[-1]["messages"][-1]).partition("<recalled>")[2]


async def add_embedding_model(office):
    settings = {"provider": "custom", "model": "embedder", "base_url": office.model.base_url, "api_key": API_KEY}
    return await office.manager.post("/models", kind="embedding", **settings)


async def mirror(laptop, name, files, *, share_with=()):
    """Upload as the desktop app does. Gives the mirror's id."""
    mirror_id = str(uuid4())
    await laptop.gateway.put(f"/laptop/mirrors/{mirror_id}", name=name, share_with=[agent.id for agent in share_with])
    paths = list(files)
    for start in range(0, len(paths), 200):
        chunks = {path: list(split(io.BytesIO(files[path]))) for path in paths[start : start + 200]}
        batch = encode_batch([chunk for own in chunks.values() for chunk in own])
        assert await laptop.gateway.status("POST", "/laptop/chunks", content=batch) == 204
        changes = [{"path": path, "chunks": list(map(chunk_hash, own))} for path, own in chunks.items()]
        await laptop.gateway.post(f"/laptop/mirrors/{mirror_id}/changes", changes=changes)
    return mirror_id
