"""Which sheets and columns a state has, from its model and what its ruleset declares."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from loremaster.core.docstrings import field_docs
from loremaster.core.model import FOLDER, Position
from loremaster.core.names import fold
from loremaster.core.workbook import COLOUR, Column, Workbook, Worksheet

GUIDE, GAME, CHOICES = "Read me", "Game", "Choices"
FACTIONS = "factions"
ID, PARENT = "(id)", "(parent)"
"""Stand for the two columns that are no field."""
_LONGEST_TITLE = 31
_USUAL = {"owner": Column(refers=FACTIONS), "faction": Column(refers=FACTIONS)}


def bare(annotation: Any) -> Any:
    """A type without its constraints, and without None as a choice."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return bare(inner[0])
    if origin in (Union, UnionType) and len(inner) == 2 and NoneType in inner:
        return bare(inner[inner[0] is NoneType])
    return annotation


def models_in(kind: Any) -> Iterator[type[BaseModel]]:
    if _is(kind, BaseModel):
        yield kind
    for inner in get_args(kind):
        yield from models_in(inner)


def _is(kind: Any, base: type | tuple[type, ...]) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and issubclass(kind, base)


def _is_deep(kind: Any) -> bool:
    if get_origin(kind) in (Union, UnionType):
        return any(_is_deep(bare(each)) for each in get_args(kind))
    return _is(kind, (BaseModel, Mapping, list, tuple, set, frozenset))


@dataclass(eq=False)
class Slot:
    """A field, as a column."""

    name: str
    info: FieldInfo
    column: Column

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.info.rebuild_annotation())

    @cached_property
    def kind(self) -> Any:
        return bare(self.info.annotation)

    @cached_property
    def deep(self) -> bool:
        return _is_deep(self.kind)

    @cached_property
    def listed(self) -> bool:
        """A list of plain values, which commas can separate."""
        inner = [bare(each) for each in get_args(self.kind) if each is not ...]
        many = _is(self.kind, (list, tuple, set, frozenset))
        return many and len(set(inner)) == 1 and not _is_deep(inner[0])

    @cached_property
    def optional(self) -> bool:
        return NoneType in get_args(self.info.annotation)

    @cached_property
    def choices(self) -> list[str]:
        if self.kind is bool:
            return ["yes", "no"]
        if get_origin(self.kind) is Literal:
            return [str(each) for each in get_args(self.kind)]
        return [str(each.value) for each in self.kind] if _is(self.kind, Enum) else []

    @cached_property
    def default(self) -> Any:
        return self.info.get_default(call_default_factory=True, validated_data={})


@dataclass(eq=False)
class Page:
    """A sheet, with everything about it worked out."""

    sheet: Worksheet
    shape: Literal["keyed", "listed", "more", "own"]
    """Rows of a dictionary, rows of a list, more columns for its parent's, or the ruleset's own."""
    model: type[BaseModel]
    parent: "Page | None"
    holder: str
    """The parent's field that holds its rows, if any does. With no parent, it may be a path."""
    key: TypeAdapter[Any] | None = None
    slots: dict[str, Slot] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.sheet.title

    @property
    def noun(self) -> str:
        return self.sheet.noun or _words(self.model.__name__).lower()

    @cached_property
    def columns(self) -> dict[str, Column]:
        """In order, by field."""
        found = {}
        if self.parent:
            owner, noun = self.parent.sheet, self.parent.noun
            found[PARENT] = owner.key or Column(noun, f"Its {noun}.", refers=owner.path)
        if self.sheet.key:
            found[ID] = self.sheet.key
        found |= {name: slot.column for name, slot in self.slots.items()}
        if self.shape == "keyed" and not self.sheet.key:
            found[ID] = Column("id", "A short name for files and orders.", empty="Made up")
        return found


