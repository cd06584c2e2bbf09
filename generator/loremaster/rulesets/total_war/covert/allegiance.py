"""Loyalty checks, and the record of who secretly serves whom."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.events import SECTION
from loremaster.rulesets.total_war.covert.saved import Agency, Governor, Turncoat
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Loyalty
from loremaster.rulesets.total_war.worlds import World


class Checked(Event):
    """For the GM alone."""

    kind = "covert_checked"
    section = SECTION
    world: str
    unit: str
    chance: int
    roll: int
    turned: bool


def landed(game: Game, world: str) -> list[Unit]:
    """Everyone's units on the surface."""
    return [unit for unit in game.units_at(world) if not unit.at.in_space]


def garrison(game: Game, world: World) -> list[Unit]:
    return [unit for unit in landed(game, world.id) if unit.faction == world.owner]


def has_troops(game: Game, world: str, faction: str | None) -> bool:
    """Whether it has landed in force and under its own colours."""
    here = (u for u in landed(game, world) if u.id not in game.records.covers)
    return any(unit.faction == faction and game.gauge.ground(unit) for unit in here)


def loyalty_check(
    game: Game, world: World, bonus: Mapping[str, int] | None = None, sure: Collection[str] = ()
) -> list[Unit]:
    """Those of the garrison that turn (tw.intel.loyalty-check). The `sure` have turned already."""
    units = garrison(game, world)
    natives = [unit for unit in units if not unit.command]
    turned = [u for u in natives if u.id in sure or _turns(game, u, (bonus or {}).get(u.id, 0))]
    return units if natives and len(turned) == len(natives) else turned


def _turns(game: Game, unit: Unit, bonus: int) -> bool:
    chance = game.rules.covert.turning[unit.loyalty] + bonus
    if not 0 < chance < 100:
        return chance > 0
    roll, world = game.percentile("loyalty check", unit.world, unit.id).total, unit.world
    figures = {"chance": chance, "roll": roll, "turned": roll <= chance}
    game.journal.tell_gm(
        Checked(place=world, world=game.worlds[world].name, unit=unit.name, **figures)
    )
    return roll <= chance


def share_out(game: Game, world: World, bribe: Decimal, briber: str) -> Counter[str]:
    """By unit, the points that a governor's money adds to its chance of turning (twr.bribe)."""
    rules, points = game.rules.covert.bribes, Counter[str]()
    units = [u for u in garrison(game, world) if u.loyalty == Loyalty.RELIABLE and not u.command]
    for _ in range(int(percent_of(bribe, 100 - rules.kept)) // rules.step if units else 0):
        die = game.covert.roll("bribe money", world.id, briber, dice=1, sides=len(units))
        points[units[(die.total - 1) % len(units)].id] += rules.points
    return points


def free(game: Game, doomed: Callable[[Turncoat], bool]) -> None:
    secrets = game.state.underworld
    secrets.turncoats = {tag: each for tag, each in secrets.turncoats.items() if not doomed(each)}


def unseat(game: Game, doomed: Callable[[Governor], bool]) -> None:
    secrets = game.state.underworld
    secrets.governors = {tag: each for tag, each in secrets.governors.items() if not doomed(each)}


def wind_up(game: Game, faction: str) -> None:
    """A faction that has ended has no cells or missions, and no one serves it."""
    secrets, own = game.state.underworld, game.factions[faction]
    secrets.targets = {
        tag: u for tag, u in secrets.targets.items() if tag not in own.agency.operations
    }
    secrets.sponsors = {unit: side for unit, side in secrets.sponsors.items() if side != faction}
    own.agency = Agency()
    free(game, lambda each: each.master == faction)
    unseat(game, lambda each: each.master == faction and not each.rebel)


def suborn(game: Game, unit: Unit, master: str, governor: str | None, sham: FalseReport) -> None:
    """A unit has one true master. A sham takes it from no one, and spoils no earlier hold."""
    real, turncoats = sham == FalseReport.NONE, game.state.underworld.turncoats
    held = next((t for t in turncoats.values() if (t.unit, t.master) == (unit.id, master)), None)
    if not held:
        tag = f"t-{game.covert.token('new turncoat', unit.id, master)}"
        turncoats[tag] = Turncoat(unit=unit.id, master=master, governor=governor, sham=sham)
    elif real:
        held.sham = sham
    if real:
        free(game, lambda each: each.unit == unit.id and each.master != master)


def seat(game: Game, world: World, master: str, *, rebel: bool, sham: bool = False) -> None:
    """Record a governor who serves `master`."""
    if not sham:
        unseat(game, lambda each: each.world == world.id)
    tag = f"g-{game.covert.token('new governor', world.id, master)}"
    game.state.underworld.governors[tag] = Governor(
        world=world.id, realm=world.owner, master=master, rebel=rebel, sham=sham
    )


def in_revolt(game: Game, world: str) -> bool:
    return any(g.rebel and g.world == world for g in game.state.underworld.governors.values())
