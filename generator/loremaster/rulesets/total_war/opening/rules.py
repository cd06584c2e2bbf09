"""The shape of `tables/opening.yaml`."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from loremaster.core.amounts import Count, Share, Stock
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Experience, Loyalty, Make, Power

T = TypeVar("T")


def _some_chance(odds: dict[T, int]) -> dict[T, int]:
    if not any(odds.values()):
        raise ValueError("needs at least one entry above 0")
    return odds


Odds = Annotated[dict[T, Some], AfterValidator(_some_chance)]
Several = Annotated[tuple[T, ...], Field(min_length=1)]
Distance = Annotated[float, Field(gt=0)]


class Pattern(Frozen):
    weight: Count = 1
    titles: Several[str]


class Regiment(Pattern):
    size: tuple[Count, Count]
    types: Odds[str]
    make: Make | None = None


class Fleet(Pattern):
    ships: Odds[str]
    """How many of each."""


class Army(Frozen):
    leader: Several[str]
    make: Make
    experience: Odds[Experience]
    loyalty: Odds[Loyalty]
    line: Several[Regiment]
    support: Several[Regiment]
    wings: Several[Regiment]
    fleets: Several[Fleet]


class Armies(Frozen):
    inner_sphere: Army = Field(alias="inner sphere")
    clan: Army


class Populations(Frozen):
    outpost: Some
    ordinary: Some
    factory: Some
    capital: Some


class Pirates(Frozen):
    worlds_per_band: Count
    most_bands: Some
    population: Some
    titles: Several[str]


class Industry(Frozen):
    worlds: Count
    always: tuple[Power, ...]
    products: Odds[str]


class Postings(Frozen):
    capital: Distance
    border: Distance
    industry: Distance
    interior: Distance


class OpeningRules(Frozen):
    radius: Distance | None
    homeworlds_beyond: Distance
    longest_bridge: Distance
    great_house_share: Share
    kinds: dict[str, Power]
    shared_realm: str
    clan_homes: dict[str, str]
    population: Populations
    outposts: Share
    pirates: Pirates
    factories: dict[Plant, Industry]
    factory_classes: Odds[int]
    upkeep_share: tuple[Share, Share]
    fleet_share: Share
    treasury_turns: tuple[Stock, Stock]
    postings: Postings
    armies: Armies
    support_share: Share
    wing_share: Share
    ship_names: Several[str]

    def army(self, *, clan: bool) -> Army:
        return self.armies.clan if clan else self.armies.inner_sphere
