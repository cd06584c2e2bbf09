"""Wrecks, blockades and commerce raiding: the shape of `tables/navy.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Points, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate


class WreckRules(Frozen):
    from_roll: int
    megamek: int
    price_per_fp: Annotated[Number, Field(gt=0)]
    moves_at: Annotated[Number, Field(gt=0, le=100)]
    scuttled_from: int
    outnumbered: Points


class BlockadeRules(Frozen):
    pirate: int
    caught_to: int
    through_from: int
    percent_per_pip: Points


class TradeLoss(Frozen):
    now: Rate | None = None
    rp: Rate
    turns: Count


class CommerceRules(Frozen):
    caught_to: int
    caught_loss: Share
    caught_rounds: Count
    exposed_on: tuple[int, ...]
    results: Annotated[dict[int, TradeLoss], Field(min_length=1)]


class NavyRules(Frozen):
    wrecks: WreckRules
    blockade: BlockadeRules
    commerce: CommerceRules
    survey_lasts: int
