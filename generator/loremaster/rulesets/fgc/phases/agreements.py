"""Phase 2: alliances and passage, and what they mean for the orders already given."""

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.events.diplomacy import Alliance, Overture, PassageSet
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mercenaries.commands import settle_contracts
from loremaster.rulesets.fgc.movement.circuits import approve_circuits
from loremaster.rulesets.fgc.movement.clearance import clear_marches
from loremaster.rulesets.fgc.orders.diplomacy import AllyPlan, PassagePlan


def settle_agreements(game: Game) -> None:
    _settle_alliances(game)
    settle_contracts(game)
    _grant_passage(game)
    approve_circuits(game)
    clear_marches(game)


def _settle_alliances(game: Game) -> None:
    """Endings first, so that an offer made in the same turn stands as a new one."""
    plans = game.plans_of(AllyPlan)
    factions = game.state.factions
    for plan in plans:
        if plan.end:
            was_allied = plan.other in game.desks[plan.faction].view.allies
            for a, b in ((plan.faction, plan.other), (plan.other, plan.faction)):
                factions[a].friends = [friend for friend in factions[a].friends if friend != b]
                # Or an ally could break with its host and still invade through its space.
                if was_allied:
                    factions[a].passage.pop(b, None)
    for plan in plans:
        if not plan.end:
            own = factions[plan.faction]
            own.friends = sorted({*own.friends, plan.other})
    ordered = {(plan.faction, plan.other): plan.end for plan in plans}
    for plan in plans:
        change = _change(game, plan)
        verdict = Verdict.UNDER_WAY if change == Overture.OFFERED else Verdict.DONE
        game.report(plan, verdict, Alliance(other=plan.other, change=change, yours=True))
        knows = change == Overture.STANDS or (
            change in (Overture.FORMED, Overture.ENDED)
            and ordered.get((plan.other, plan.faction)) == plan.end
        )
        if not knows:
            game.journal.tell(plan.other, Alliance(other=plan.faction, change=change, yours=False))


def _change(game: Game, plan: AllyPlan) -> Overture:
    before = game.desks[plan.faction]
    was_allied = plan.other in before.view.allies
    if plan.end and was_allied:
        return Overture.ENDED
    if plan.end:
        return Overture.WITHDRAWN if plan.other in before.own.friends else Overture.DECLINED
    if relations.allied(game.state, plan.faction, plan.other):
        return Overture.STANDS if was_allied else Overture.FORMED
    return Overture.OFFERED


def _grant_passage(game: Game) -> None:
    for plan in game.plans_of(PassagePlan):
        host = game.state.factions[plan.faction]
        before = relations.passage(game.state, host.id, plan.guest)
        if plan.passage:
            host.passage[plan.guest] = plan.passage
        else:
            host.passage.pop(plan.guest, None)
        now = relations.passage(game.state, host.id, plan.guest)
        game.report(plan, Verdict.DONE, PassageSet(other=plan.guest, passage=now, yours=True))
        if now != before:
            game.journal.tell(plan.guest, PassageSet(other=host.id, passage=now, yours=False))
