import pytest

from staffroom_shared.agent.ending import ending_of
from staffroom_shared.wire.transcript import Cause, Outcome, Replied


@pytest.mark.parametrize(
    "text",
    [
        "HEARTBEAT_OK",
        "NO_REPLY",
        "",
        " **HEARTBEAT_OK**\n",
        "`HEARTBEAT_OK`.",
        "HEARTBEAT\\_OK",
        "```\nNO_REPLY\n```",
        "I checked the queue and the inbox. Nothing is new.\n\n**HEARTBEAT_OK**",
        "All three sites are up. HEARTBEAT_OK ✅",
        "一切正常。HEARTBEAT_OK",
        "HEARTBEAT_OK - nothing needs attention.",
    ],
)
def test_a_wake_up_ends_quietly_as_models_write_it(text):
    for cause in (Cause.TRIGGER, Cause.HEARTBEAT):
        assert ending_of(Replied(text=text), cause).outcome == Outcome.QUIET


@pytest.mark.parametrize(
    "text",
    [
        "The disk is full, so I will not say HEARTBEAT_OK",
        "HEARTBEAT_OK. The invoice from Acme is overdue.",
        "HEARTBEAT_OK, nothing new, but the disk is nearly full.",
        "The mail came from no_reply@example.com",
        "The supplier's status: no reply.",
        "OK",
    ],
)
def test_news_is_never_swallowed(text):
    assert ending_of(Replied(text=text), Cause.TRIGGER).outcome == Outcome.ANSWERED


def test_a_person_who_asks_for_the_word_gets_it():
    assert ending_of(Replied(text="HEARTBEAT_OK"), Cause.CHAT).outcome == Outcome.ANSWERED
