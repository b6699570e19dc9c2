"""A SCIM filter as SQL."""

import re

from scim2_models import InvalidFilterException
from scim2_models.path import (
    AttrPath,
    CompareOperator,
    Comparison,
    FilterNode,
    LogicalExpr,
    LogicalOperator,
    Not,
    Present,
    ValuePath,
)
from sqlalchemy import ColumnElement, and_, any_, false, func, literal, or_, select

from staffroom_cloud.features.scim.documents import as_id, folded, term
from staffroom_cloud.features.scim.tables import ScimMember, ScimResource

NAMED_BY = {"User": "userName", "Group": "displayName"}

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_WITH_A_VALUE = ("emails", "phonenumbers", "manager", "members", "roles")
_PARTS = {CompareOperator.sw: "{}%", CompareOperator.ew: "%{}", CompareOperator.co: "%{}%"}

Condition = ColumnElement[bool]


def condition(node: FilterNode, kind: str, within: str = "") -> Condition:
    match node:
        case LogicalExpr(op=op, terms=parts):
            return (and_ if op == LogicalOperator.and_ else or_)(*(condition(part, kind, within) for part in parts))
        case Not(expr=inner) if not within:
            return condition(inner, kind).is_not(True)
        case ValuePath():
            return _entry(node, kind)
        case Present(attr_path=path):
            return _like(_path(path, within), kind, "_%")
        case Comparison(attr_path=path, op=CompareOperator.eq, value=value) if _is_plain(value):
            return _equals(_path(path, within), kind, value)
        case Comparison(attr_path=path, op=CompareOperator.ne, value=value) if _is_plain(value) and not within:
            return _equals(_path(path, within), kind, value).is_not(True)
        case Comparison(attr_path=path, op=op, value=str(value)) if op in _PARTS and _is_plain(value):
            return _like(_path(path, within), kind, _PARTS[op].format(_escaped(folded(value))))
    raise _unsupported(node)


def _entry(node: ValuePath, kind: str) -> Condition:
    """One test of an entry, which may also be picked by its type."""
    name = node.attr_path.attr
    match node.val_filter:
        case LogicalExpr(op=LogicalOperator.and_, terms=(first, second)):
            for picker, test in ((first, second), (second, first)):
                if isinstance(picker, Comparison) and (str(picker.attr_path), picker.op) == ("type", "eq"):
                    return condition(test, kind, f"{name}[{picker.value}].")
        case Comparison() | Present():
            return condition(node.val_filter, kind, f"{name}.")
    raise _unsupported(node)


def _path(path: AttrPath, within: str) -> str:
    name = folded(within + ".".join(filter(None, (path.attr, path.sub_attr))))
    if name.startswith(("meta", "groups")) or _UNSTORABLE.search(name):
        raise _unsupported(path)
    return f"{name}.value" if name in _WITH_A_VALUE else name


def _equals(path: str, kind: str, value: object) -> Condition:
    if path == NAMED_BY[kind].lower():
        return ScimResource.name == folded(str(value))
    if path == "externalid":
        return ScimResource.external_id == str(value)
    if path == "id":
        return ScimResource.id == found if (found := as_id(value)) else false()
    if path == "members.value":
        return ScimResource.id.in_(select(ScimMember.group_id).where(ScimMember.member_id == as_id(value)))
    return literal(term(path, value)) == any_(ScimResource.terms)


def _like(path: str, kind: str, pattern: str) -> Condition:
    if path == NAMED_BY[kind].lower():
        return ScimResource.name.like(pattern)
    if path == "id" or path.startswith("members"):
        raise _unsupported(path)
    each = func.unnest(ScimResource.terms).column_valued()
    return select(each).where(each.like(f"{_escaped(path)}={pattern}") | each.like(_inside(path, pattern))).exists()


def _inside(path: str, pattern: str) -> str:
    """`name pr` is true of anything under `name`."""
    return f"{_escaped(path)}.%" if pattern == "_%" else ""


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_")


def _is_plain(value: object) -> bool:
    return isinstance(value, bool | int) or (isinstance(value, str) and not _UNSTORABLE.search(value))


def _unsupported(what: object) -> InvalidFilterException:
    return InvalidFilterException(detail=f"Cannot filter by {str(what)!a}.")