class Layout:
    def __init__(self, model: type[Position], book: Workbook) -> None:
        self.model, self.book = model, book
        self.pages: list[Page] = []
        """Each after its parent."""
        self.keyed: dict[str, Page] = {}
        """By path."""
        for sheet in book.sheets:
            self._add(sheet)
        self._add_undeclared(None)
        for page in self.pages:
            if page.shape == "keyed":
                self._add_undeclared(page)
        for page in self.pages:
            page.slots = self._slots(page.model, page.sheet.columns, self._free(page))
            if extras := page.sheet.extras:
                slots = page.slots | self._slots(extras, page.sheet.columns, [*extras.model_fields])
                page.slots = {name: slots[name] for name in page.sheet.columns} | slots
        self.settings = self._slots(model, {}, [n for n in self._left(None) if n != "turn"])
        """The state's own fields that have no sheet."""

    def _add(self, sheet: Worksheet) -> None:
        if sheet.model:
            self.pages.append(Page(sheet, "own", sheet.model, None, ""))
            return
        if same := self.keyed.get(sheet.path):
            self.pages.append(Page(sheet, "more", same.model, same, ""))
            return
        above, _, holder = sheet.path.rpartition(".")
        parent = self.keyed.get(above)
        model = parent.model if parent else self.model
        if above and not parent:
            model = bare(model.model_fields[above].annotation)
        kind = bare(model.model_fields[holder].annotation)
        holder = holder if parent else sheet.path
        if _is(kind, BaseModel):
            page = Page(sheet, "more", kind, parent, holder)
        elif _is(kind, Mapping):
            key, row = get_args(kind)
            page = Page(sheet, "keyed", bare(row), parent, holder, TypeAdapter(key))
            self.keyed[sheet.path] = page
        else:
            page = Page(sheet, "listed", bare(get_args(kind)[0]), parent, holder)
        self.pages.append(page)

    def rest_of(self, name: str, value: Any) -> Any:
        """A field of the state, without the parts that have sheets of their own."""
        paths = (page.holder.partition(".") for page in self.pages if not page.parent)
        parts = [part for top, _, part in paths if top == name and part]
        empty = {part: type(getattr(value, part))() for part in parts}
        return value.model_copy(update=empty) if empty else value

    def _add_undeclared(self, parent: Page | None) -> None:
        """Things with names get a sheet. Other structures stay in a cell."""
        model = parent.model if parent else self.model
        for name in self._left(parent):
            info = model.model_fields[name]
            kind = info.annotation
            row = get_args(kind)[-1] if get_origin(kind) in (dict, list) else None
            if not (row and _is(row, BaseModel)):
                continue
            if "name" in row.model_fields or FOLDER in info.metadata:
                path = f"{parent.sheet.path}.{name}" if parent else name
                taken = {fold(title) for title in (GUIDE, GAME, CHOICES)}
                taken |= {fold(page.title) for page in self.pages}
                titles = (_words(name), _words(path), f"{len(taken)} {_words(name)}")
                title = next(t for t in titles if fold(t[:_LONGEST_TITLE]) not in taken)
                about = _docstrings(model).get(name, "")
                noun = "faction" if path == FACTIONS else ""
                self._add(Worksheet(title[:_LONGEST_TITLE].capitalize(), path, about, noun))

    def _left(self, page: Page | None) -> list[str]:
        """The fields of a row, or of the state, that no other sheet holds."""
        model, path = (page.model, page.sheet.path) if page else (self.model, "")
        held: set[str] = set()
        for other in self.pages:
            if other.shape == "own" and other.sheet.path == path:
                held.update(other.sheet.covers)
            elif other.parent is page:
                held.update([other.holder] if other.holder else other.sheet.columns)
        return [n for n, info in model.model_fields.items() if not info.exclude and n not in held]

    def _free(self, page: Page) -> list[str]:
        if page.shape == "more" and not page.holder:
            return list(page.sheet.columns)
        if page.shape == "own":
            return list(page.model.model_fields)
        left = self._left(page)
        first = [name for name in ("name", *page.sheet.columns) if name in left]
        return list(dict.fromkeys([*first, *left]))

    def _slots(
        self, model: type[BaseModel], declared: Mapping[str, Column], names: list[str]
    ) -> dict[str, Slot]:
        slots = {}
        for name in names:
            slot = slots[name] = Slot(name, model.model_fields[name], Column())
            item = bare(get_args(slot.kind)[0]) if slot.listed else slot.kind
            usual = (_USUAL | dict(self.book.columns)).get(name) if item is str else None
            if name == "colour" and model is self.keyed[FACTIONS].model:
                usual = COLOUR
            column = declared.get(name) or usual or Column()
            about = column.about or slot.info.description or _docstrings(model).get(name, "")
            slot.column = replace(column, heading=column.heading or _words(name), about=about)
        return slots


def _words(name: str) -> str:
    return re.sub(r"[_.]|(?<=[a-z])(?=[A-Z])", " ", name)


@cache
def _docstrings(model: type[BaseModel]) -> dict[str, str]:
    """Each field's first paragraph, without its citation of a rule."""
    return {
        name: re.sub(r" \(\w+\.[\w., -]+\)", "", " ".join(text.split("\n\n")[0].split()))
        for name, text in field_docs(model).items()
    }
