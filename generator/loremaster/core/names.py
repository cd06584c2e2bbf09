"""Finding things by the names that people type."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")

# Letters that Unicode does not take apart into a base letter and an accent.
_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th"})
_NOT_A_LETTER = re.compile(r"[\W_]+")
# Windows refuses these as file names, whatever the extension.
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """What is compared: the text without case, accents, spacing or punctuation."""
    return _NOT_A_LETTER.sub("", _plain(text)) or text.strip()


def is_reserved(file_name: str) -> bool:
    """Whether Windows could not check out a file of this name."""
    return bool(_RESERVED.fullmatch(file_name.partition(".")[0].lower()))


def slug(text: str, taken: Container[str] = ()) -> str:
    """A new id from a name, safe as a file name and not among `taken`."""
    words = re.findall(r"[a-z0-9]+", re.sub(r"['’]", "", _plain(text)))
    base = "-".join(words)[:48].rstrip("-") or "x"
    candidate, count = base, 1
    while candidate in taken or is_reserved(candidate):
        count += 1
        candidate = f"{base}-{count}"
    return candidate


def nearest(text: str, names: Iterable[str], limit: int = 3) -> list[str]:
    """The names most like `text`, best first; none if nothing is close."""
    from rapidfuzz import fuzz

    typed = fold(text)[:80]

    def likeness(name: str) -> float:
        whole = fuzz.ratio(typed, fold(name))
        return max(whole, 75) if len(typed) > 2 and typed in fold(name) else whole

    ranked = sorted((-likeness(name), name) for name in set(names))[:limit]
    return [name for score, name in ranked if -score >= max(65, -ranked[0][0] - 15)]


def listing(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def did_you_mean(text: str, names: Iterable[str]) -> str:
    """A sentence to append to an error, with its leading space, or nothing."""
    close = nearest(text, names)
    return f" Did you mean {listing([f'“{name}”' for name in close], 'or')}?" if close else ""


class NameIndex(Generic[T]):
    """Things by their names and aliases, several of which may be the same."""

    def __init__(self) -> None:
        self._found: dict[str, list[T]] = {}
        self.names: list[str] = []
        """The names worth suggesting: no aliases."""

    def add(self, thing: T, name: str, *aliases: str) -> None:
        self.names.append(name)
        for spelling in dict.fromkeys(map(fold, (name, *aliases))):
            self._found.setdefault(spelling, []).append(thing)

    def find(self, text: str) -> Sequence[T]:
        return self._found.get(fold(text), ())
