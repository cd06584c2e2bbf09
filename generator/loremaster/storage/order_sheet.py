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

        entries = [
            read_order(kinds, pasted.straighten(entry), source(self._keys["orders"], index))
            for index, entry in enumerate(self._part("orders") or ())
        ]
        entries += [
            read_standing(kinds, key, value, source(self._keys[STANDING], key))
            for key, value in (self._part(STANDING) or {}).items()
        ]
        return entries

    def line(self, problem: Problem) -> int:
        """The line of the field at fault, else of its order, else 0."""
        path = self._paths.get(problem.source.number, ())
        for each, line in self._typed.lines.items():
            if path and each[:-1] == path and fold(str(each[-1])) == fold(problem.field):
                return line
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
