"""Named secrets: kept, granted and hidden. test_requests.py sends them."""

import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffroom_cloud.features.secrets.service import Keyring
from staffroom_cloud.kit.errors import Invalid

VALUE = "tok_9f/Ab+Zq=71&x"


async def test_a_value_is_sealed_and_never_comes_back(office):
    hosts = [" https://API.Example.com/v1/ ", "*.例子.cn", "api.example.com:8443"]
    secret = await office.manager.post("/secrets", name="crm_token", value=f"{VALUE}\n", hosts=hosts)
    refused = await office.manager.request("POST", "/secrets", {"name": "no name", "value": VALUE, "hosts": hosts})

    assert (secret["name"], secret["hosts"]) == ("CRM_TOKEN", ["*.xn--fsqu00a.cn", "api.example.com"])
    assert refused.status_code == 422
    rows = await office.sql("SELECT s::text FROM secrets s WHERE tenant_id = $1", office.id)
    everywhere = [secret, refused.text, await office.manager.items("/secrets"), await office.audit(), rows]
    assert VALUE not in str(everywhere) + office.server.output
    assert await office.mei.status("GET", "/secrets") == 403


async def test_other_hosts_need_the_value_again(office):
    new = {"name": "CRM", "value": VALUE, "hosts": ["a.example"]}
    path = f"/secrets/{(await office.manager.post('/secrets', **new))['id']}"

    assert (await office.manager.request("PATCH", path, {"hosts": ["b.example"]})).json()["code"] == "value_needed"
    assert (await office.manager.patch(path, hosts=["A.example"], for_all_agents=True))["for_all_agents"]
    assert (await office.manager.patch(path, hosts=["b.example"], value=VALUE))["hosts"] == ["b.example"]
    assert await office.manager.status("POST", "/secrets", new) == 409
    for host in ("*", "*.com", "a.*.example", "", "a b", "*.0.0.1"):
        assert await office.manager.status("PATCH", path, {"hosts": [host], "value": VALUE}) == 422, host

    await office.manager.delete(path)
    assert await office.manager.items("/secrets") == []


def test_only_usable_names_are_filled_in():
    keyring = Keyring({"CRM": VALUE, "BANK": "other-value"}, frozenset(["CRM"]))

    assert keyring.fill("Bearer {{secret:CRM}} {{ secret: crm }}") == f"Bearer {VALUE} {VALUE}"
    with pytest.raises(Invalid, match="Those that may: CRM"):
        keyring.fill("{{secret:BANK}}")
    assert VALUE not in repr(keyring)


ECHOES = (
    str,
    quote,
    quote_plus,
    html.escape,
    lambda text: quote(quote(text, safe="")),
    lambda text: json.dumps(text)[1:-1].replace("/", "\\/"),
    lambda text: json.dumps(json.dumps(text)[1:-1])[1:-1],
    lambda text: text.encode().hex(),
    lambda text: base64.b64encode(text.encode()).decode(),
    lambda text: quote(base64.b64encode(text.encode()).decode(), safe=""),
    lambda text: base64.urlsafe_b64encode(text.encode()).decode(),
)


@settings(max_examples=40)
@given(st.text("aZ7/+=&\"'< \\%-_é密", min_size=6, max_size=20), st.text("user:", max_size=5))
def test_an_echo_is_hidden_in_any_common_encoding(value, before):
    for echo in ECHOES:
        assert "[secret KEY]" in Keyring({"KEY": value}).hide(echo(f"{before}{value}!")), echo(value)
    assert Keyring({"KEY": value}).hide("nothing of it here") == "nothing of it here"
