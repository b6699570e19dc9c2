"""What a provider's refusal means: for the person, and for whoever decides on another try."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx2

from staffroom_shared.llm.model import ModelError, well_formed

_TOO_LONG = re.compile(
    r"context[ _-]?(length|window|size|limit)|(prompt|input|request|messages?)( is| was)? too (long|large)"
    r"|(input|prompt) (token count|length|tokens).{0,40}exceed|prompt exceeds|exceeded model token limit"
    r"|range of input length|maximum model length"
    r"|prompt ?超长|超[过出].{0,12}上下文|输入.{0,8}(过长|超[过出长])",
    re.IGNORECASE,
)
_SPENT = re.compile(
    r"insufficient[ _](quota|balance|credit|funds)|credit balance|out of credit|credits? (is |are )?(spent|exhausted)"
    r"|key limit exceeded|arrearage|overdue|余额不足|欠费",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"API[ _]key[ _](not valid|invalid|expired)", re.IGNORECASE)
_RETRY_DELAY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")
_LONGEST_WAIT = 24 * 3600


def refusal(status: int, body: object, headers: Mapping[str, str], key: str) -> ModelError:
    whole = str(body)[:4000]
    said = well_formed(_message(body).replace(key, "…") if len(key) >= 8 else _message(body))[:300]
    if status == 402 or (status < 500 and _SPENT.search(whole)):
        return ModelError("model_credit", f"The model's account is out of credit: {said}", of_key=True)
    if status in (401, 403) or _BAD_KEY.search(whole):
        text = "The model's provider refused the key. An admin can replace it in Models."
        return ModelError("model_key", text, of_key=True)
    if status == 413 or (status != 429 and _TOO_LONG.search(whole)):
        return ModelError("context_full", f"This does not fit in the model's context: {said}")
    if status in (408, 409, 429) or status >= 500:
        text = f"The model's provider is busy or failing: {said}"
        return ModelError("model_busy", text, transient=True, of_key=status == 429, wait=_wait(headers, whole))
    return ModelError("model_refused", f"The model's provider refused the request ({status}): {said}")


async def refusal_in(response: httpx2.Response, key: str) -> ModelError:
    await response.aread()
    body: object = response.text
    with suppress(ValueError, RecursionError):
        body = json.loads(response.text)
    return refusal(response.status_code, body, response.headers, key)


def unreachable(cause: BaseException | None) -> ModelError:
    why = f" ({cause})" if str(cause or "") else ""
    text = f"The model could not be reached{why}. Check that it is running and that its address is right."
    return ModelError("model_unreachable", text, transient=True)


def silent() -> ModelError:
    return ModelError("model_silent", "The model stopped answering. Send your message again.", billed=True)


def broke_off() -> ModelError:
    return ModelError("model_broke_off", "The model's answer broke off.", transient=True, billed=True)


def garbled() -> ModelError:
    return ModelError("model_garbled", "The model's address does not answer as that provider's API does.")


def _message(body: object) -> str:
    match body:
        case {"error": inner} | {"message": inner} | [inner]:
            return _message(inner)
    return str(body)


def _wait(headers: Mapping[str, str], body: str) -> float | None:
    """Retry-After is seconds or a date. Azure gives milliseconds too, and Gemini says it in the body."""
    asked = headers.get("retry-after", "")
    seconds = None
    with suppress(ValueError, OverflowError):
        if milliseconds := headers.get("retry-after-ms"):
            seconds = float(milliseconds) / 1000
        elif asked:
            seconds = parsedate_to_datetime(asked).timestamp() - time.time() if "," in asked else float(asked)
        elif delay := _RETRY_DELAY.search(body):
            seconds = float(delay[1])
    return None if seconds is None else min(max(0, seconds), _LONGEST_WAIT)
