"""Phase 9: from the jump points to the ground, past fighters and planetary defences."""

from collections.abc import Iterator, Sequence
from itertools import chain

from loremaster.core.amounts import total
from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.bodies import Body, afloat, standing_bodies, troops
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.contact import camps_of
from loremaster.rulesets.total_war.combat.defences import pd_level
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel
from loremaster.rulesets.total_war.combat.harm import strike
from loremaster.rulesets.total_war.combat.report import note, publish, shown_name
from loremaster.rulesets.total_war.combat.warships import warship_fire
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.standing import FighterRole, PdTarget
from loremaster.rulesets.total_war.stowage import Berth, Stowage
from loremaster.rulesets.total_war.words import Arm, Spot, Vessel
from loremaster.rulesets.total_war.worlds import World


class PdFired(Event):
    kind = "pd_fired"
    section = "Battles"
    world: str
    level: int
    damage: int
    losses: tuple[tuple[str, int, bool], ...]
    """Each target's name, the HP that it lost, and whether that was the end of it."""


class LeaderFled(Event):
    kind = "leader_fled"
    section = "Leaders"
    world: str
    to: str


def run_the_gauntlet(
    game: Game, world: str, landing: Sequence[Unit], rented: Sequence[Unit]
) -> None:
    """For forces in orbit that are about to land. Troops on `rented` ships are hit directly."""
    owner = game.worlds[world].owner
    invaders = [unit for unit in landing if owner and game.relations.hostile(owner, unit.faction)]
    for camp in camps_of(game, world, invaders):
        bare = {unit.id for unit in rented}
        carried = {unit.id for unit in camp.units if unit.hull or unit.id not in bare}
        bodies = afloat(game.gauge, [u for u in camp.units if u.id in carried])
        bodies += troops(u for u in camp.units if u.id not in carried)
        _intercept(game, world, bodies, camp.units)
        pd_fire(game, world, standing_bodies(game, bodies), camp.units)


def _intercept(game: Game, world: str, landing: list[Body], force: Sequence[Unit]) -> None:
    owner = game.worlds[world].owner
    fighters = [
        Body(unit, squadrons)
        for unit in game.units_at(world)
        if not unit.at.in_space and unit.id not in game.records.attacked | game.records.safcon
        if game.relations.friendly(owner, unit.faction)
        if any(game.relations.hostile(unit.faction, each.faction) for each in force)
        if game.orders_of(unit).asf_role == FighterRole.INTERCEPT
        if (squadrons := game.gauge.of_arm(unit, Arm.FIGHTER))
    ]
    if fighters and landing:
        bout = Bout(
            game=game,
            world=world,
            at=Spot.ORBIT,
            type=BattleType.INTERCEPTION,
            attackers=fighters,
            defenders=landing,
        )
        bout.modifiers += attack_bonuses(game, world, fighters, landing, in_space=True)
        cargo = {unit.id: len(game.gauge.ground(unit)) for unit in force}
        warship_fire(bout)
        fight(bout)
        game.records.attacked.update(
            body.unit.id for body in fighters if not game.gauge.ground(body.unit)
        )
        note(bout, Sequel.CARGO, [u for u in force if len(game.gauge.ground(u)) < cargo[u.id]])
        publish(bout)


def pd_fire(game: Game, world: str, bodies: list[Body], force: Sequence[Unit]) -> None:
    """tw.pd.fire and tw.pd.focus."""
    planet, level = game.worlds[world], pd_level(game, world)
    damage = left = game.rules.defences.at(level).fire
    if not (damage and bodies and planet.owner):
        return
    watched = {body.unit.id: body.unit for body in bodies} | {unit.id: unit for unit in force}
    before = {id_: _hp(game, unit) for id_, unit in watched.items()}
    for targets, share in _targets(game, planet, bodies, force):
        aimed = min(left, damage // share)
        left += strike(game, targets, aimed, planet.owner) - aimed
    losses = [
        (shown_name(game, unit), lost, not game.unit(id_))
        for id_, unit in watched.items()
        if (lost := before[id_] - _hp(game, unit)) > 0
    ]
    sides = sorted({game.records.covers.get(unit.id, unit.faction) for unit in watched.values()})
    fired = PdFired(
        place=world,
        factions=(planet.owner, *sides),
        world=planet.name,
        level=level,
        damage=damage,
        losses=tuple(sorted(losses)),
    )
    game.announce(world, [unit.faction for unit in watched.values()], fired)


def _hp(game: Game, unit: Unit) -> int:
    return game.gauge.hp(unit) + game.gauge.hull_hp(unit)


def _targets(
    game: Game, planet: World, bodies: list[Body], force: Sequence[Unit]
) -> Iterator[tuple[list[Body], int]]:
    """In turn, what is fired on, and what the whole fire is divided by for it."""
    rules, gauge, level = game.rules.defences, game.gauge, pd_level(game, planet.id)
    choice = game.standing(planet.owner or "", planet.id).pd_target
    cargo = Stowage(gauge, [unit for unit in force if game.unit(unit.id)]).cargo
    worth = {b: total(gauge.troops_av(u, [each]) for u, each in cargo[b.unit.id]) for b in bodies}
    ships = sorted(
        (b for b in bodies if gauge.is_a(b.unit, Vessel.DROPSHIP)), key=lambda b: -worth[b]
    )
    if ships and level >= rules.focus_from and choice != PdTarget.FIGHTERS:
        if level >= rules.full_control_from and choice == PdTarget.SPLIT:
            yield from (([ship], len(ships)) for ship in ships)
        if level >= rules.full_control_from and choice == PdTarget.LEADER:
            ships.sort(key=lambda b: not _flagship(game, b.unit, cargo[b.unit.id]))
        yield ships[:1], 1
    yield [Body(b.unit, gauge.of_arm(b.unit, Arm.FIGHTER)) for b in bodies if b.battalions], 1
    yield [body for body in bodies if body.hull], 1
    yield bodies, 1


def _flagship(game: Game, ship: Unit, cargo: Sequence[Berth]) -> bool:
    aboard = (unit for unit, battalion in cargo if battalion is unit.battalions[0])
    return any(leader_with(game, unit) for unit in (ship, *aboard))


def evacuate_leader(game: Game, faction: str, world: str) -> None:
    """To the nearest other world of the realm, if there is one."""
    leader = game.factions[faction].leader
    others = (id_ for id_, _ in game.starways.spread([world]) if id_ != world)
    haven = next(
        (w for w in chain(others, game.worlds) if w != world and game.worlds[w].owner == faction),
        None,
    )
    if leader and haven:
        leader.world, leader.unit = haven, None
        game.tell(
            [faction],
            LeaderFled(place=world, world=game.worlds[world].name, to=game.worlds[haven].name),
        )
