"""A bot's fleets fetch troops, take them to the border, and attack."""

from collections.abc import Iterator
from decimal import Decimal

from loremaster.rulesets.total_war.bot.staff import Staff, ids
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.attack import Assault, Bombard
from loremaster.rulesets.total_war.orders.move import Move
from loremaster.rulesets.total_war.orders.raid import Head, Raid
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import RaidType, Vessel
from loremaster.rulesets.total_war.worlds import World

_ODDS = 2
_GARRISON_PER_PD = 150
"""The attack value that it expects, unseen, behind each level of defences."""
_RAID_CHANCE = 0.15
_RAIDS = (*[RaidType.SMASH] * 3, RaidType.ECONOMIC, RaidType.INTEL, RaidType.HEADHUNTING)


def press_on(staff: Staff) -> None:
    """Troops that are left on a hostile world go on with the assault if they still can."""
    desk = staff.desk
    for id_ in desk.forces:
        ashore = [unit for unit in staff.regiments(id_) if not unit.at.in_space]
        if (
            staff.is_prey(desk.worlds[id_])
            and ashore
            and desk.gauge.av(*ashore) >= staff.enemy[id_]
        ):
            staff.give(Assault(assault=id_, with_=ids(ashore)))


def command_fleets(staff: Staff) -> None:
    desk = staff.desk
    front = staff.nearest(staff.border)
    home = staff.nearest(world.id for world in desk.holdings)
    depots = staff.nearest(w.id for w in desk.holdings if _spare(staff, w.id))
    targeted: set[str] = set()
    for world in desk.forces:
        for ships in _fleets(staff, world):
            troops = _load(staff, world, ships)
            force, owned = ids([*ships, *troops]), desk.worlds[world].owner == desk.me
            armed = any(map(desk.gauge.ground, troops))
            if armed and owned and _attack(staff, world, ships, troops, targeted):
                continue
            goal = (home if armed and not owned else front if armed else depots).get(world)
            if armed and goal and goal[0] == world:
                # Nothing next door is weak enough, so it tries elsewhere along the border.
                others = [each for each in desk.starways.neighbours(world) if each in staff.border]
                goal = (staff.random.choice(others), 1) if others else None
            busy = not owned and any(not u.hull for u in desk.forces[world] if u not in troops)
            if goal and goal[0] != world and (armed or not busy):
                staff.give(Move(move=force, to=goal[0]))


def _spare(staff: Staff, world: str) -> bool:
    """Whether it has regiments that no fleet there will take."""
    drives = any(staff.desk.gauge.collars(unit) for unit in staff.desk.forces.get(world, ()))
    return bool(staff.regiments(world)) and not drives and world not in staff.desk.threatened


def _fleets(staff: Staff, world: str) -> Iterator[list[Unit]]:
    """Each formation that can jump, with any loose dropships that it has collars for."""
    gauge, ships = staff.desk.gauge, [unit for unit in staff.idle(world) if unit.hull]
    for name in sorted({ship.formation for ship in ships if gauge.collars(ship)}):
        drives = [s for s in ships if s.formation == name and not gauge.is_a(s, Vessel.DROPSHIP)]
        boats = [each for each in ships if gauge.is_a(each, Vessel.DROPSHIP)]
        boats.sort(key=lambda each: (each.formation != name, -gauge.ship(each).battalions))
        fleet = [*drives, *boats[: sum(map(gauge.collars, drives))]]
        ships = [each for each in ships if not any(each is taken for taken in fleet)]
        yield fleet


def _load(staff: Staff, world: str, ships: list[Unit]) -> list[Unit]:
    desk, load = staff.desk, list[Unit]()
    if desk.worlds[world].owner == desk.me and staff.enemy[world]:
        return []
    wings = [unit for unit in staff.idle(world) if not (unit.hull or desk.gauge.ground(unit))]
    for unit in (*staff.regiments(world), *wings):
        if not Stowage(desk.gauge, [*ships, *load, unit]).adrift:
            load.append(unit)
    return load


def _attack(
    staff: Staff, world: str, ships: list[Unit], troops: list[Unit], targeted: set[str]
) -> bool:
    desk, random, gauge = staff.desk, staff.random, staff.desk.gauge
    prey = staff.prey_near(world)
    if not prey:
        return False

    def expected(each: World) -> Decimal:
        return max(staff.enemy[each.id], Decimal(_GARRISON_PER_PD * each.pd)) * (
            2 if each.pd else 1
        )

    weak = [each for each in prey if gauge.av(*troops) >= _ODDS * expected(each)]
    owned = [each for each in prey if each.owner]
    if owned and (not weak or random.random() < _RAID_CHANCE) and random.random() < 0.5:
        type_ = random.choice(_RAIDS)
        kill = Head.GOVERNOR if type_ == RaidType.HEADHUNTING else None
        cover = random.choice([None, None, random.choice(sorted(desk.view.factions))])
        raid = Raid(
            raid=random.choice(owned).id,
            for_=type_,
            with_=ids([*ships, troops[0]]),
            kill=kill,
            as_=cover,
        )
        if staff.give(raid):
            return True
    if not weak:
        guns = [ship for ship in ships if gauge.is_a(ship, Vessel.WARSHIP)]
        return bool(guns and owned) and staff.give(
            Bombard(bombard=owned[0].id, with_=ids(guns), at=("base", "port"))
        )
    target = max(
        weak, key=lambda w: (w.id not in targeted, w.population * random.uniform(0.5, 1.5))
    )
    targeted.add(target.id)
    regiments = sum(bool(gauge.ground(unit)) for unit in troops)
    spots = ("port", "city") if regiments > 1 and not expected(target) else ()
    return staff.give(Assault(assault=target.id, with_=ids([*ships, *troops]), at=spots))
