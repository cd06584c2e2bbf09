"""One row of a force list, with its cells read but its names not yet looked up."""

import re
from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.core.fields import read_number
from loremaster.core.force_lists import ListedRow
from loremaster.rulesets.fgc.words import Arm, Mobility, Tech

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

SHORT = {"is": Tech.INNER_SPHERE, "lfb": Mobility.LFB_MOBILE, "reg": "regular", "vet": "veteran"}
_WARSHIP = r"warship|corvette|destroyer\b(?<!tank destroyer)|frigate|cruiser|battleship"
_ARMS = {
    Arm.MARINE: re.compile(r"\bmarine"),
    Arm.DROPSHIP: re.compile(r"drop ?ship|pocket warship"),
    Arm.NAVAL: re.compile(rf"{_WARSHIP}|jump ?ship|flotilla|naval|fleet|station|space defen"),
    Arm.AEROSPACE: re.compile(r"aero|fighter|\basf\b|\bwing\b"),
}
_MOST = 100_000


class ForceRow(ListedRow):
    headings = HEADINGS
    short = SHORT

    def amount(self, column: str) -> Decimal | None:
        return self.read(column, _amount)

    def count(self, column: str) -> int:
        amount = self.amount(column) or 0
        if amount % 1:
            self.fault(f"the {column} should be a whole number.")
        return int(amount)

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


def _amount(text: str) -> Decimal:
    amount = Decimal(str(read_number(text)))
    if not 0 <= amount <= _MOST:
        raise ValueError(f"should be from 0 to {_MOST:,}")
    if amount != cents(amount):
        raise ValueError("should have at most two decimal places")
    return amount
