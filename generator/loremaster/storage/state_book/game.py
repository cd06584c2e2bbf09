"""The Game sheet: the turn, the rules in play, and whatever else has no sheet of its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from loremaster.core.names import fold
from loremaster.core.workbook import Column
from loremaster.storage.spreadsheets.cells import Value, as_json, complaint, structure
from loremaster.storage.state_book.grid import Grid, Line
from loremaster.storage.state_book.layout import GAME

COLUMNS = {"setting": Column("setting"), "value": Column("value")}
LAST_TURN = 9000
ABOUT = {
    "ruleset": "The game that this workbook is for.",
    "turn": "The next turn to be played. `init --turn` overrides it.",
    "tables": "House rules, as under `tables:` in campaign.yaml.",
}
LONGEST_CELL = 16_000
"""Excel allows 32,767, and counts some characters twice."""
_MORE = "…"
SEE = "(see Game) "
"""Starts a cell whose text is too long for it, and is on this sheet instead."""


@dataclass
class Game:
    ruleset: str | None = None
    turn: int | None = None
    tables: Mapping[str, Any] = field(default_factory=dict)
    others: dict[str, Line] = field(default_factory=dict)
    """By folded name."""

    def rows(self) -> list[list[Value]]:
        tables = as_json(self.tables) if self.tables else ""
        return [
            ["ruleset", self.ruleset or ""],
            ["turn", self.turn or ""],
            *spread("tables", tables),
        ]


def spread(setting: str, value: Value) -> Iterator[list[Value]]:
    """A value that is too long for a cell goes on over several rows."""
    while isinstance(value, str) and len(value) > LONGEST_CELL:
        yield [setting, value[:LONGEST_CELL] + _MORE]
        value = _MORE + value[LONGEST_CELL:]
    yield [setting, value]


def read_game(grid: Grid) -> Game:
    lines: dict[str, Line] = {}
    for line in grid.rows(GAME, COLUMNS, ["setting"]):
        name, value = fold(line.cells.get("setting", "")), line.cells.get("value")
        if value is None:
            continue
        if first := lines.get(name):
            start = first.cells["value"]
            if not (start.endswith(_MORE) and value.startswith(_MORE)):
                grid.fault(line.sheet, line.number, f"row {first.number} has this setting too.")
                continue
            line = replace(first, cells={**first.cells, "value": start[:-1] + value[1:]})
        lines[name] = line
    game = Game(others=lines)
    if found := lines.pop("ruleset", None):
        game.ruleset = found.cells["value"].lower()
    for name, read in (("turn", _turn), ("tables", _tables)):
        if found := lines.pop(name, None):
            text = found.cells["value"]
            try:
                setattr(game, name, read(text))
            except ValueError as error:
                grid.fault(found.sheet, found.number, complaint(name, text, str(error)))
    return game


def _turn(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 0 < int(text) <= LAST_TURN):
        raise ValueError(f"should be a whole number from 1 to {LAST_TURN}")
    return int(text)


def _tables(text: str) -> Mapping[str, Any]:
    if not isinstance(tables := structure(text), dict):
        raise ValueError("should be in the form “table: {key: value}”")
    return tables
