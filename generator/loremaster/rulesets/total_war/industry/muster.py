"""Turning finished work into units (tw.unit.creation, tw.loyalty.start)."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import count, product

from loremaster.core.events import Event
from loremaster.core.names import fold
from loremaster.rulesets.total_war.forces import Battalion, Hull, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.industry.designs import Design, arm_of, design_of, is_known
from loremaster.rulesets.total_war.industry.order_build import RULE
from loremaster.rulesets.total_war.industry.saved import Batch
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Advance, Arm, Loyalty, Make, Spot, Vessel


class UnitsMustered(Event):
    kind = "units_mustered"
    section = "Industry"
    world: str
    units: tuple[str, ...]
    loyalty: Loyalty


def deliver_units(game: Game) -> None:
    works = game.state.works
    due: dict[tuple[str, str], list[Batch]] = defaultdict(list)
    for batch in works.batches:
        if batch.due <= game.turn and is_known(game.rules, design_of(game.rules, batch)):
            due[batch.faction, batch.world].append(batch)
    works.batches = [batch for batch in works.batches if batch.due > game.turn]
    taken = {faction: names_in_use(game, faction) for faction in {faction for faction, _ in due}}
    for (faction, id_), batches in sorted(due.items()):
        world, units = game.worlds[id_], []
        for lot in _lots(game, batches):
            unit = new_unit(game, faction, lot, taken[faction])
            taken[faction].add(fold(unit.name))
            units.append(
                game.add_unit(faction, unit, f"built {id_}", f"Built on {world.name}", RULE)
            )
        listed = tuple(f"{unit.name} ({makeup([unit])})" for unit in units)
        news = UnitsMustered(place=id_, world=world.name, units=listed, loyalty=units[0].loyalty)
        game.tell([faction], news)


def _lots(game: Game, batches: list[Batch]) -> Iterator[list[Batch]]:
    """One list for each new unit, with an item for each battalion or hull.

    Named troops keep together, the others by arm, and fighters always apart.
    """
    groups: dict[tuple[str, Arm | None], list[Batch]] = defaultdict(list)
    for batch in sorted(batches, key=lambda each: (each.product, each.make)):
        arm = arm_of(game.rules, design_of(game.rules, batch))
        mixed = batch.name and arm not in (None, Arm.FIGHTER)
        groups[batch.name, Arm.MECH if mixed else arm] += [batch] * batch.count
    for (_, arm), each in groups.items():
        size = game.rules.units.most_battalions if arm else 1
        yield from (each[start : start + size] for start in range(0, len(each), size))


def names_in_use(game: Game, faction: str) -> set[str]:
    """Folded."""
    return {fold(unit.name) for unit in game.factions[faction].units.values()}


def new_unit(game: Game, faction: str, lot: Sequence[Batch], taken: Container[str]) -> Unit:
    rules, own, first = game.rules, game.factions[faction], lot[0]
    world, ship = game.worlds[first.world], rules.ship_types.get(first.product)
    if ship:
        at = Spot.ZENITH if ship.kind == Vessel.JUMPSHIP else Spot.ORBIT
        battalions = game.gauge.complement(first.product, own)
    else:
        at, battalions = Spot.FACTORY, [_battalion(rules, own, batch) for batch in lot]
    return Unit(
        name=next(name for name in _names(game, own, first) if fold(name) not in taken),
        world=world.id,
        at=at,
        loyalty=rules.industry.loyalty[world.loyalty],
        hull=Hull(type=first.product) if ship else None,
        battalions=battalions,
        built=game.turn,
        new_until=game.turn + 1,
    )


def _battalion(rules: Rules, own: Faction, batch: Batch) -> Battalion:
    infantry = rules.troop_types[batch.product].arm == Arm.INFANTRY
    elementals = rules.research.armour.get(batch.product) == Advance.ADVANCED_ARMOUR
    seasoned = own.is_clan and (elementals or (infantry and batch.make == Make.SECOND_LINE))
    stars = rules.units.experience[rules.industry.seasoned].stars if seasoned else 0
    return Battalion(type=batch.product, make=batch.make, stars=stars)


def _names(game: Game, own: Faction, batch: Batch) -> Iterator[str]:
    """Without end, and the best first."""
    words, arm = game.rules.industry.names, arm_of(game.rules, Design(batch.product))
    if batch.name:
        yield batch.name
        yield from (f"{batch.name[:110]} {number}" for number in count(2))
    lot, world = game.covert.lot("unit name", batch.world, own.id), game.worlds[batch.world]
    if not arm:
        names = [" ".join(pair) for pair in product(words.ship_first, words.ship_last)]
        names = names[lot % len(names) :] + names[: lot % len(names)]
        yield from names
        yield from (f"{names[0]} {number}" for number in count(2))
    else:
        titles = words.clan if own.is_clan else words.troops.get(arm, words.clan)
        body = (" Wing" if arm == Arm.FIGHTER else " Galaxy") if own.is_clan else ""
        # Others will see the name, so it must not give a hidden world away.
        home = "" if world.hidden else f"{world.name[:60]} "
        yield from (f"{_nth(n)} {home}{titles[lot % len(titles)]}{body}" for n in count(1))


def _nth(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number % 100 in (11, 12, 13) else number % 10)
    return f"{number}{ending or 'th'}"
