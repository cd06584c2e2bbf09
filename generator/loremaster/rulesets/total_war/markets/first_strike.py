"""An assault in the turn of hiring (tw.merc.placement).

It is planned with the bid, as if the command were there, so that the check can judge it.
"""

from collections.abc import Sequence
from dataclasses import replace

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.clans.limits import require_clan_custom
from loremaster.rulesets.total_war.desk import Desk, claims_on
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.markets.saved import Command
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.sortie import SortiePlan
from loremaster.rulesets.total_war.state import enlist
from loremaster.rulesets.total_war.worlds import World


def plan_strike(desk: Desk, command: Command, world: World, assault: Assault) -> SortiePlan:
    """`assault` names only the faction's own units that go too, if any."""
    target = desk.world(assault.assault, "attack")
    if target.id not in desk.starways.neighbours(world.id):
        raise RefusalError(
            f"{target.name} is not one jump from {world.name}. Choose a border world with “at”.",
            "attack",
        )
    own = desk.units(assault.with_, "with") if assault.with_ else []
    hired = {_stand_in(n): outfit.unit(world.id) for n, outfit in enumerate(command.units)}
    enlist(desk.me, hired)
    employer = desk.own.model_copy(update={"units": desk.own.units | hired})
    ahead = Desk(desk.rules, desk.view.model_copy(update={"own": employer}))
    try:
        plan = assault.model_copy(update={"with_": (*hired, *(u.id for u in own))}).plan(ahead)
    except RefusalError as refusal:
        refusal.reasons = [(text, "attack") for text, _ in refusal.reasons]
        raise
    assert isinstance(plan, SortiePlan)
    require_clan_custom(ahead, plan)
    plan.claims = {id_: name for id_, name in plan.claims.items() if id_ not in hired}
    return plan


def with_real_units(plan: SortiePlan, hired: Sequence[Unit]) -> SortiePlan:
    """`hired` are the command's units as they entered play, in the hall's order."""
    real = {_stand_in(number): unit.id for number, unit in enumerate(hired)}
    ids = sorted(real.get(id_, id_) for id_ in plan.units)
    pinned = plan.pinned and plan.pinned.model_copy(update={"with_": tuple(ids)})
    key = f"{plan.order.verb} {plan.target} {' '.join(ids)}"
    return replace(plan, units=ids, key=key, pinned=pinned, claims=plan.claims | claims_on(hired))


def _stand_in(number: int) -> str:
    return f"u-to-be-hired-{number}"
