"""An orders file: its header, its orders, and the line of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from loremaster.core.explain import Path
from loremaster.core.names import did_you_mean, fold
from loremaster.core.orders import STANDING, Order, Problem, Source
from loremaster.core.reading import Unread, read_order, read_standing
from loremaster.storage import pasted, typed, yaml
from loremaster.storage.typed import UnreadableError

HEADER = ("campaign", "faction", "turn", "password")
KEYS = (*HEADER, "format", "orders", STANDING)
FORMAT = "1"
MAX_ORDERS = 2000
_UNREAD, _BECAUSE = "unread", "because"


@dataclass(frozen=True)
class Header:
    """What binds orders to one faction's turn, since age does not say who sealed a file."""

    campaign: str
    faction: str
    turn: int
    password: str


@dataclass
class Sheet:
    text: str
    """Tidied, with its lines where they were."""
    header: Header
    _typed: typed.Typed
    _keys: Mapping[str, str]
    """Each top-level key as it was typed."""
    _paths: dict[int, Path] = field(default_factory=dict)

    def entries(self, kinds: Sequence[type[Order]]) -> list[Order | Unread]:
        numbers = count(1)

        def source(*path: str | int) -> Source:
            number = next(numbers)
            self._paths[number] = path
            return Source(number, self._typed.line(path))

        entries: list[Order | Unread] = []
        for index, entry in enumerate(self._part("orders") or ()):
            at = source(self._keys["orders"], index)
            entries.append(_as_unread(entry, at) or read_order(kinds, pasted.straighten(entry), at))
        for key, value in (self._part(STANDING) or {}).items():
            at = source(self._keys[STANDING], key)
            entries.append(_as_unread(value, at) or read_standing(kinds, key, value, at))
        return entries

    def line(self, problem: Problem) -> int:
        """The line of the field at fault, else of its order, else 0."""
        path = self._paths.get(problem.source.number, ())
        entry = self._typed.data[path[0]][path[1]] if path else None
        for key in entry if isinstance(entry, dict) else ():
            if fold(key) == fold(problem.field):
                return self._typed.line((*path, key))
        return problem.source.line

    def place(self, line: int) -> str:
        """What follows the file's name in a message."""
        return f":{line}" if line else ""

    def header_place(self, key: str) -> str:
        return self.place(self._typed.line((self._keys[key],)))

    def _part(self, key: str) -> Any:
        return self._typed.data.get(self._keys.get(key))


def read_sheet(text: str) -> Sheet:
    """Raises `UnreadableError`, whose message quotes nothing from the file."""
    typed.require_within(len(text.rstrip()))
    text = pasted.tidy(text)
    parsed = typed.parse(text)
    if not isinstance(parsed.data, dict):
        raise UnreadableError("This is not an orders file. Start from the one in your report.")
    keys: dict[str, str] = {}
    for key in parsed.data:
        if fold(key) not in KEYS or fold(key) in keys:
            hint = did_you_mean(key, set(KEYS) - set(keys))
            hint = hint or " If it is part of an order, indent it under that order."
            raise UnreadableError(f"This key does not belong here.{hint}", parsed.line((key,)))
        keys[fold(key)] = key
    values = {name: parsed.data[key] for name, key in keys.items()}
    lines = {name: parsed.line((key,)) for name, key in keys.items()}
    _check_shape(values, lines)
    campaign, faction, turn, password = (values[name].strip() for name in HEADER)
    return Sheet(text, Header(campaign, faction, int(turn), password), parsed, keys)


def write_sheet(header: Header, orders: Sequence[Order]) -> str:
    listed = [order.written() for order in orders if order.verb != STANDING]
    standing = {k: v for o in orders if o.verb == STANDING for k, v in o.written().items()}
    return yaml.dump({**vars(header), "orders": listed, STANDING: standing})


def unread_entry(unread: Unread) -> dict[str, str]:
    """What stands in for a workbook's row that is no order, so that the report can tell of it."""
    return {_UNREAD: unread.text or "a row", _BECAUSE: unread.problems[0].message[:200]}


def _as_unread(entry: object, source: Source) -> Unread | None:
    if not (isinstance(entry, dict) and entry.keys() == {_UNREAD, _BECAUSE}):
        return None
    text, reason = (" ".join(str(entry[key]).split())[:200] for key in (_UNREAD, _BECAUSE))
    return Unread(source, text, [Problem(reason, source)])


def _check_shape(values: Mapping[str, Any], lines: Mapping[str, int]) -> None:
    def require(holds: object, key: str, reason: str) -> None:
        if not holds:
            raise UnreadableError(reason, lines.get(key, 0))

    newer = "This format of orders needs a newer Loremaster."
    require(values.get("format", FORMAT) == FORMAT, "format", newer)
    for name in HEADER:
        missing = f"“{name}:” is missing or empty. Copy it from the orders.yaml in your report."
        require(isinstance(values.get(name), str), name, missing)
    turn = values["turn"].strip()
    require(turn.isdecimal() and len(turn) < 7, "turn", "“turn:” should be a whole number.")
    orders, standing = values.get("orders") or [], values.get(STANDING) or {}
    require(isinstance(orders, list), "orders", "Start each order with a dash and a space.")
    require(len(orders) <= MAX_ORDERS, "orders", f"The limit is {MAX_ORDERS} orders in a turn.")
    no_dash = "Standing orders are “name: value” lines, with no dash."
    require(isinstance(standing, dict), STANDING, no_dash)
    require(len(standing) <= MAX_ORDERS, STANDING, f"The limit is {MAX_ORDERS} orders in a turn.")
