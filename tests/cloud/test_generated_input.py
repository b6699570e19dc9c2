"""Requests that schemathesis makes from the OpenAPI schema. Set FUZZ_EXAMPLES and FUZZ_SEED for a deeper run."""

import json
import os
import re
from contextlib import suppress
from uuid import UUID

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.cloud.walk import furnish, routes

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
LIKE_AN_ADDRESS = re.compile(r"url|uri|address|host|issuer|endpoint|command|provider|server$")
NEVER_CONTACTED = {"host", "hostname", "provider_id"}
"""Where an employee runs, what a laptop calls itself, and a provider's id for a tool call."""
LAST = (
    "PATCH /api/rules",
    "PATCH /api/company",
    "PATCH /api/limits",
    "PUT /api/agents/{agent_id}/pause",
    "PUT /api/pause",
    "POST /api/gateway/laptop/hello",
    "POST /api/gateway/laptop/key",
    "POST /api/auth/logout",
)
"""After these, most requests would be refused before they reached their own code."""


def pins(route, good):
    """Nothing that is generated may say whom the server contacts, or keep it waiting."""
    model, peer = good["base_url"], good["POST /api/mcp/servers", "address"]
    own = {
        "PUT /api/web/search": {"provider": "searxng"},
        "POST /api/mcp/paste": {"config": good["POST /api/mcp/paste", "config"]},
        "POST /api/gateway/laptop/errand": {"name": "ListModels"},
    }
    everywhere = {"provider": "custom", "base_url": model, "issuer": model, "url": model, "address": peer}
    return everywhere | {"hosts": ["api.example.com"], "wait": 0} | own.get(str(route), {})


def grounded(value, name, real, pinned):
    """With the company's own ids in place of made-up ones, and every address pinned, at any depth."""
    if name in pinned:
        return pinned[name]
    if isinstance(value, dict):
        # A provider that is given no address has one of its own.
        fields = value | ({"base_url": None} if "provider" in value else {})
        return {field: grounded(part, field, real, pinned) for field, part in fields.items()}
    if isinstance(value, list):
        return [grounded(part, name, real, pinned) for part in value]
    with suppress(ValueError):
        UUID(str(value))
        return real(name, value)
    return value


def cases(operation, mode, count):
    found = []

    @seed(SEED)
    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode))
    def collect(case):
        found.append(case)

    # Some operations take nothing that could be wrong.
    with suppress(Unsatisfiable, pytest.skip.Exception, schemathesis.core.control.SkipTest):
        collect()
    return found


def requests(route, operation, good):
    usual, pinned = route.good(), pins(route, good)

    def real(name, otherwise):
        return good.get((str(route), name)) or good.get(name, otherwise)

    made = cases(operation, GenerationMode.POSITIVE, EXAMPLES)
    made += cases(operation, GenerationMode.NEGATIVE, EXAMPLES // 4) if route.body else []
    for number, case in enumerate(made):
        # Ids in the path are always real, and names every other time.
        path = {
            name: usual[name] if name.endswith("_id") or number % 2 == 0 else value
            for name, value in (case.path_parameters or {}).items()
        }
        values = grounded(dict(case.query or {}), "", real, pinned) | path
        with suppress(TypeError):  # Not JSON, which test_bad_input sends.
            yield values, json.dumps(grounded(case.body, "", real, pinned)) if route.body else None


@pytest.mark.timeout(100 * EXAMPLES)
async def test_no_generated_request_is_a_fault_of_the_server(office):
    good = await furnish(office, "ours")
    api = schemathesis.openapi.from_dict(await office.nobody.get("/openapi.json"))
    walk = sorted(await routes(office, good), key=lambda route: LAST.index(str(route)) + 1 if str(route) in LAST else 0)
    for route in walk:
        addresses = {slot.name for slot in route.slots() if LIKE_AN_ADDRESS.search(slot.name)}
        assert addresses <= pins(route, good).keys() | NEVER_CONTACTED, f"Pin the address that {route} takes."

    faults, reached = [], set()
    for route in walk:
        for values, content in requests(route, api[route.path][route.method], good):
            reply = await route.send(values, content)
            if reply.is_server_error:
                faults.append((str(route), reply.status_code, ascii(values), content))
            if reply.status_code not in (401, 403, 404, 422):
                reached.add(str(route))

    office.model.rejected.clear()  # A laptop's malformed requests are the provider's to refuse.
    assert faults == []
    assert len(reached) > 0.8 * len(walk), sorted(set(map(str, walk)) - reached)
