"""A stored number as its format shows it. Dates are written year first, because 03/04 means two things."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    17: "mmm-yy",
    22: "yyyy-mm-dd h:mm",
    46: "[h]:mm:ss",
    48: "0.0E+0",
    **dict.fromkeys((14, 15, 16, *range(27, 32), 36, *range(50, 55), 57, 58), "yyyy-mm-dd"),
    **dict.fromkeys((18, 20, 32, 34, 55), "h:mm"),
    **dict.fromkeys((19, 21, 33, 35, 45, 47, 56), "h:mm:ss"),
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
}
"""The formats that a workbook names only by number."""

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[eE][+-]0+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[[<>=]")
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)

_Format = Callable[[float], str]


def shown(stored: str, code: str, *, from_1904: bool = False) -> str:
    try:
        return _format(code, from_1904)(float(stored))
    except (ValueError, ArithmeticError):
        return stored


def _general(number: float) -> str:
    return f"{number:.15g}"


@cache
def _format(code: str, from_1904: bool) -> _Format:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        sections.append([]) if token == ";" else sections[-1].append(token)
    letters = "".join(token for token in sections[0] if len(token) == 1).lower()
    if any(re.fullmatch(r"\[(h+|m+|s+)\]", token, re.IGNORECASE) for token in sections[0]):
        return _duration
    if set(letters) & set("ymdhs") and not set(letters.partition("s.")[0]) & set(_DIGITS):
        return _moment(letters, from_1904)
    if code.lower() in ("general", "@", "") or _CONDITION.search(code):
        return _general
    return _signed(sections)


def _signed(sections: list[list[str]]) -> _Format:
    positive, *others = [_section(tokens) for tokens in sections if "@" not in tokens] or [_general]

    def show(number: float) -> str:
        if number == 0 and len(others) > 1:
            return others[1](0)
        if number >= 0:
            return positive(number)
        text = (others[0] if others else positive)(-number)
        # Some formats mark a loss by colour alone.
        return text if others and set(text) & set("-(−▲△▼") else f"-{text}"

    return show


def _duration(days: float) -> str:
    minutes, seconds = divmod(round(abs(days) * 86400), 60)
    return f"{'-' * (days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _moment(letters: str, from_1904: bool) -> _Format:
    has_time = bool(set(letters) & set("hs"))
    date = "%Y-%m-%d" if "d" in letters or "aaa" in letters else "%Y-%m" if "y" in letters or not has_time else ""
    pattern = f"{date} {'%H:%M:%S' if 's' in letters else '%H:%M' * has_time}".strip()

    def show(days: float) -> str:
        # Excel counts a 29 February 1900 that never was.
        start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)  # noqa: DTZ001
        return (start + timedelta(seconds=round(days * 86400))).strftime(pattern)

    return show


def _section(tokens: list[str]) -> _Format:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS or token.lower() == "general"]
    if not places:
        return (lambda _: text) if (text := _literal(tokens).strip()) else _general
    start, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while end < len(tokens) and re.fullmatch(r"[,.\d]|[eE][+-]0+", tokens[end]):
        end += 1
    before, after, body = _literal(tokens[:start]), _literal(tokens[end:]), _body(tokens[start:end])
    scale = 100 ** tokens.count("%")
    return lambda number: f"{before}{body(number * scale)}{after}".strip()


def _body(tokens: list[str]) -> _Format:
    pattern = "".join(tokens)
    if fraction := re.search(r"\?/(\?+|\d+)$", pattern):
        return lambda number: _fraction(number, fraction[1])
    if scientific := re.fullmatch(r"[0#]*\.?([0#]*)[eE][+-]0+", pattern):
        return lambda number: f"{number:.{len(scientific[1])}E}"
    if plain := re.fullmatch(r"([0#?,]*?)(?:\.([0#?]*))?(,*)", pattern):
        return _decimal(plain[1], plain[2] or "", len(plain[3]))
    if tokens[-1] == ",":
        inner = _body(tokens[:-1])
        return lambda number: inner(float(round(number / 1000)))
    if "." not in tokens and "general" not in pattern.lower():
        return lambda number: _masked(number, tokens)
    return _general


def _decimal(whole: str, decimals: str, thousands: int) -> _Format:
    step, grouping = Decimal(1).scaleb(-len(decimals)), "," * ("," in whole)
    least_digits, least_decimals = whole.count("0"), decimals.count("0")

    def show(number: float) -> str:
        rounded = _EXACT.quantize(Decimal(_general(number / 1000**thousands)), step)
        left, _, right = f"{rounded:{grouping}f}".partition(".")
        right = right.rstrip("0").ljust(least_decimals, "0")
        left = "" if left == "0" and whole == "??" else left.rjust(least_digits, "0")
        return f"{left}.{right}" if right else left

    return show


def _fraction(number: float, below: str) -> str:
    if below.isdecimal():
        near = Fraction(round(number * int(below)), int(below))
    else:
        near = Fraction(number).limit_denominator(10 ** len(below) - 1)
    whole, rest = divmod(near, 1)
    return f"{whole or ''} {rest or ''}".strip() or "0"


def _masked(number: float, tokens: list[str]) -> str:
    """Such as a telephone number."""
    if not number.is_integer():
        return _general(number)
    digits, filled = list(f"{number:.0f}"), []
    for token in reversed(tokens):
        filled.append((digits.pop() if digits else token.strip("#?")) if token in _DIGITS else _literal([token]))
    return "".join(digits + filled[::-1])


def _literal(tokens: list[str]) -> str:
    def text(token: str) -> str:
        if len(token) == 1:
            return token
        if token.startswith("[$"):
            return token[2:-1].partition("-")[0]
        return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")

    return "".join(map(text, tokens))
