"""This chapter's steps in the sequence of play."""

from loremaster.core.amounts import ZERO
from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.diplomacy.absence import note_absences
from loremaster.rulesets.total_war.diplomacy.aftermath import judge_conduct
from loremaster.rulesets.total_war.diplomacy.breaking import end_deal, end_treaty, isolate
from loremaster.rulesets.total_war.diplomacy.comstar import rule_on_sanctions
from loremaster.rulesets.total_war.diplomacy.coup import weigh_leaders
from loremaster.rulesets.total_war.diplomacy.deal_order import has_goods
from loremaster.rulesets.total_war.diplomacy.events import EnvoyReport, StakeRaised
from loremaster.rulesets.total_war.diplomacy.instalments import make_transfers
from loremaster.rulesets.total_war.diplomacy.naming import judge_names
from loremaster.rulesets.total_war.diplomacy.partition import divide_realms
from loremaster.rulesets.total_war.diplomacy.postbag import admit_orders, refer_faults
from loremaster.rulesets.total_war.diplomacy.signing import settle_treaties
from loremaster.rulesets.total_war.diplomacy.trade import TRADE
from loremaster.rulesets.total_war.diplomacy.treaty_orders import InvestPlan, RenouncePlan
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.factory_finds import unearth_factories
from loremaster.rulesets.total_war.words import CREDITS, Pact

__all__ = [
    "admit_orders",
    "close_business",
    "divide_realms",
    "invest",
    "judge_conduct",
    "make_transfers",
    "mark_absences",
    "settle_treaties",
]


def mark_absences(game: Game) -> None:
    """Phase 1: the GM's rulings on players and their orders."""
    refer_faults(game)
    note_absences(game)
    weigh_leaders(game)
    judge_names(game)


def invest(game: Game) -> None:
    """Phase 4."""
    for plan in game.plans_of(InvestPlan):
        sides, stakes = (plan.faction, plan.partner), game.factions[plan.faction].chancery.stakes
        if game.relations.between(*sides, Pact.TRADE):
            stake = stakes[plan.partner] = stakes.get(plan.partner, ZERO) + plan.price
            game.report(plan, Verdict.DONE, StakeRaised(factions=sides, stake=stake))
        else:
            game.post(plan.faction, CREDITS, plan.price, f"Refund: {plan.summary}", TRADE)
            game.report(plan, Verdict.FAILED, EnvoyReport(factions=sides, what="no trade"))


def close_business(game: Game) -> None:
    """The end of phase 15, when every chapter has had its say."""
    for plan in game.plans_of(RenouncePlan):
        _renounce(game, plan)
    landed = {world.owner for world in game.worlds.values()}
    for id_, faction in game.factions.items():
        if id_ not in landed and not faction.units:
            isolate(game, id_, "fallen")
    for tag, deal in sorted(game.state.deals.items()):
        if has_goods(deal) and not game.relations.between(*deal.parties, Pact.TRADE):
            end_deal(game, tag, deal.parties[0], "no trade")
    rule_on_sanctions(game)
    unearth_factories(game)
    oldest = game.turn - game.rules.diplomacy.offer_turns
    for id_, faction in game.factions.items():
        own, trading = faction.chancery, game.relations.between
        own.offers = {k: offer for k, offer in sorted(own.offers.items()) if offer.signed > oldest}
        own.proposals = {
            k: deal for k, deal in sorted(own.proposals.items()) if deal.signed > oldest
        }
        own.silenced = {k: turn for k, turn in sorted(own.silenced.items()) if turn > game.turn}
        own.stakes = {k: n for k, n in sorted(own.stakes.items()) if trading(id_, k, Pact.TRADE)}


def _renounce(game: Game, plan: RenouncePlan) -> None:
    sides, desk = (plan.faction, plan.other), game.desks[plan.faction]
    for id_, treaty in sorted(game.state.treaties.items()):
        if set(treaty.parties) == set(sides) and treaty.kind in plan.kinds:
            end_treaty(game, id_, plan.faction, "renounced")
    for tag in plan.deals:
        if tag in game.state.deals:
            end_deal(game, tag, plan.faction, "renounced")
    treaties = any(each.kind in plan.kinds for each in desk.relations.between(*sides))
    bound = treaties or desk.view.dispatches.deals.keys() & plan.deals
    report = EnvoyReport(factions=sides, what="renounced" if bound else "withdrawn")
    game.report(plan, Verdict.DONE, report)
