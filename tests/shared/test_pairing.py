import pytest

from staffroom_shared.wire.pairing import pairing_link, parse_pairing_link

LINK = pairing_link("https://staffroom.example.com/", "key-1_A")


@pytest.mark.parametrize("pasted", [LINK, f" {LINK}\r\n", f"<{LINK}>", f"“{LINK}”", f"{LINK[:20]}\n  {LINK[20:]}"])
def test_a_link_survives_mail_and_chat(pasted):
    assert parse_pairing_link(pasted) == ("https://staffroom.example.com", "key-1_A")


@pytest.mark.parametrize(
    "pasted", ["key-1_A", "file:///connect#key=k", "https://a.example/join#key=k", "//[/connect#key=k"]
)
def test_anything_else_is_not_one(pasted):
    assert parse_pairing_link(pasted) is None
