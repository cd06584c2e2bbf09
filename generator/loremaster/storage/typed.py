"""YAML that people type: read within limits, with every value as text and every line known.

No message from here quotes the file, which may be secret.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from loremaster.core.errors import LoremasterError
from loremaster.core.explain import Fault, Path, explain
from loremaster.storage.numbers import validate_bounded
from loremaster.storage.text import decode, size_of

MAX_BYTES = 256 * 1024
MAX_DEPTH = 12
TAB_WIDTHS = (2, 4, 8)

M = TypeVar("M", bound=BaseModel)


class Limits(NamedTuple):
    size: int
    values: int
    """Keys, values and lists. The parser's time goes by these, more than by bytes."""


BY_HAND = Limits(MAX_BYTES, 25_000)
GENERATED = Limits(8 * 2**20, 1_000_000)
"""For a file that the engine wrote and a GM may have edited."""

_NO_BREAK = " The file has no-break spaces, as pasted text may. Type plain spaces in their place."
_INDENT = (
    "This line does not line up with the ones above it. The lines of one item start in the "
    "same column, and chat programs often remove leading spaces."
)
_QUOTE = "Put a name in double quotes if it starts with a symbol, or has a colon or brackets."
_ALIAS = f"YAML anchors, aliases and tags (&, * and !) are not allowed. {_QUOTE}"
_COLON = (
    "There is a colon out of place. Check that this line lines up with its neighbours, and that "
    f"the line above has a space after its colon. {_QUOTE}"
)
# What the parser says, and what that usually means.
_CAUSES = (
    ("mapping values are not allowed", _COLON),
    ("could not find expected ':'", "A colon is missing, or the space after it."),
    ("quoted scalar", "A quotation mark is opened and never closed, or holds a stray backslash."),
    ("flow", f"A bracket is opened and never closed, or a comma is missing. {_QUOTE}"),
    ("alias", _ALIAS),
    ("anchor", _ALIAS),
    ("block", _INDENT),
    ("document start", _INDENT),
)


class UnreadableError(LoremasterError):
    def __init__(self, reason: str, line: int = 0) -> None:
        super().__init__(f"line {line}: {reason}" if line else reason)
        self.reason = reason
        self.line = line


class _OverLimitError(UnreadableError):
    """No other width of tab would help."""


@dataclass
class Typed:
    data: Any = None
    """Dictionaries, lists and strings, with None for a value left empty."""
    lines: dict[Path, int] = field(default_factory=dict)

    def line(self, path: Path) -> int:
        """Of the value at `path`, or else of the nearest thing that holds it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def locate(self, name: str, faults: Iterable[Fault]) -> str:
        return "\n".join(f"{name}:{self.line(each.path)}: {each.message}" for each in faults)


def require_within(size: int, limits: Limits = BY_HAND) -> None:
    if size > limits.size:
        raise UnreadableError(f"The file is larger than the limit of {size_of(limits.size)}.")


def parse(text: str, limits: Limits = BY_HAND) -> Typed:
    require_within(len(text.encode(errors="replace")), limits)
    if "\t" not in text:
        return _parse(text, limits)
    # YAML forbids tabs, and the width that the writer saw is the one at which the lines line up.
    errors = []
    for spaced in dict.fromkeys(_without_tabs(text, width) for width in TAB_WIDTHS):
        try:
            return _parse(spaced, limits)
        except _OverLimitError:
            raise
        except UnreadableError as error:
            errors.append(error)
    furthest = max(errors, key=lambda error: error.line)
    raise UnreadableError(f"{furthest.reason} Indent with spaces, not tabs.", furthest.line)


def parse_file(name: str, data: bytes, limits: Limits = BY_HAND) -> Typed:
    """As `parse`, with errors that name the file."""
    text = ""
    try:
        require_within(len(data) // 4, limits)  # UTF-32 takes four bytes for each letter
        return parse(text := decode(data), limits)
    except UnreadableError as error:
        hint = _NO_BREAK if re.search(r"(?m)(^[ -]*|:)\xa0", text) else ""
        raise LoremasterError(f"{name}:{error.line or 1}: {error.reason}{hint}") from None
    except LoremasterError as error:
        raise LoremasterError(f"{name}: {error}") from None


def validate(name: str, typed: Typed, model: type[M]) -> M:
    try:
        return validate_bounded(model, typed.data or {})
    except ValidationError as error:
        raise LoremasterError(typed.locate(name, explain(error, model))) from None


def _without_tabs(text: str, width: int) -> str:
    indented = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), text)
    return indented.replace("\t", " ")


def _parse(text: str, limits: Limits) -> Typed:
    typed = Typed()
    # A fresh parser each time: a %YAML line would stick to a reused one.
    stream = _checked(YAML(typ="base", pure=True).parse(text), limits.values)
    try:
        for event in stream:
            if isinstance(event, events.NodeEvent):
                value = _node(event, stream, (), typed.lines)
                if value is not None and typed.data is not None:
                    raise UnreadableError("The file holds two documents: remove “---”.", _at(event))
                typed.data = typed.data if value is None else value
    except MarkedYAMLError as error:
        said = f"{error.context} {error.problem}"
        reason = next((cause for sign, cause in _CAUSES if sign in said), _QUOTE)
        opened = reason.startswith("A ") and error.context_mark
        mark = error.context_mark if opened else error.problem_mark or error.context_mark
        raise UnreadableError(reason, mark.line + 1 if mark else 0) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise UnreadableError("There is an invisible control character.", line) from None
    except (AssertionError, ValueError, OverflowError):
        raise UnreadableError("There is a %YAML line or an escape that is not valid.") from None
    return typed


def _checked(stream: Iterable[Any], most: int) -> Iterator[Any]:
    count = 0
    for event in stream:
        count += isinstance(event, events.NodeEvent | events.DocumentStartEvent)
        if count > most:
            raise _OverLimitError(f"The limit is {most:,} keys and values in a file.", _at(event))
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise UnreadableError(_ALIAS, _at(event))
        yield event


def _node(event: Any, stream: Iterator[Any], path: Path, lines: dict[Path, int]) -> Any:
    lines.setdefault(path, _at(event))
    if isinstance(event, events.ScalarEvent):
        return _scalar(event)
    if len(path) >= MAX_DEPTH:
        raise _OverLimitError(f"Items are nested more than {MAX_DEPTH} deep.", _at(event))
    if isinstance(event, events.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(item := next(stream), events.SequenceEndEvent):
            items.append(_node(item, stream, (*path, len(items)), lines))
        return items
    mapping: dict[str, Any] = {}
    while not isinstance(key := next(stream), events.MappingEndEvent):
        if not isinstance(key, events.ScalarEvent):
            raise UnreadableError(_QUOTE, _at(key))
        name = _scalar(key) or ""
        if name in mapping:
            raise UnreadableError(
                f"This repeats the key on line {lines[(*path, name)]}. Remove one, or start a "
                "new item with a dash.",
                _at(key),
            )
        lines[(*path, name)] = _at(key)
        mapping[name] = _node(next(stream), stream, (*path, name), lines)
    return mapping


def _scalar(event: Any) -> str | None:
    if not event.style and event.value in ("", "~", "null"):
        return None
    # JSON writes an emoji as two escapes; half of such a pair raises a ValueError.
    return str(event.value).encode("utf-16", "surrogatepass").decode("utf-16")


def _at(event: Any) -> int:
    return int(event.start_mark.line) + 1
