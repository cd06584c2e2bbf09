"""One row of a force list, with its cells read but its names not yet looked up."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from loremaster.core.amounts import cents
from loremaster.core.fields import Keyword, read_number
from loremaster.core.names import did_you_mean, fold
from loremaster.core.setup import Row
from loremaster.rulesets.fgc.words import Arm, Mobility, Tech

T = TypeVar("T")
K = TypeVar("K", bound=Keyword)

HEADINGS = {
    "faction": (),
    "name": (),
    "location": ("world", "planet", "system", "place", "hex"),
    "FP": ("current FP", "force points", "base FP", "strength"),
    "type": ("unit type",),
    "arm": (),
    "movement class": ("movement", "mobility", "movement type"),
    "skill": ("skill level", "experience", "rating", "quality"),
    "formation": ("parent formation", "parent"),
    "technology": ("tech", "tech base", "technology base"),
    "full FP": ("max FP", "maximum FP", "full strength"),
    "hull FP": ("hull",),
    "collars": ("docking collars",),
    "shuttles": ("assault shuttles",),
}
"""Each column, with the other headings that mean it, likeliest first."""

_SPELLINGS = {column: [fold(s) for s in (column, *others)] for column, others in HEADINGS.items()}
KNOWN_HEADINGS = {spelling for spellings in _SPELLINGS.values() for spelling in spellings}
SHORT = {"is": Tech.INNER_SPHERE, "lfb": Mobility.LFB_MOBILE, "reg": "regular", "vet": "veteran"}
_WARSHIP = r"warship|corvette|destroyer\b(?<!tank destroyer)|frigate|cruiser|battleship"
_ARMS = {
    Arm.MARINE: re.compile(r"\bmarine"),
    Arm.DROPSHIP: re.compile(r"drop ?ship|pocket warship"),
    Arm.NAVAL: re.compile(rf"{_WARSHIP}|jump ?ship|flotilla|naval|fleet|station|space defen"),
    Arm.AEROSPACE: re.compile(r"aero|fighter|\basf\b|\bwing\b"),
}
_MOST = 100_000
_LONGEST = 120


class ForceRow:
    """Each reader records what is wrong and returns None, so that all faults are found at once."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.faults: list[str] = []

    def fault(self, message: str) -> None:
        self.faults.append(f"{self.row.where}: {message}")

    def text(self, column: str) -> str:
        cells = self.row.cells
        text = next((cells[each] for each in _SPELLINGS[column] if each in cells), "")
        if len(text) > _LONGEST:
            self.fault(f"the {column} is over {_LONGEST} characters long.")
        return "" if text in ("-", "–", "—") else text[:_LONGEST]

    def amount(self, column: str) -> Decimal | None:
        return self._read(column, _amount)

    def count(self, column: str) -> int:
        amount = self.amount(column) or 0
        if amount % 1:
            self.fault(f"the {column} should be a whole number.")
        return int(amount)

    def keyword(self, column: str, kind: type[K]) -> K | None:
        def read(text: str) -> K:
            try:
                return kind.read(SHORT.get(fold(text), text))
            except ValueError as error:
                hint = did_you_mean(text, kind)
                raise ValueError(f"is not known.{hint}" if hint else error) from None

        return self._read(column, read)

    def classes(self) -> tuple[Arm, Mobility]:
        """Where the list does not give them, they follow from the words of the unit's type."""
        words = self.text("type").casefold()
        mobility = self.keyword("movement class", Mobility)
        arm = self.keyword("arm", Arm)
        warship = mobility.warship if mobility else bool(self.amount("hull FP"))
        guesses = (each for each, pattern in _ARMS.items() if pattern.search(words))
        arm = arm or (Arm.NAVAL if warship else next(guesses, Arm.GROUND))
        if mobility or arm != Arm.NAVAL:
            return arm, mobility or Mobility.TRANSPORTED
        if warship or re.search(_WARSHIP, words):
            return arm, Mobility.WARSHIP
        return arm, Mobility.STATIC if re.search("station|defen", words) else Mobility.MOBILE

    def _read(self, column: str, read: Callable[[str], T]) -> T | None:
        text = self.text(column)
        try:
            return read(text) if text else None
        except ValueError as error:
            end = "" if str(error).endswith("?") else "."
            self.fault(f"the {column} “{text}” {error}{end}")
            return None


def _amount(text: str) -> Decimal:
    amount = Decimal(str(read_number(text)))
    if not 0 <= amount <= _MOST:
        raise ValueError(f"should be from 0 to {_MOST:,}")
    if amount != cents(amount):
        raise ValueError("should have at most two decimal places")
    return amount
