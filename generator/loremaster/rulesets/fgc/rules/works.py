"""Moved improvements, yardships, stations and designs: the shape of `tables/works.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Amount, Count, Number, Points, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.economy import Rate
from loremaster.rulesets.fgc.words import Tech


class Yardship(Frozen):
    extra: Points
    yard: Annotated[Number, Field(gt=0, le=1)]
    open_to: tuple[Tech, ...]


class StationRules(Frozen):
    price: Rate
    turns: Count
    turns_with_yardship: Count
    near: int
    pf_from: Count


class Transfer(Frozen):
    least: Rate
    times_price: Points
    with_sample: Share


class WorksRules(Frozen):
    unpriced_bulk: Annotated[Amount, Field(gt=0)]
    repair_percent: Points
    yardships: dict[str, Yardship]
    least_great_transport: Annotated[Amount, Field(ge=0)]
    opening_designs: dict[str, tuple[str, ...]]
    station: StationRules
    transfer: Transfer
