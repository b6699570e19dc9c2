"""Compares what a scan found with what the mirror has."""

from collections.abc import Mapping
from dataclasses import dataclass

from staffroom_desktop.engine.mirror.scan import Found, Listing, Scope
from staffroom_desktop.engine.mirror.store import Known
from staffroom_shared.files.paths import parents


@dataclass(frozen=True)
class Plan:
    to_read: dict[str, Found]
    gone: set[str]
    """In the mirror, and not to stay there."""
    withdrawn: set[str]
    """The part of `gone` that is now left out on purpose."""


def to_read(listing: Listing, manifest: Mapping[str, str], known: Mapping[str, Known]) -> dict[str, Found]:
    return {
        path: found
        for path, found in listing.files.items()
        if known.get(path) != (found.local, found.stamp, manifest.get(path))
    }


def plan(listing: Listing, scope: Scope, manifest: Mapping[str, str], known: Mapping[str, Known]) -> Plan:
    gone, withdrawn = set(), set()
    for path in manifest:
        if path in scope and path not in listing.files:
            cause = next(filter(None, map(listing.left_out.get, [*parents(path), path])), None)
            # What cannot be seen may well be there.
            if cause is None or not cause.is_problem:
                gone.add(path)
            if cause and cause.reason in ("ignored", "credential"):
                withdrawn.add(path)
    return Plan(to_read(listing, manifest, known), gone, withdrawn)
