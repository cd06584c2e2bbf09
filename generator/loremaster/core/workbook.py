"""How a game's state is laid out as a spreadsheet, for a GM to type into.

Sheets and columns follow from the state's model. A ruleset declares only what it can say better.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel


@dataclass(frozen=True)
class Column:
    heading: str = ""
    """By default, the field's name."""
    about: str = ""
    """By default, the field's docstring."""
    empty: str = ""
    """What an empty cell means, where `Workbook.settle` or `finish` works that out."""
    refers: str = ""
    """The path of the sheet whose ids the field holds. People then write names."""
    also: Sequence[str] = ()
    """Other headings that mean it."""
    read: Callable[[str], str] = str
    """Tidies what was typed. Raises ValueError with words such as `should be a hex`."""
    parse: Callable[[str], Any] | None = None
    """For a structure that people write in words, and not in YAML. It raises as `read` does."""
    show: Callable[[Any], str] | None = None
    """The reverse. Where its words would not be read back the same, YAML is written."""


def _colour(text: str) -> str:
    if not re.fullmatch(r"#?[0-9A-Fa-f]{6}", text):
        raise ValueError("should be a colour, such as #CC3333")
    return f"#{text[-6:]}"


COLOUR = Column(
    "colour", "On the map, as #CC3333.", "One that stands out", also=["color"], read=_colour
)


@dataclass(frozen=True)
class Worksheet:
    title: str
    path: str
    """The fields that lead to its rows, as `factions.units`.

    A path that ends in one model, or that an earlier sheet has, gives more columns for those rows.
    One that leads through a single model of the state, as `works.labs`, takes its rows out of it.
    """
    about: str = ""
    noun: str = ""
    """What one row is. It heads the first column of the sheets that belong to this one."""
    columns: Mapping[str, Column] = field(default_factory=dict)
    """By field. They come first, in this order."""
    key: Column | None = None
    """For ids that people know, such as map squares. To mention one is then to create it."""
    secret_ids: str | None = None
    """Missing ids are drawn at random and given this prefix, instead of following the name."""
    hidden: str = ""
    """A field that marks a row as secret. Such a row never takes the id of a public namesake."""
    extras: type[BaseModel] | None = None
    """Its fields are more columns, which are only typed into. `settle` takes their values out."""

    model: type[BaseModel] | None = None
    """For rows that the state does not hold as such. `rows` makes them, and `finish` uses them."""
    rows: Callable[[Any], Iterable[BaseModel]] | None = None
    covers: Sequence[str] = ()
    """The fields at `path` that those rows stand for."""


@dataclass(eq=False)
class Entry:
    """A row that has been read."""

    id: str = ""
    parent: "Entry | None" = None
    values: dict[str, Any] = field(default_factory=dict)
    """By field, validated. Cells that are empty or at fault are absent."""
    new: bool = False
    """Whether it came with no id, and so was typed rather than exported."""
    faults: dict[str, str] = field(default_factory=dict)
    """A sentence for each field at fault. It is empty where another row is to blame."""

    def fault(self, name: str, sentence: str) -> None:
        self.faults.setdefault(name, sentence)


Entries = Mapping[str, Sequence[Entry]]
"""By the title of their sheet."""


@dataclass(frozen=True)
class Workbook:
    sheets: Sequence[Worksheet] = ()
    columns: Mapping[str, Column] = field(default_factory=dict)
    """For the fields of these names on any sheet that does not declare them."""
    settle: Callable[[Entries, int], None] | None = None
    """Given the turn, fills in empty cells and finds faults between rows. Some may be faulty."""
    finish: Callable[[Any, Entries], None] | None = None
    """Completes the state, once it has been built without fault."""
