"""The shapes of `tables/mercenaries.yaml` and `tables/market.yaml`."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from loremaster.core.amounts import Count, Points, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Experience, Loyalty

T = TypeVar("T")
Several = Annotated[list[T], Field(min_length=1)]


def _drawable(weights: dict[T, int]) -> dict[T, int]:
    if not any(weights.values()):
        raise ValueError("needs at least one weight above 0")
    return weights


class HallRules(Frozen):
    per_faction: Points
    least: Some
    patterns: Several[Several[str]]
    experience: Annotated[dict[Experience, Some], AfterValidator(_drawable)]
    loyalty: Annotated[dict[Loyalty, Some], AfterValidator(_drawable)]
    dropships: Several[str]
    jumpship: str


class MercenaryRules(Frozen):
    term: Count
    salary: Points
    least_bid: Points
    clans_hire: bool
    heavy_losses: Share
    capitulation: Share
    compensation: Points
    rest: Some
    newly_built: Count
    grudge_turns: Some
    spurning: Share
    rampage_turns: Some
    hall: HallRules


class MarketRules(Frozen):
    fee: Points
    most_lines: Some
    offer_turns: Count
