"""A page's accessibility tree in few words: its text, with a ref on whatever can be used."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin

Node = str | dict[str, Any]

_CONTROLS = {
    *("button", "checkbox", "combobox", "link", "listbox", "menuitem", "menuitemcheckbox", "menuitemradio"),
    *("option", "radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem"),
}
_CELLS = {"cell", "gridcell", "columnheader", "rowheader"}
_INLINE = {"code", "emphasis", "strong", "mark", "time", "superscript", "subscript", "deletion", "insertion", *_CELLS}
_STATES = ("checked", "selected", "pressed", "expanded", "disabled")
_MAX_ADDRESS_CHARS = 300
_MAX_OPTIONS = 300


@dataclass
class Outline:
    text: str = ""
    dialog: str = ""
    """What an open dialog says. It covers the page, wherever in it that stands."""
    controls: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By ref."""

    @classmethod
    def of(cls, nodes: list[Node], base_url: str) -> "Outline":
        outline = cls()
        outline.text = _tidy("".join(outline._write(node, base_url) for node in nodes))
        return outline

    def name_of(self, ref: str) -> str:
        control = self.controls[ref]
        return f"{_kind(control)} “{_label(control)}”"

    def _write(self, node: Node, base_url: str) -> str:
        if isinstance(node, str):
            return f" {node} "
        role, children = node.get("role"), node.get("children", ())
        base_url = _absolute(base_url, node.get("baseURI", ""))
        if "ref" in node and (role in _CONTROLS or node.get("cursor") == "pointer"):
            return self._control(node, base_url)
        inner = "".join(self._write(child, base_url) for child in children)
        text = f" {node.get('text', '')} {inner}" if inner or "text" in node else f" {node.get('name', '')} "
        if role in ("dialog", "alertdialog"):
            self.dialog = _tidy(text)
        if role == "row":
            return f"\n| {' '.join(text.split())}\n"
        if role in _CELLS:
            return f"{text} |"
        if role == "img":
            return f" (image: {node['name']}) " if node.get("name") else ""
        if role == "heading":
            return f"\n{'#' * min(node.get('level', 2), 6)} {' '.join(text.split())}\n"
        return text if role in _INLINE else f"\n{text}\n"

    def _control(self, node: dict[str, Any], base_url: str) -> str:
        """Controls can hold controls, as a card holds its buttons."""
        self.controls[node["ref"]] = node
        children = node.get("children", ())
        options = [child for child in children if _is_plain_option(child)]
        inner = "".join(self._write(child, base_url) for child in children if not _is_plain_option(child))
        name = node.get("name") or node.get("placeholder") or ""
        facts = [node["ref"], _kind(node), name]
        if "text" in node:
            facts.append(f"= {node['text']}" if node["role"] in _CONTROLS - {"link", "button"} else node["text"])
        if options:
            listed = (option.get("name", "") + "*" * option.get("selected", False) for option in options[:_MAX_OPTIONS])
            facts.append(f"({' / '.join(listed)})")
        facts += [f"({state})" for state in _STATES if node.get(state)]
        if " ".join(inner.split()) not in name:
            facts.append(inner.strip() if "[" in inner else " ".join(inner.split()))
        url = _absolute(base_url, node["url"]) if not node.get("url", "#").startswith("#") else ""
        if url.startswith("http") and len(url) <= _MAX_ADDRESS_CHARS:
            facts.append(url)
        return f" [{' '.join(filter(None, facts))}] "


def _is_plain_option(node: Node) -> bool:
    """Those of a drop-down list cannot be clicked."""
    return isinstance(node, dict) and node.get("role") == "option" and "ref" not in node


def _kind(node: dict[str, Any]) -> str:
    return "clickable" if node["role"] == "generic" else str(node["role"])


def _label(node: dict[str, Any]) -> str:
    return " ".join((node.get("name") or node.get("placeholder") or " ".join(_words(node))).split())[:200]


def _words(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
        return
    yield node.get("name") or node.get("text", "")
    for child in node.get("children", ()):
        yield from _words(child)


def _absolute(base_url: str, url: str) -> str:
    with suppress(ValueError):
        return urljoin(base_url, url).replace(" ", "%20")
    return ""


def _tidy(text: str) -> str:
    return "\n".join(" ".join(words) for line in text.split("\n") if (words := line.split()))
