"""The shapes of this chapter's tables."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Share, Stock
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Loyalty, Mood, Power

Chance = Annotated[int, Field(ge=0, le=100)]


class Failure(Keyword):
    UNNOTICED = "unnoticed"
    NOTICED = "noticed"
    CAUGHT = "caught"
    EXPOSED = "exposed"


class Cells(Frozen):
    price: Stock
    upkeep: Stock
    starting: dict[Power, Some]


class Terms(Frozen):
    cost: Stock
    chance: Chance


class Modifiers(Frozen):
    extra_cell: int
    defending_cell: int
    clan: int
    incitement: dict[Mood, int]
    least: Chance
    most: Chance


class Bribes(Frozen):
    step: Count
    points: Some
    forfeit: Share
    kept: Share


class Campaign(Frozen):
    cost: Stock
    chance: Chance


class Propaganda(Frozen):
    own: Campaign
    attack: Campaign
    most_attacks: Count
    trail_lasts: Count


class CovertRules(Frozen):
    cells: Cells
    missions: dict[Mission, Terms]
    modifiers: Modifiers
    failure: Annotated[list[Failure], Field(min_length=1)]
    turning: dict[Loyalty, Chance]
    agitator_stays: Count
    bribes: Bribes
    population_loss: Share
    propaganda: Propaganda


class PirateRules(Frozen):
    find: Chance
    hear: Chance
    population: Some
    loyalty: Mood
    reach: Some
    earshot: Some
