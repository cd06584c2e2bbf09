"""Phase 2: matching trades, and settling them all at once (fgc.econ.commerce)."""

from collections import defaultdict
from decimal import Decimal

from loremaster.core.events import Verdict
from loremaster.core.inventing import given_name
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.development.designs import design_named, known_designs
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.events.development import Deal, Traded
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.trade import Goods, TradePlan
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.words import CYCLICAL_MP, RP, Passage

VERDICTS = {Deal.SETTLED: Verdict.DONE, Deal.UNMATCHED: Verdict.SKIPPED}


def settle_trades(game: Game) -> None:
    def rank(plan: TradePlan) -> tuple[int, Decimal, int]:
        lot = game.covert.lot("trade", plan.key, role=plan.faction, count=plan.twin)
        return plan.priority, plan.gives.rp + plan.gives.mp, lot

    plans = sorted(game.plans_of(TradePlan), key=rank)
    game.plans = [plan for plan in game.plans if not isinstance(plan, TradePlan)]
    partners = _match(plans)
    deals = _judge(game, plans, partners)
    settled = [plan for plan in plans if deals[plan] == Deal.SETTLED]
    for plan in settled:
        plan.pay(game.purses[plan.faction])
    received = {partners[plan]: _deliver(game, plan, partners[plan]) for plan in settled}
    for plan in sorted(plans, key=lambda plan: (plan.faction, plan.key, plan.twin)):
        gives, gets, deal = str(plan.gives), str(plan.gets), deals[plan]
        units = received.get(plan, ())
        event = Traded(other=plan.other, deal=deal, gives=gives, gets=gets, units=units)
        game.report(plan, VERDICTS.get(deal, Verdict.FAILED), event)
        if deal == Deal.UNMATCHED:
            offer = Traded(other=plan.faction, deal=Deal.OFFERED, gives=gets, gets=gives)
            game.journal.tell(plan.other, offer)


def _match(plans: list[TradePlan]) -> dict[TradePlan, TradePlan]:
    waiting: dict[tuple[str, str, Goods, Goods], list[TradePlan]] = defaultdict(list)
    partners: dict[TradePlan, TradePlan] = {}
    for plan in plans:
        if mirrors := waiting[plan.other, plan.faction, plan.gets, plan.gives]:
            partner = mirrors.pop(0)
            partners |= {plan: partner, partner: plan}
        else:
            waiting[plan.faction, plan.other, plan.gives, plan.gets].append(plan)
    return partners


def _judge(
    game: Game, plans: list[TradePlan], partners: dict[TradePlan, TradePlan]
) -> dict[TradePlan, Deal]:
    """Each giver covers its trades in its own order, from what it had before any of them."""
    deals = {plan: Deal.SETTLED if plan in partners else Deal.UNMATCHED for plan in plans}
    for plan, partner in partners.items():
        if not _can_hand_over(game, plan):
            deals[plan] = deals[partner] = Deal.NO_PASSAGE
    promised: dict[tuple[str, str], Decimal] = defaultdict(Decimal)
    for plan in [plan for plan in plans if deals[plan] == Deal.SETTLED]:
        purse = game.purses[plan.faction]
        owed = {name: promised[plan.faction, name] + due for name, due in plan.cost.items()}
        if all(due <= purse.has(name) for name, due in owed.items()):
            promised |= {(plan.faction, name): due for name, due in owed.items()}
        else:
            deals[plan] = Deal.YOU_LACK
    for plan, partner in partners.items():
        if deals[plan] == Deal.SETTLED and deals[partner] == Deal.YOU_LACK:
            deals[plan] = Deal.THEY_LACK
    return deals


def _can_hand_over(game: Game, plan: TradePlan) -> bool:
    """Or a sale could put a hostile army on a world without an invasion."""
    hexes = {unit.hex for unit in game.units(plan.faction, plan.units)} & game.state.hexes.keys()
    hosts = {owner for hex_id in hexes for owner in game.state.hexes[hex_id].owners}
    return all(relations.passage(game.state, host, plan.other) != Passage.NONE for host in hosts)


def _deliver(game: Game, plan: TradePlan, receipt: TradePlan) -> tuple[str, ...]:
    """Returns the units that changed hands, each with its place."""
    purse, desk = game.purses[plan.other], game.desks[plan.other]
    purse.post(RP, plan.gives.rp, receipt.summary, plan.rule)
    # r.traded-mp
    purse.post(CYCLICAL_MP, plan.gives.mp, receipt.summary, plan.rule)
    buyer = game.state.factions[plan.other]
    for design in plan.designs:
        forged = game.state.forged_plans.get(plan.other, [])
        if design.name in forged:
            forged.remove(design.name)
        if not design_named([*known_designs(desk), *buyer.plans], design.name):
            buyer.plans.append(design.model_copy())
    if plan.gives.prisoners:
        game.state.factions[plan.faction].prisoners.pop(plan.other, None)
    names = names_in_use(game.state.factions[plan.other]) if plan.units else set()
    lines = []
    for unit in game.units(plan.faction, plan.units):
        fresh = {
            "name": given_name(unit.name, names),
            "formation": "",
            "standing": Standing(),
            "blockading": None,
        }
        bought = unit.model_copy(update=fresh, deep=True)
        game.remove_unit(unit, plan.summary, plan.rule)
        game.add_unit(plan.other, bought, f"trade {unit.id}", receipt.summary, plan.rule)
        lines.append(f"{bought.name} at {desk.label(bought.hex, bought.world)}")
    return tuple(lines)
