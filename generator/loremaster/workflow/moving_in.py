"""Moving a game in from a workbook, and out to one."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.core.model import Position
from loremaster.core.names import counted, listing
from loremaster.core.workbook import Workbook
from loremaster.storage.spreadsheets.cells import as_text
from loremaster.storage.state_book.game import Game, read_game
from loremaster.storage.state_book.grid import Grid
from loremaster.storage.state_book.layout import GAME, Layout
from loremaster.storage.state_book.reading import read_state
from loremaster.storage.state_book.rows import Sheets, rows_of
from loremaster.storage.state_book.writing import as_xlsx
from loremaster.workflow.engine import Engine, default_ruleset, load_engine
from loremaster.workflow.entropy import Entropy


@dataclass(frozen=True)
class MovedIn:
    ruleset: str
    engine: Engine
    tables: dict[str, Any]
    state: Position
    notes: list[str]


def layout_of(engine: Engine) -> Layout:
    declare = getattr(engine.ruleset, "workbook", None)
    return Layout(engine.ruleset.state_model, declare(engine.rules) if declare else Workbook())


def move_in(path: Path, ruleset: str | None, turn: int | None, entropy: Entropy) -> MovedIn:
    """`ruleset` and `turn` default to the workbook's own."""
    grid = Grid.open(path)
    game = read_game(grid)
    name = (ruleset or game.ruleset or default_ruleset()).strip().lower()
    if game.ruleset not in (None, name):
        raise LoremasterError(f"{path.name} is a workbook for {game.ruleset}, not for {name}.")
    try:
        engine = load_engine(name, game.tables)
    except LoremasterError as error:
        engine = load_engine(name, {})
        for line in str(error).splitlines():
            grid.fault(GAME, 0, line.removeprefix("campaign.yaml, "))
    if turn and game.turn and turn != game.turn:
        grid.notes.append(
            f"The workbook is for turn {game.turn}, and the campaign opens at turn {turn}. "
            "Turns written in its cells, such as when work is due, were not changed."
        )
    if not (turn or game.turn):
        grid.fault("", 0, "say which turn is to be played next, with --turn.")
    layout = layout_of(engine)
    state = read_state(grid, layout, game, turn or game.turn or 1, entropy.dice("workbook"))
    read = [f"{title} {count:,}" for title, count in grid.counts.items() if count]
    notes = [*grid.notes, f"Rows read: {', '.join(read)}. Turn {state.turn} is open for orders."]
    return MovedIn(name, engine, dict(game.tables), state, notes)


def blank_workbook(ruleset: str) -> bytes:
    engine = load_engine(ruleset, {})
    layout = layout_of(engine)
    return as_xlsx(engine.ruleset.title, layout, rows_of(layout, Game(ruleset.lower()), None))


def full_workbook(engine: Engine, game: Game, state: Position) -> tuple[bytes, str | None]:
    """The file, and a warning if `init` would not make the same state from it."""
    layout = layout_of(engine)
    sheets = rows_of(layout, game, state)
    return as_xlsx(engine.ruleset.title, layout, sheets), _read_back(layout, sheets, state)


def _read_back(layout: Layout, sheets: Sheets, state: Position) -> str | None:
    texts = {title: [list(map(as_text, row)) for row in rows] for title, rows in sheets.items()}
    grid = Grid("The workbook", texts)
    try:
        again = read_state(grid, layout, read_game(grid), state.turn, Entropy().dice("workbook"))
    except LoremasterError as error:
        faults = str(error).splitlines()[:-1]
        return "\n".join([f"`init` would find {counted(len(faults), 'fault')} in it.", *faults])
    changed = [name for name, value in vars(state).items() if vars(again)[name] != value]
    return f"`init` would not read its {listing(changed)} back exactly." if changed else None
