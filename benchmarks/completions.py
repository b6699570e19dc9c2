"""A turn through /v1, with the employee's model on each wire format."""

from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, megabytes, timed
from tests.kit.model import add_model, say

TURNS = 50
MODELS = {
    "custom": "scripted",
    "anthropic": "claude-sonnet-5",
    "gemini": "gemini-3.5-flash",
    "openai_responses": "gpt-5.5",
}


async def measure(office: Any) -> list[Row]:
    office.model.always(lambda _: say("Hello! How can I help you today?"))
    headers = {"authorization": f"Bearer {(await office.mei.post('/tokens', name='Benchmark'))['token']}"}
    body = {"model": "Analyst", "messages": [{"role": "user", "content": "hi"}], "stream": True}

    async def turn() -> None:
        reply = await office.http.post(f"{office.server.url}/v1/chat/completions", json=body, headers=headers)
        assert reply.text.endswith("[DONE]\n\n"), reply.text

    rows = []
    for provider, name in MODELS.items():
        model = await add_model(office, provider=provider, model=name)
        await office.manager.patch(f"/agents/{office.analyst.id}", model_id=model["id"])
        first, cpu = await timed(turn), cpu_seconds(office.server)
        times = [await timed(turn) for _ in range(TURNS)]
        rows += [
            Row(f"/v1, {provider}: first turn", first * 1000, "ms"),
            Row(f"/v1, {provider}: whole turn", median_ms(times), "ms"),
            Row(f"/v1, {provider}: CPU per turn", (cpu_seconds(office.server) - cpu) / TURNS * 1000, "ms"),
            Row(f"/v1, {provider}: server's memory after", megabytes(office.server.process.pid), "MB"),
        ]
    return rows
