"""The shape of `tables/diplomacy.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Points, Share, Stock
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Power


class DiplomacyRules(Frozen):
    offer_turns: Some
    trade_cap: Annotated[Stock, Field(gt=0)]
    trade_return: Points
    merchant_clans: list[str]
    outsider_honor: Stock
    ambassador_turns: Some
    defection_odds: Points
    too_late_days: Count
    split_chance: dict[Power, Share]
    coup_share: Share
    placeholder_words: list[str]
