"""The fire of planetary defences on ships in orbit (tw.pd.fire and tw.pd.focus)."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from loremaster.core.amounts import total
from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.bodies import Body
from loremaster.rulesets.total_war.combat.defences import pd_level
from loremaster.rulesets.total_war.combat.harm import strike
from loremaster.rulesets.total_war.combat.report import shown_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.standing import PdTarget
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Vessel
from loremaster.rulesets.total_war.worlds import World


class PdFired(Event):
    kind = "pd_fired"
    section = "Battles"
    world: str
    level: int
    damage: int
    losses: tuple[tuple[str, int, bool], ...]
    """Each target's name, the HP that it lost, and whether that was the end of it."""


def pd_fire(game: Game, world: str, bodies: list[Body], force: Sequence[Unit]) -> None:
    """`force` is every unit that `bodies` are part of or carry."""
    planet, level = game.worlds[world], pd_level(game, world)
    damage = left = game.rules.defences.at(level).fire
    if not (damage and bodies and planet.owner):
        return
    before = {unit.id: _hp(game, unit) for unit in force}
    for targets, parts in _targets(game, planet, bodies, force):
        aimed = min(left, damage // parts)
        left += strike(game, targets, aimed, planet.owner) - aimed
    losses = [
        (shown_name(game, unit), lost, not game.unit(unit.id))
        for unit in force
        if (lost := before[unit.id] - _hp(game, unit)) > 0
    ]
    sides = sorted({game.records.covers.get(unit.id, unit.faction) for unit in force})
    fired = PdFired(
        place=world,
        factions=(planet.owner, *sides),
        world=planet.name,
        level=level,
        damage=damage,
        losses=tuple(sorted(losses)),
    )
    game.announce(world, [unit.faction for unit in force], fired)


def _hp(game: Game, unit: Unit) -> int:
    return game.gauge.hp(unit) + game.gauge.hull_hp(unit)


def _targets(
    game: Game, planet: World, bodies: list[Body], force: Sequence[Unit]
) -> Iterator[tuple[list[Body], int]]:
    """In turn, what is fired on, and what the whole fire is divided by for it."""
    rules, gauge, level = game.rules.defences, game.gauge, pd_level(game, planet.id)
    choice = game.standing(planet.owner or "", planet.id).pd_target
    full_control, cargo = level >= rules.full_control_from, Stowage(gauge, force).cargo

    def appeal(body: Body) -> tuple[bool, Decimal, int]:
        aboard = cargo[body.unit.id]
        heads = (body.unit, *(unit for unit, each in aboard if each is unit.battalions[0]))
        flagship = choice == PdTarget.LEADER and any(leader_with(game, unit) for unit in heads)
        worth = total(gauge.troops_av(unit, [each]) for unit, each in aboard)
        return flagship and full_control, worth, game.covert.lot("pd target", body.unit.id)

    if level >= rules.focus_from and choice != PdTarget.FIGHTERS:
        dropships = (body for body in bodies if gauge.is_a(body.unit, Vessel.DROPSHIP))
        ships = sorted(dropships, key=appeal, reverse=True)
        if full_control and choice == PdTarget.SPLIT:
            yield from (([ship], len(ships)) for ship in ships)
        yield ships[:1], 1
    yield [body.fighters(gauge) for body in bodies], 1
    yield [body for body in bodies if body.hull], 1
    yield bodies, 1
