"""A run that nobody asked for just now: what wakes it, and how it ends without a word."""

import re

from staffroom_shared.wire.transcript import Cause, Said

WAKE_UPS = (Cause.TRIGGER, Cause.HEARTBEAT)
FOR_THE_MODEL = "\n\n[Wake-up: "
"""What follows this in a waking message is not shown in the chat."""

_TOKEN = r"""[*_`"'“”\[(<#]*(?:HEARTBEAT\\?[_ ]OK|NO\\?_REPLY)[*_`"'“”\])>]*"""
_BREAK = r"[\n.!:;,。！：；，—–-]"
_CLOSES = re.compile(rf"(?:^|{_BREAK})[^\w\n]{{0,8}}{_TOKEN}\W{{0,12}}$", re.IGNORECASE)
_OPENS = re.compile(rf"\W{{0,8}}{_TOKEN} ?(?:{_BREAK}|\()(.{{0,120}})", re.IGNORECASE | re.DOTALL)
_NOTHING = re.compile(
    r"\W*(?:nothing|no |all (?:is |looks )?(?:clear|good|quiet|fine|well)|没有|无|一切正常)", re.IGNORECASE
)
_AND_YET = re.compile(r"\b(?:but|however|except|although)\b|但|不过", re.IGNORECASE)


def is_quiet(reply: str) -> bool:
    """Models wrap the word in markup, and narrate before it. News that comes after it is still news."""
    reply = reply.strip()
    if opened := _OPENS.fullmatch(reply):
        rest = opened[1]
        if _NOTHING.match(rest) and not _AND_YET.search(rest):
            return True
    return not reply or _CLOSES.search(reply[-80:]) is not None


def stands_alone(said: Said) -> bool:
    """Whether it needs a run to itself: it neither steers the one at work, nor is steered by what comes after it."""
    occasion = said.occasion
    return (
        occasion.cause in WAKE_UPS or occasion.remind or (occasion.cause == Cause.GROUP and FOR_THE_MODEL in said.text)
    )


def reason_of(said: Said) -> str:
    """The part of a waking message that a person is shown."""
    return said.text if said.occasion.remind else said.text.partition(FOR_THE_MODEL)[0]
