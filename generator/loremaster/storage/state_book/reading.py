"""From a workbook's rows to a state, or to every fault in them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from loremaster.core.colours import fresh_colour
from loremaster.core.dice import Dice
from loremaster.core.explain import explain
from loremaster.core.model import Position
from loremaster.core.names import did_you_mean, fold, is_reserved, slug
from loremaster.core.workbook import Entry
from loremaster.storage.numbers import validate_bounded
from loremaster.storage.spreadsheets.cells import complaint, is_total, tidy
from loremaster.storage.state_book.cells import Cells, unescaped
from loremaster.storage.state_book.game import ABOUT, SEE, Game
from loremaster.storage.state_book.grid import MOST_FAULTS, Grid, Line
from loremaster.storage.state_book.layout import (
    CHOICES,
    FACTIONS,
    GAME,
    GUIDE,
    ID,
    PARENT,
    Layout,
    Page,
    Slot,
)
from loremaster.storage.state_book.register import Register


def read_state(grid: Grid, layout: Layout, game: Game, turn: int, dice: Dice) -> Position:
    """Raises `LoremasterError` with every fault, by sheet and row."""
    return _Reading(grid, layout, game, dice).state(turn)


class _Reading:
    def __init__(self, grid: Grid, layout: Layout, game: Game, dice: Dice) -> None:
        self.grid, self.layout, self.game, self.dice = grid, layout, game, dice
        self.entries: dict[str, list[Entry]] = {page.title: [] for page in layout.pages}
        self.lines: dict[Entry, Line] = {}
        self.registers = {path: Register(page, []) for path, page in layout.keyed.items()}
        self.cells = Cells(self.registers)

    def state(self, turn: int) -> Position:
        grid, layout = self.grid, self.layout
        grid.account_for([GUIDE, GAME, CHOICES, *self.entries])
        # Everything is named first, since any row may refer to any other.
        for page in layout.pages:
            self._enter(page)
        self._fill_all()
        data = {**self._settings(), "turn": turn}
        self._colour_factions()
        if layout.book.settle:
            layout.book.settle(self.entries, turn)
        for page in layout.pages:
            for entry in self.entries[page.title]:
                self._check(page, entry)
        grid.require_sound()
        state = self._assemble(data)
        if layout.book.finish:
            layout.book.finish(state, self.entries)
        return state

    def _enter(self, page: Page) -> None:
        needed = [name for name in page.columns if self._is_needed(page, name)]
        entries = self.entries[page.title]
        for line in self.grid.rows(page.title, page.columns, needed):
            if self._is_total(page, line):
                continue
            entry = Entry(new=ID not in line.cells, faults=dict(line.spoilt))
            self.lines[entry] = line
            entries.append(entry)
            if page.parent:
                entry.parent = self._parent(page, page.parent, entry)
            for name in ("name", page.sheet.hidden):
                if name in page.slots:
                    self._read(entry, page.slots[name])
        self.grid.counts[page.title] = len(entries)
        if page.shape == "keyed":
            self._give_ids(page, entries)
        self._find_repeats(page, entries)
        for entry in entries if page.shape == "keyed" else ():
            # A row that repeats another would make every mention of either a fault.
            if ID not in entry.faults or not self._named(page, entry.values.get("name", entry.id)):
                self.registers[page.sheet.path].add(entry)

    def _named(self, page: Page, text: str) -> bool:
        return bool(self.registers[page.sheet.path].matches(text))

    def _is_total(self, page: Page, line: Line) -> bool:
        if ID in line.cells and not page.sheet.key:
            return False
        if not is_total(list(line.cells.values())):
            return False
        return not (page.parent and self._named(page.parent, line.cells.get(PARENT, "")))

    def _is_needed(self, page: Page, name: str) -> bool:
        if name in (PARENT, ID):
            return name == PARENT or bool(page.sheet.key)
        return page.slots[name].info.is_required() and not page.slots[name].column.empty

    def _parent(self, page: Page, above: Page, entry: Entry) -> Entry | None:
        text = tidy(self.lines[entry].cells.get(PARENT, ""))
        if not text or PARENT in entry.faults:
            return None
        register, column = self.registers[above.sheet.path], page.columns[PARENT]
        try:
            name = column.read(unescaped(text))
            if above.sheet.key and not register.matches(name):
                implied = Entry(self._key(above, name), new=True)
                self.entries[above.title].append(implied)
                register.add(implied)
            return register.find(name)
        except ValueError as error:
            entry.fault(PARENT, complaint(column.heading, text, str(error)))
            return None

    def _key(self, page: Page, text: str) -> Any:
        assert page.key
        for spelling in (text, text.lower()):
            try:
                if not is_reserved(spelling) or page.parent:
                    return page.key.validate_python(spelling)
            except ValidationError:
                continue
        raise ValueError(f"cannot be used as an id. Try “{slug(text)}”")

    def _give_ids(self, page: Page, entries: list[Entry]) -> None:
        column = page.columns[ID]
        for entry in entries:
            if text := tidy(self.lines[entry].cells.get(ID, "")):
                try:
                    name, register = column.read(unescaped(text)), self.registers.get(column.refers)
                    entry.id = register.find(name).id if register else self._key(page, name)
                except ValueError as error:
                    entry.fault(ID, complaint(column.heading, text, str(error)))
        taken, prefix = {entry.id for entry in entries}, page.sheet.secret_ids
        public_first = sorted(entries, key=lambda each: bool(each.values.get(page.sheet.hidden)))
        for count, entry in enumerate(public_first):
            if entry.id == "":
                if prefix is None:
                    entry.id = slug(entry.values.get("name") or page.noun, taken)
                else:
                    entry.id = prefix + self.dice.token("workbook id", page.title, count=count)
                taken.add(entry.id)

    def _find_repeats(self, page: Page, entries: list[Entry]) -> None:
        seen: dict[object, Entry] = {}
        for entry in entries if page.shape in ("keyed", "more") else ():
            name = entry.values.get("name")
            mark: tuple[object, ...] = (entry.parent, entry.id)
            if page.parent and not entry.parent:
                continue
            if entry.new and name and page.sheet.secret_ids is None and page.shape == "keyed":
                mark = (entry.parent, ID, fold(name))
            first = seen.setdefault(mark, entry)
            if first is entry:
                continue
            row = self.lines[first].number
            if page.shape == "more" or page.sheet.key:
                noun = page.parent.noun if page.shape == "more" and page.parent else page.noun
                entry.fault(ID, f"row {row} is for the same {noun}. Keep one of them.")
            elif entry.new:
                entry.fault(ID, f"row {row} has “{name}” too. If both are meant, give each an id.")
            else:
                entry.fault(ID, f"row {row} has the id “{entry.id}” too. Empty one of them.")

    def _fill_all(self) -> None:
        """Looking for the nearest name is slow, so this stops once no more faults would show."""
        faulty: list[Entry] = []
        for page in self.layout.pages:
            for entry in self.entries[page.title]:
                self._fill(page, entry)
                if entry in self.lines and any(entry.faults.values()):
                    faulty.append(entry)
                if len(faulty) > MOST_FAULTS:
                    for each in faulty:
                        self._report(each)
                    self.grid.require_sound()

    def _report(self, entry: Entry) -> None:
        for sentence in filter(None, entry.faults.values()):
            self.grid.fault(self.lines[entry].sheet, self.lines[entry].number, sentence)

    def _fill(self, page: Page, entry: Entry) -> None:
        if entry in self.lines:
            # References come last, so that the rest of the row can tell namesakes apart.
            for slot in sorted(page.slots.values(), key=lambda slot: bool(slot.column.refers)):
                self._read(entry, slot)

    def _read(self, entry: Entry, slot: Slot) -> None:
        text = self.lines[entry].cells.get(slot.name)
        if text is None or slot.name in entry.faults or slot.name in entry.values:
            return
        if text.startswith(SEE) and (long := self.game.others.pop(fold(text[len(SEE) :]), None)):
            text = long.cells["value"]
        near = [value for value in entry.values.values() if isinstance(value, str)]
        near += [entry.parent.id] if entry.parent else []
        try:
            entry.values[slot.name] = self.cells.read(slot, text, near)
        except ValueError as error:
            entry.fault(slot.name, str(error))

    def _settings(self) -> dict[str, Any]:
        slots = {fold(slot.column.heading): slot for slot in self.layout.settings.values()}
        data = {}
        for name, line in self.game.others.items():
            setting = line.cells.get("setting", "")
            try:
                if name in slots:
                    data[slots[name].name] = self.cells.read(slots[name], line.cells["value"])
                elif not setting.startswith("long "):
                    hint = did_you_mean(setting, [*ABOUT, *(s.name for s in slots.values())])
                    raise ValueError(f"there is no setting “{setting}”.{hint}")
            except ValueError as error:
                self.grid.fault(line.sheet, line.number, str(error))
        return data

    def _colour_factions(self) -> None:
        page = self.layout.keyed[FACTIONS]
        factions = self.entries[page.title]
        if not factions:
            self.grid.fault("", 0, f"a sheet called {page.title} must list at least one.")
        used = [entry.values["colour"] for entry in factions if "colour" in entry.values]
        for entry in factions:
            if "colour" not in entry.values:
                entry.values["colour"] = fresh_colour(used)
                used.append(entry.values["colour"])

    def _check(self, page: Page, entry: Entry) -> None:
        line = self.lines.get(entry)
        if line is None:
            return
        for name, column in page.columns.items():
            if self._is_needed(page, name) and name not in (*line.cells, *entry.values):
                entry.fault(name, f"the {column.heading} is missing.")
        if not entry.faults:
            try:
                page.model.model_validate(entry.values)
            except ValidationError as error:
                # What other sheets hold is not here yet.
                for index, (path, sentence) in enumerate(explain(error, page.model)):
                    if not path or path[0] in page.slots:
                        entry.fault(str(index), sentence)
        self._report(entry)

    def _assemble(self, data: dict[str, Any]) -> Position:
        made: dict[Entry | None, dict[str, Any]] = {None: data}
        paths: dict[Entry | None, tuple[object, ...]] = {None: ()}
        owners: dict[Page | None, list[Entry | None]] = defaultdict(list, {None: [None]})
        for page in self.layout.pages:
            if page.shape in ("keyed", "listed"):
                for owner in owners[page.parent]:
                    home, name = _home(page, made[owner])
                    home[name] = (dict if page.shape == "keyed" else list)(home.get(name, ()))
            for entry in self.entries[page.title] if page.shape != "own" else ():
                made[entry] = dict(entry.values)
                place = _put(page, made[entry.parent], entry, made[entry])
                paths[entry] = (*paths[entry.parent], *place)
                owners[page].append(entry)
        try:
            return validate_bounded(self.layout.model, data)
        except ValidationError as error:
            lines = {path: self.lines[e] for e, path in paths.items() if e and e in self.lines}
            self._blame(error, self.layout.model, lines)
            raise

    def _blame(
        self,
        error: ValidationError,
        model: type[BaseModel],
        lines: Mapping[tuple[object, ...], Line],
    ) -> None:
        for path, sentence in explain(error, model):
            holders = (lines.get(path[:end]) for end in range(len(path), 0, -1))
            line = next(filter(None, holders), Line("", 0, {}))
            self.grid.fault(line.sheet, line.number, sentence)
        self.grid.require_sound()


def _home(page: Page, owner: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The data that holds a sheet's rows, and their field in it."""
    top, _, part = page.holder.partition(".")
    if not part:
        return owner, top
    owner[top] = dict(owner.get(top, {}))
    return owner[top], part


def _put(page: Page, owner: dict[str, Any], entry: Entry, row: object) -> tuple[object, ...]:
    """Puts a row into its parent's data, and returns its path from there."""
    home, name = _home(page, owner)
    if page.shape == "keyed":
        home[name][entry.id] = row
        return *page.holder.split("."), entry.id
    if page.shape == "listed":
        home[name].append(row)
        return *page.holder.split("."), len(home[name]) - 1
    owner.update({page.holder: row} if page.holder else entry.values)
    return (page.holder or ID,)
