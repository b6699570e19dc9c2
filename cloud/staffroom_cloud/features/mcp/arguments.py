"""JSON Schema from a stranger: it may fetch nothing, and may not take long to apply. Loaded on first use."""

import itertools
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

import pydantic_core
from jsonschema import Draft4Validator, Draft7Validator, Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import UnknownType, best_match
from jsonschema.protocols import Validator
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from staffroom_cloud.features.mcp.tables import Flaw

MAX_STEPS = 100_000

_NOWHERE: Registry[Any] = Registry()
_SOUND_SCHEMA = Draft7Validator(Draft7Validator.META_SCHEMA)
"""Later drafts only add to it, and checking against theirs takes several times as long."""
_SOUND_OLD_SCHEMA = Draft4Validator(Draft4Validator.META_SCHEMA)
_MISUNDERSTOOD = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_steps: ContextVar[Iterator[int]] = ContextVar("steps")

_Keyword = Callable[[Any, Any, Any, Any], Any]


@lru_cache(1024)
def flaw_in(parameters: str) -> Flaw | None:
    references: list[str] = []

    def note(part: dict[str, Any]) -> dict[str, Any]:
        references.extend(part[key] for key in ("$ref", "$dynamicRef") if isinstance(part.get(key), str))
        return part

    schema = json.loads(parameters, object_hook=note)
    try:
        if not (_SOUND_SCHEMA.is_valid(schema) or _SOUND_OLD_SCHEMA.is_valid(schema)):
            return Flaw.BAD_SCHEMA
        for reference in set(references):
            _NOWHERE.resolver_with_root(DRAFT202012.create_resource(schema)).lookup(reference)
    except Unresolvable:
        return Flaw.BAD_REFERENCE
    except _MISUNDERSTOOD:
        return Flaw.BAD_SCHEMA
    return None


def objections(parameters: str, arguments: dict[str, Any]) -> list[str]:
    """Where the schema cannot be applied, the server has the last word, as it has anyway."""
    _steps.set(itertools.count())
    with suppress(TimeoutError, Unresolvable, UnknownType, *_MISUNDERSTOOD):
        errors = [best_match([error]) for error in itertools.islice(_validator(parameters).iter_errors(arguments), 5)]
        return [f"{'.'.join(map(str, error.absolute_path)) or 'arguments'}: {error.message[-300:]}" for error in errors]
    return []


@lru_cache(256)
def _validator(parameters: str) -> Validator:
    draft = validators.validator_for(json.loads(parameters), default=Draft202012Validator)
    return _bounded(draft)(json.loads(parameters, object_hook=_tamed), registry=_NOWHERE)


def _tamed(part: dict[str, Any]) -> dict[str, Any]:
    """`$schema` would switch back to an unbounded validator, and patterns for names would reach Python's `re`."""
    dropped = ["unevaluatedProperties", "unevaluatedItems", *["$schema"] * isinstance(part.get("$schema"), str)]
    dropped += ["patternProperties", "additionalProperties"] * ("patternProperties" in part)
    return {key: value for key, value in part.items() if key not in dropped}


@cache
def _bounded(draft: type[Validator]) -> type[Validator]:
    keywords = {name: _counted(apply) for name, apply in (draft.VALIDATORS | {"pattern": _pattern}).items()}
    bounded: type[Validator] = validators.extend(draft, keywords)  # type: ignore[no-untyped-call]
    return bounded


def _counted(apply: _Keyword) -> _Keyword:
    def step(validator: Any, value: Any, instance: Any, schema: Any) -> Any:
        if next(_steps.get()) > MAX_STEPS:
            raise TimeoutError
        return apply(validator, value, instance, schema)

    return step


def _pattern(validator: Any, pattern: str, instance: object, schema: Any) -> Iterator[ValidationError]:
    if isinstance(instance, str) and (matcher := _matcher(pattern)) and not matcher.isinstance_python(instance):
        yield ValidationError(f"does not match {pattern}")


@lru_cache(256)
def _matcher(pattern: str) -> pydantic_core.SchemaValidator | None:
    """pydantic's expressions run in linear time, and have no look-around. Python's could hold the process for ever."""
    try:
        return pydantic_core.SchemaValidator(pydantic_core.core_schema.str_schema(pattern=pattern))
    except pydantic_core.SchemaError:
        return None
