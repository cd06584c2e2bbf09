"""The shapes of this chapter's tables."""

from loremaster.core.amounts import Amount, Count, Points, Stock
from loremaster.core.model import Frozen, Id
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Arm


class Honor(Frozen):
    start: Amount
    ilkhan: Stock
    victory: Amount
    defeat: Amount
    underdog: Amount
    underdog_odds: Count
    bloodname: Amount
    preemptive: Amount
    counter_prize: Amount
    hidden_defence: Amount
    no_batchall: Amount
    capital: Amount
    ares: Amount


class Price(Frozen):
    honor: Stock
    salvage: Stock


class Bondsmen(Frozen):
    prices: dict[str, Price]
    least_honor: Stock
    loyalty: Stock


class Salvage(Frozen):
    least_battalions: Count
    share: Points
    counts_as: dict[Arm, str]


class CouncilRules(Frozen):
    immune_from: Amount
    memory: Count


class Invasion(Frozen):
    invaders: Count
    turn: Some
    voyage: Count


class ClanRules(Frozen):
    honor: Honor
    home_income: Stock
    ilkhan_income: Stock
    bloodnames: Count
    terra: Id
    trial_rounds: Count
    council: CouncilRules
    bondsmen: Bondsmen
    salvage: Salvage
    invasion: Invasion
