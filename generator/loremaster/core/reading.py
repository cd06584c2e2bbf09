"""Turning what a player wrote into orders. A bad order is set aside, and the rest stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from loremaster.core.explain import explain, typed_names
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.core.orders import STANDING, Order, Problem, Source

MOST_FIELDS = 100


@dataclass(frozen=True)
class Unread:
    """An entry that is no order."""

    source: Source
    text: str
    problems: Sequence[Problem]


def read_order(kinds: Sequence[type[Order]], entry: object, source: Source) -> Order | Unread:
    """Read one item of the `orders:` list."""
    verbs = {fold(kind.verb): kind for kind in kinds if kind.verb != STANDING}
    if not isinstance(entry, Mapping) or not entry:
        return _unread(
            entry, source, "An order is a verb, a colon and a space, then what it applies to."
        )
    named = [verbs[fold(str(key))] for key in entry if fold(str(key)) in verbs]
    if not named:
        first = str(next(iter(entry)))
        known = sorted(kind.verb for kind in verbs.values())
        hint = did_you_mean(first, known) or f" The orders are {listing(known)}."
        return _unread(entry, source, f"There is no order “{first[:60]}”.{hint}")
    for kind in named:
        if all(other.verb in typed_names(kind) for other in named):
            return _validate(kind, entry, source)
    both = listing([f"“{kind.verb}”" for kind in named])
    return _unread(entry, source, f"{both} are separate orders: start each with a dash.")


def read_standing(
    kinds: Sequence[type[Order]], key: str, value: object, source: Source
) -> Order | Unread:
    """Read one line of the `standing:` block. Each is an order, so that each fails alone."""
    for kind in kinds:
        if kind.verb == STANDING:
            return _validate(kind, {key: value}, source)
    return _unread({key: value}, source, "This game has no standing orders.")


def _validate(kind: type[Order], entry: Mapping[str, object], source: Source) -> Order | Unread:
    if len(entry) > MOST_FIELDS:
        return _unread(entry, source, f"This order has over {MOST_FIELDS} fields, the limit.")
    spelling = {fold(name): name for name in typed_names(kind)}
    fields: dict[str, object] = {}
    for key, value in entry.items():
        name = spelling.get(fold(str(key)), str(key))
        if name in fields:
            return _unread(entry, source, f"“{name}” is given twice in this order.")
        fields[name] = value
    if "source" in fields:
        return _unread(entry, source, "“source” is not known here.")
    try:
        return kind.model_validate({**fields, "source": source})
    except ValidationError as error:
        problems = [
            Problem(fault.message, source, str(fault.path[0]) if fault.path else "")
            for fault in explain(error, kind)
        ]
        return Unread(source, _quote(entry), problems)


def _unread(entry: object, source: Source, message: str) -> Unread:
    return Unread(source, _quote(entry), [Problem(message, source)])


def _quote(entry: object) -> str:
    if isinstance(entry, Mapping):
        return "; ".join(f"{key}: {_quote(value)}" for key, value in entry.items())[:200]
    if isinstance(entry, list):
        return ", ".join(map(_quote, entry))[:200]
    return str(entry)[:200]
