"""The shapes of this chapter's tables."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Points, Share, Stock
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.words import Advance, Arm, Experience, Loyalty, Mood, Track

Words = Annotated[tuple[str, ...], Field(min_length=1)]


class Freight(Frozen):
    jump: Stock
    circuit: Stock
    captured_battalions: Count


class AcademyRules(Frozen):
    places: Count
    fee: Stock
    turns: Count
    highest: Experience


class Names(Frozen):
    troops: dict[Arm, Words]
    clan: Words
    ship_first: Words
    ship_last: Words


class IndustryRules(Frozen):
    classes: Annotated[tuple[Count, ...], Field(min_length=1)]
    factory_hp: Count
    shells: dict[Plant, Stock]
    upgrade: Points
    line_price: dict[Plant, Annotated[Number, Field(ge=0)]]
    retool: Points
    convert: Points
    freight: Freight
    captured_share: Share
    lam_honor: Stock
    repair: Points
    factory_repair: Stock
    loyalty: dict[Mood, Loyalty]
    seasoned: Experience
    academy: AcademyRules
    names: Names

    def next_class(self, size: int) -> int | None:
        return min((each for each in self.classes if each > size), default=None)


class Needs(Frozen):
    levels: dict[Track, Count]
    advances: tuple[Advance, ...]


class Project(Needs):
    price: Stock


class ResearchRules(Frozen):
    lab: Stock
    highest: Count
    level_price: Stock
    ship_discount: Share
    advances: dict[Advance, Project]
    clan_level: Count
    clan_advances: tuple[Advance, ...]
    warship_yards: Needs
    lams: Needs
    omnis: Needs
    omni_arms: tuple[Arm, ...]
    armour: dict[str, Advance]
