"""Special forces: the shape of `tables/special.yaml`."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from loremaster.core.amounts import Amount, Count, Points, Share
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate
from loremaster.rulesets.fgc.words import Skill

T = TypeVar("T")
Results = Annotated[dict[int, T], Field(min_length=1)]
"""What each total brings. A lower one fails, and a higher one uses the last row."""


class Job(Keyword):
    PROTECT_VIP = "protect vip"
    PROTECT_HEX = "protect hex"
    DISRUPT = "disrupt communications"
    SUPPLIES = "destroy supplies"
    SABOTAGE = "sabotage"
    ATTACK_TEAM = "attack team"
    REVOLT = "revolt"
    HEADHUNTING = "headhunting"
    TERRORISM = "terrorism"
    ASSASSINATION = "assassination"
    KIDNAPPING = "kidnapping"


class Escape(Keyword):
    CAPTURED = "captured"
    SURROUNDED = "surrounded"
    HEAVY = "heavily damaged"
    MODERATE = "moderately damaged"
    LIGHT = "lightly damaged"
    IDENTIFIED = "identified"
    UNKNOWN = "unknown"


class TeamPrice(Frozen):
    price: Rate
    turns: Count


class GuardRules(Frozen):
    penalty: int
    breaks_at: Share


class Headhunting(Frozen):
    confuses_from: int
    kills_from: int


class Assassination(Frozen):
    scratch: int
    injury: int
    wound: int
    success: int


class SpecialRules(Frozen):
    teams: dict[Skill, TeamPrice]
    least_cap: int
    fp: Annotated[Amount, Field(gt=0)]
    training_fp: Points
    successes: dict[Skill, int]
    modifiers: dict[Skill, int]
    prices: dict[Job, Rate]
    guards: GuardRules
    disrupt: Results[Share]
    supplies: Results[Share]
    sabotage: Results[Count]
    destroys_from: int
    any_target: int
    revolt: Results[Count]
    headhunting: Headhunting
    terrorism_from: int
    terror_turns: int
    assassination: Assassination
    escape: Results[Escape]


def result_for(table: Mapping[int, T], total: int) -> T | None:
    """The best row that the total reaches."""
    reached = [least for least in table if least <= total]
    return table[max(reached)] if reached else None
