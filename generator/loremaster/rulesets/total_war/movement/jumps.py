"""Phase 6: every fleet jumps at once."""

from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.blockades import point_closed
from loremaster.rulesets.total_war.combat.harm import sink
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.castaways import rescue_castaways
from loremaster.rulesets.total_war.movement.events import Hitch, Misjump, tell_where
from loremaster.rulesets.total_war.orders.sortie import Aim, Mission, SortiePlan, navigates_safely
from loremaster.rulesets.total_war.raids.cover import disguise, resume_covers
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import CREDITS, POINTS, Spot, Vessel


def jump_fleets(game: Game) -> None:
    resume_covers(game)
    plans = game.plans_of(SortiePlan)
    riders = [plan for plan in plans if plan.host]
    open_points = {plan: _open_point(game, plan) for plan in plans if plan.rented}
    for plan in (plan for plan in plans if not plan.host):
        units = [u for u in game.units(plan.faction, plan.units) if u.world == plan.origin]
        if not units:
            tell_where(game, plan, Verdict.FAILED, plan.origin, units, Hitch.GONE)
        elif plan.rented and not game.relations.hostile(
            plan.faction, game.worlds[plan.target].owner
        ):
            game.post(plan.faction, CREDITS, plan.price, f"Refund: {plan.summary}", plan.rule)
            tell_where(
                game, plan, Verdict.FAILED, plan.origin, units, Hitch.TREATY, refund=plan.price
            )
        elif plan.rented and not open_points[plan]:
            tell_where(game, plan, Verdict.FAILED, plan.origin, units, Hitch.BLOCKADE)
        elif not plan.route:
            _shift(game, plan, units)
        elif not plan.rented and Stowage(game.gauge, units).shortage(jumping=True):
            tell_where(game, plan, Verdict.FAILED, plan.origin, units, Hitch.NO_ROOM)
        else:
            plan.point = open_points.get(plan) or plan.point
            _jump(game, plan, {plan: units} | _guests(game, plan, units, riders))
    for plan in riders:
        units = game.units(plan.faction, plan.units)
        tell_where(game, plan, Verdict.FAILED, plan.origin, units, Hitch.NO_FLEET)
    rescue_castaways(game)


def _open_point(game: Game, plan: SortiePlan) -> Spot | None:
    points = (Spot.ZENITH, Spot.NADIR)
    return next((p for p in points if not point_closed(game, plan.target, p, plan.faction)), None)


def _guests(
    game: Game, fleet: SortiePlan, units: list[Unit], riders: list[SortiePlan]
) -> dict[SortiePlan, list[Unit]]:
    """Takes those that it has room for off the list. Raiders take no one."""
    guests: dict[SortiePlan, list[Unit]] = {}
    if fleet.rented or fleet.aim not in (Aim.MOVE, Aim.ASSAULT):
        return guests
    same = [
        r
        for r in riders
        if (r.host, r.origin, r.target) == (fleet.faction, fleet.origin, fleet.target)
    ]
    for plan in sorted(same, key=lambda plan: game.covert.lot("ride", plan.key)):
        theirs = game.units(plan.faction, plan.units)
        stowage = Stowage(game.gauge, [*units, *theirs])
        lands = stowage.can_land or not any(map(game.gauge.ground, theirs))
        fits = lands and not stowage.shortage(jumping=True)
        if theirs and fits and game.relations.friendly(plan.faction, fleet.faction):
            guests[plan], units = theirs, [*units, *theirs]
            riders.remove(plan)
    return guests


def _shift(game: Game, plan: SortiePlan, units: list[Unit]) -> None:
    """Within a system, a force reaches a jump point or orbit in time to meet what is there."""
    disguise(game, plan, units)
    if plan.aim == Aim.MOVE and plan.spots and plan.spots[0].in_space:
        for unit in units:
            game.place(unit, unit.world, plan.spots[0])
    _arrive(game, plan, units)


def _jump(game: Game, fleet: SortiePlan, party: dict[SortiePlan, list[Unit]]) -> None:
    world, *ahead = fleet.route
    point = Spot.ZENITH if ahead and fleet.point == Spot.PIRATE else fleet.point
    everyone = [unit for units in party.values() for unit in units]
    for unit in everyone:
        game.place(unit, world, point)
        game.records.jumped[unit.id] = point
    if point == Spot.PIRATE and not navigates_safely(game.rules, game.factions[fleet.faction]):
        _risk_pirate_point(game, everyone)
    for plan in party:
        units = game.units(plan.faction, plan.units)
        disguise(game, plan, units)
        if not units:
            tell_where(game, plan, Verdict.FAILED, world, units, Hitch.GONE)
        elif ahead and plan.pinned:
            game.carry(plan, plan.pinned)
            tell_where(game, plan, Verdict.UNDER_WAY, world, units, jumps_left=len(ahead))
        else:
            _arrive(game, plan, units)


def _arrive(game: Game, plan: SortiePlan, units: list[Unit]) -> None:
    game.missions.append(Mission(plan, plan.origin))
    if plan.aim != Aim.MOVE or bound_for_planet(game, plan):
        game.records.landing.update(unit.id for unit in units)


def bound_for_planet(game: Game, plan: SortiePlan) -> bool:
    """Whether a move goes on from its jump point."""
    if plan.spots:
        return plan.spots[0] not in POINTS
    troops = any(not unit.hull for unit in game.units(plan.faction, plan.units))
    return troops and bool(refuges(game, plan.target, plan.faction))


def _risk_pirate_point(game: Game, fleet: list[Unit]) -> None:
    """tw.move.pirate-point."""
    stowage, risk = Stowage(game.gauge, fleet), game.rules.movement.pirate_point_risk
    for ship in (each for each in stowage.ships if not game.gauge.is_a(each, Vessel.DROPSHIP)):
        roll = game.percentile("pirate point", ship.world, ship.id)
        if roll.total > risk:
            continue
        lost = [ship, *stowage.docked[ship.id]]
        troops = [unit for each in lost for unit, _ in stowage.cargo[each.id]]
        names = tuple(dict.fromkeys(unit.name for unit in (*lost[1:], *troops)))
        world = game.worlds[ship.world]
        misjump = Misjump(
            place=world.id, world=world.name, ship=ship.name, roll=roll, risk=risk, lost_with=names
        )
        game.tell([unit.faction for unit in (*lost, *troops)], misjump)
        for each in lost:
            sink(game, each, "", stowage)
