"""The shape of `tables/economy.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Number, Share
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some


class EconomyRules(Frozen):
    production_every: Count
    income_per_head: Annotated[Number, Field(ge=0)]
    least_population: Some
    blackout: Share
