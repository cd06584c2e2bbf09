"""Lending improvements, and taking them back (fgc.econ.guest)."""

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.economy.plants import change_operator
from loremaster.rulesets.fgc.events.works import Hauled, Hosted
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.host import HostPlan


def settle_guests(game: Game) -> None:
    """At the end of the turn, so that its output has gone to only one of them."""
    for plan in game.plans_of(HostPlan):
        world = game.worlds[plan.world]
        old, new = (plan.guest, None) if plan.end else (None, plan.guest)
        found = [
            each
            for each in (world.improvements if world.owner == plan.faction else ())
            if (each.kind, each.guest, each.afloat) == (plan.facility, old, False)
        ]
        if not found:
            game.report(
                plan, Verdict.FAILED, Hauled(what="interrupted", name=f"the {plan.facility}")
            )
            continue
        change_operator(game.state, found[0], old or plan.faction, new or plan.faction)
        found[0].guest = new
        event = Hosted(
            place=world.hex,
            world=world.name,
            facility=plan.facility,
            guest=plan.guest,
            ended=plan.end,
        )
        game.report(plan, Verdict.DONE, event)
        if not world.hidden:
            game.journal.tell(plan.guest, event)
