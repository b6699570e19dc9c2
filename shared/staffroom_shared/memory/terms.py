"""Text as search terms: the stems of words, and for Chinese and Japanese each character and each pair of neighbours."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from operator import add

import Stemmer  # type: ignore[import-not-found]

MAX_QUERY_TERMS = 24
MAX_QUERY_CHARS = 4_000
MAX_WORD_CHARS = 64

_UNSPACED = r"\u0e00-\u0e7f\u3041-\u30fa\u30fc\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\U00020000-\U0003134f"
_RUN = re.compile(f"[{_UNSPACED}]+")
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_NAME = re.compile(r"(?<=[^.!?\s] )[A-Z]\w+|[A-Z]{2,}|(?<![A-Za-z])[A-Za-z]+\d+")
_STOPWORDS = frozenset((files(__package__) / "stopwords.txt").read_text("utf-8").split())
_PARTICLES = frozenset("的了吗呢吧啊呀嗯哦嗨是我你您他她它们么什哪这那请帮好")
_STEMMER = Stemmer.Stemmer("english", 0)


@dataclass(frozen=True)
class Query:
    text: str
    terms: tuple[str, ...]
    names: frozenset[str]
    """The terms that were written like a name or a code."""

    @classmethod
    def of_message(cls, text: str) -> "Query":
        """Only the terms that say what it is about. A long message is judged by its two ends."""
        if len(text) > MAX_QUERY_CHARS:
            text = f"{text[: MAX_QUERY_CHARS // 2]} {text[-MAX_QUERY_CHARS // 2 :]}"
        return cls._of(text, [term for word, term in _asked(text) if _is_telling(word)])

    @classmethod
    def of_search(cls, text: str) -> "Query":
        """Someone who looks for nothing but common words means them."""
        query = cls.of_message(text)
        return query if query.terms else cls._of(query.text, [term for _, term in _asked(query.text)])

    @classmethod
    def _of(cls, text: str, terms: list[str]) -> "Query":
        terms = list(dict.fromkeys(terms))
        if len(terms) > MAX_QUERY_TERMS:
            terms = terms[: MAX_QUERY_TERMS // 2] + terms[-MAX_QUERY_TERMS // 2 :]
        return cls(text, tuple(terms), frozenset(terms_of(" ".join(_NAME.findall(text))).intersection(terms)))

    @property
    def words(self) -> float:
        """About how many it has. Half of the pairs in Chinese straddle two words."""
        return sum(0.5 if _RUN.match(term) else 1 for term in self.terms)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where its terms are in a text, in order. Those that touch are joined."""
        wanted = set(self.terms)
        found = [word.span() for word in _WORD.finditer(text) if _stem(fold(word[0])) in wanted]
        for term in filter(_RUN.match, wanted):
            found += [(hit.start(), hit.start() + len(term)) for hit in re.finditer(f"(?={term})", text)]
        joined: list[tuple[int, int]] = []
        for start, end in sorted(found):
            touches = joined and start <= joined[-1][1]
            joined.append((joined[-1][0], max(end, joined.pop()[1])) if touches else (start, end))
        return joined


def terms_of(text: str) -> set[str]:
    text = fold(text)
    terms = set(map(_stem, _WORD.findall(text)))
    for run in () if text.isascii() else _RUN.findall(text):
        terms.update(run, _pairs(run))
    return terms


def fold(text: str) -> str:
    """One spelling, whatever the letter case, accents or width."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


def _asked(text: str) -> Iterator[tuple[str, str]]:
    """Each word or pair, and its term."""
    for run, word in re.findall(f"({_RUN.pattern})|({_WORD.pattern})", fold(text)):
        yield from [(word, _stem(word))] if word else ((pair, pair) for pair in _pairs(run) or [run])


def _is_telling(word: str) -> bool:
    return word not in _STOPWORDS and _PARTICLES.isdisjoint(word)


def _pairs(run: str) -> list[str]:
    return list(map(add, run, run[1:]))


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    stem: str = _STEMMER.stemWord(word[:MAX_WORD_CHARS])
    return stem
