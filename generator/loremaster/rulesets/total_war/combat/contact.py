"""Who is on which side at a spot, and who meets whom (tw.combat.contact)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from loremaster.core.names import did_you_mean, fold
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import Engage
from loremaster.rulesets.total_war.words import Spot


@dataclass(eq=False)
class Camp:
    """Allies fight as one."""

    factions: list[str]
    units: list[Unit]
    holds: bool = False

    def living(self, game: Game, world: str, at: Spot) -> list[Unit]:
        return [u for u in self.units if game.unit(u.id) and (u.world, u.at) == (world, at)]


def camps_of(
    game: Game, world: str, units: Sequence[Unit], holder: str | None = None
) -> list[Camp]:
    """In contact order: the holder, those already in place, the strongest, then by lot."""
    by_side: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        by_side[unit.faction].append(unit)
    decreed = _decreed(game, world) if len(by_side) > 2 else []

    def place(side: str) -> tuple[object, ...]:
        arrived = all(unit.id in game.records.jumped for unit in by_side[side])
        rank = decreed.index(side) if side in decreed else len(decreed)
        lot = game.covert.lot("contact", world, side)
        return rank, side != holder, arrived, -game.gauge.av(*by_side[side]), lot

    camps: list[Camp] = []
    for side in sorted(by_side, key=place):
        ours = (c for c in camps if all(game.relations.friendly(side, f) for f in c.factions))
        if not (camp := next(ours, None)):
            camps.append(camp := Camp([], []))
        camp.factions.append(side)
        camp.units += by_side[side]
        camp.holds |= game.relations.friendly(side, holder)
    return camps


def _decreed(game: Game, world: str) -> list[str]:
    key = f"contact-{world}"
    asked = next((each for each in game.journal.questions if each.key == key), None)
    if asked:
        return _sides(game, asked.answer or asked.default)
    question = Question(
        key=key,
        text=f"Three or more sides meet at {game.worlds[world].name}. In what order do they act? "
        "List their ids, or leave it to the rules.",
        default="rules",
    )
    return game.journal.ask_for(question, partial(_sides, game))


def _sides(game: Game, answer: str) -> list[str]:
    sides = [] if fold(answer) == "rules" else answer.lower().replace(",", " ").split()
    for side in (each for each in sides if each not in game.factions):
        raise ValueError(f"“{side}” is no faction's id.{did_you_mean(side, game.factions)}")
    return sides


def at_war(game: Game, units: Sequence[Unit], others: Sequence[Unit]) -> list[Unit]:
    """Those of `units` that are hostile to any of the others."""
    enemies = {unit.faction for unit in others}
    return [u for u in units if any(game.relations.hostile(u.faction, side) for side in enemies)]


def pairings(
    game: Game,
    world: str,
    at: Spot,
    camps: Sequence[Camp],
    may_attack: Callable[[Camp, Camp], bool],
) -> Iterator[tuple[list[Unit], list[Unit]]]:
    """Attackers and defenders. Fight each pair before asking for the next (twr.multi-side)."""
    met: set[frozenset[Camp]] = set()
    for camp in camps:
        ours = [u for u in camp.living(game, world, at) if u.id not in game.records.attacked]
        rivals = {
            other: foes
            for other in camps
            if frozenset((camp, other)) not in met and other is not camp
            if (foes := at_war(game, other.living(game, world, at), ours))
            and may_attack(camp, other)
        }
        if not rivals:
            continue
        choice = game.orders_of(ours[0]).engage_priority
        sign = 1 if choice == Engage.WEAKEST else -1
        target = min(
            rivals,
            key=lambda c: (
                choice == Engage.HOLDER and not c.holds,
                sign * game.gauge.av(*rivals[c]),
            ),
        )
        met.add(frozenset((camp, target)))
        yield at_war(game, ours, rivals[target]), rivals[target]


def contested(game: Game, spots: Callable[[Spot], bool]) -> Iterator[tuple[str, Spot, list[Unit]]]:
    """Each such spot at which hostile units stand together, with all that are there."""
    for world in game.occupied():
        here = [unit for unit in game.units_at(world) if unit.id not in game.records.safcon]
        for at in filter(spots, Spot) if len({unit.faction for unit in here}) > 1 else ():
            units = [u for u in game.units_at(world, at) if u.id not in game.records.safcon]
            if at_war(game, units, units):
                yield world, at, units
