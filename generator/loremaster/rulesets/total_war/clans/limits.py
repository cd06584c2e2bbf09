"""What Clan custom forbids."""

from collections.abc import Sequence
from enum import Enum, auto

from loremaster.core.amounts import show
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.clans.challenge import ChallengePlan
from loremaster.rulesets.total_war.clans.roll import is_clan, is_sanctuary, owes_batchall
from loremaster.rulesets.total_war.clans.saved import Stake
from loremaster.rulesets.total_war.clans.voyage import VoyagePlan
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.attack import ShellPlan
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.harbour import require_unpledged
from loremaster.rulesets.total_war.orders.move import DeployPlan
from loremaster.rulesets.total_war.orders.raid import RaidPlan
from loremaster.rulesets.total_war.orders.sortie import Aim, SortiePlan
from loremaster.rulesets.total_war.state import PublicFaction, State
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.words import Make
from loremaster.rulesets.total_war.worlds import World


class Lapse(Enum):
    CAPITAL = auto()
    NO_BATCHALL = auto()


def has_bloodname(faction: PublicFaction) -> bool:
    """Without one, a Clan builds only second-line units (tw.clan.bloodnames)."""
    return faction.bloodnames != 0


def must_hold(desk: Desk, unit: Unit) -> bool:
    """Front-line troops do, until an ilKhan is chosen (tw.clan.ilkhan-vote)."""
    if unit.hull or not (desk.own.is_clan and desk.view.council.election):
        return False
    return any(each.make == Make.FRONT_LINE for each in unit.battalions)


def require_clan_custom(desk: Desk, plan: Plan) -> None:
    """Refuse any plan that custom forbids, or add a warning to it."""
    if not desk.own.is_clan:
        return
    require_unpledged(desk, plan.claims)
    if desk.view.council.election:
        _require_stillness(desk, plan)
    if isinstance(plan, SortiePlan):
        _weigh_sortie(desk, plan)
    world = _ground_attack(desk, plan)
    closed = world and is_sanctuary(desk.view, world, desk.me)
    if world and closed and desk.relations.hostile(desk.me, world.owner):
        raise RefusalError(f"{world.name} is a capital enclave, and cannot be attacked.")


def lapse_of(
    position: State | View, plan: SortiePlan, world: World, here: Sequence[Unit], *, hostile: bool
) -> Lapse | None:
    """`here` are the attacker's units in that system as the turn opened."""
    clan, owner = plan.faction, world.owner
    if not (owner and owner != clan and is_clan(position, clan) and is_clan(position, owner)):
        return None
    invading = hostile and plan.aim in (Aim.ASSAULT, Aim.BOMBARD)
    claiming = isinstance(plan, ChallengePlan) and plan.stake == Stake.ENCLAVE
    if (invading or claiming or plan.aim == Aim.RAID) and is_sanctuary(position, world, clan):
        return Lapse.CAPITAL
    begun = any(not (unit.at.in_space or unit.raider) for unit in here)
    if invading and not begun and owes_batchall(position.council, clan, owner):
        return Lapse.NO_BATCHALL
    return None


def _ground_attack(desk: Desk, plan: Plan) -> World | None:
    if isinstance(plan, ShellPlan):
        return desk.worlds[plan.world]
    if isinstance(plan, DeployPlan):
        world = desk.worlds[desk.own.units[plan.units[0]].world]
        return None if world.holder(plan.to) in desk.friends else world
    return None


def _require_stillness(desk: Desk, plan: Plan) -> None:
    """tw.clan.ilkhan-vote. Troops that are already in space may go on to somewhere safe."""
    if not isinstance(plan, SortiePlan | VoyagePlan | ShellPlan | DeployPlan):
        return
    front = [desk.own.units[id_] for id_ in plan.units if must_hold(desk, desk.own.units[id_])]
    if isinstance(plan, SortiePlan) and plan.aim == Aim.MOVE:
        front = [unit for unit in front if plan.route and not unit.at.in_space]
    if front and (not isinstance(plan, DeployPlan) or _ground_attack(desk, plan)):
        raise RefusalError(
            f"Front-line units must hold until an ilKhan is chosen, in turn "
            f"{desk.view.council.election}. Leave out {force_name(front)}."
        )


def _weigh_sortie(desk: Desk, plan: SortiePlan) -> None:
    world, table = desk.worlds[plan.target], desk.rules.clans.honor
    if isinstance(plan, RaidPlan) and plan.cover:
        raise RefusalError("A Clan raids by batchall, under its own name.", "as")
    holders = {world.holder(spot) for spot in plan.spots or world.locations} - {desk.me}
    hostile = holders == {world.owner} or desk.relations.hostile(desk.me, world.owner)
    lapse = lapse_of(desk.view, plan, world, desk.forces.get(world.id, []), hostile=hostile)
    if lapse == Lapse.CAPITAL:
        if desk.resuming is not None and not plan.route:
            raise RefusalError(f"{world.name} is a capital enclave, and is no longer open to you.")
        plan.warnings.append(
            f"{world.name} is a capital enclave. Your force will be turned back, "
            f"and you will lose {show(-table.capital)} honor."
        )
    elif lapse == Lapse.NO_BATCHALL:
        plan.warnings.append(
            f"An attack with no batchall costs {show(-table.no_batchall)} honor. Use “challenge”."
        )
