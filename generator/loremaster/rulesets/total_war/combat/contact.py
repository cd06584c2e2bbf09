"""Who is on which side at a spot, and who meets whom (tw.combat.contact)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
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


def in_play(game: Game, world: str, at: Spot | None = None) -> list[Unit]:
    """The units there that ordinary combat can touch, which is all but those in a Clan trial."""
    return [unit for unit in game.units_at(world, at) if unit.id not in game.records.safcon]


def at_war(game: Game, units: Iterable[Unit], others: Iterable[Unit]) -> list[Unit]:
    """Those of `units` that are hostile to any of the others."""
    enemies = {unit.faction for unit in others}
    return [u for u in units if any(game.relations.hostile(u.faction, side) for side in enemies)]


def contested(game: Game, spots: Callable[[Spot], bool]) -> Iterator[tuple[str, Spot, list[Unit]]]:
    """Each such spot at which hostile units stand together, with all that are there."""
    for world in game.occupied():
        here = in_play(game, world)
        for at in filter(spots, Spot) if len({unit.faction for unit in here}) > 1 else ():
            units = [unit for unit in here if unit.at == at]
            if at_war(game, units, units):
                yield world, at, units


def camps_of(
    game: Game, world: str, units: Sequence[Unit], holder: str | None = None
) -> list[Camp]:
    """In contact order: the holder, those already in place, the strongest, then by lot."""
    by_side: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        by_side[unit.faction].append(unit)

    def place(side: str) -> tuple[object, ...]:
        arrived = all(unit.id in game.records.jumped for unit in by_side[side])
        lot = game.covert.lot("contact", world, side)
        return side != holder, arrived, -game.gauge.av(*by_side[side]), lot

    order = sorted(by_side, key=place)
    camps = _pool(game, order, by_side, holder)
    if len(camps) > 2 or (len(camps) > 1 and game.journal.volunteered(f"contact-{world}")):
        first = [side for side in _decreed(game, world) if side in by_side]
        return _pool(game, dict.fromkeys((*first, *order)), by_side, holder)
    return camps


def _pool(
    game: Game, order: Iterable[str], by_side: Mapping[str, list[Unit]], holder: str | None
) -> list[Camp]:
    """Each faction joins the first camp in which everyone is its ally."""
    camps: list[Camp] = []
    for side in order:
        ours = (c for c in camps if all(game.relations.friendly(side, f) for f in c.factions))
        if not (camp := next(ours, None)):
            camps.append(camp := Camp([], []))
        camp.factions.append(side)
        camp.units += by_side[side]
        camp.holds |= game.relations.friendly(side, holder)
    return camps


def _decreed(game: Game, world: str) -> list[str]:
    key = f"contact-{world}"
    if asked := next((each for each in game.journal.questions if each.key == key), None):
        return _sides(game, asked.answer or asked.default)
    question = Question(
        key=key,
        text=f"Several sides meet at {game.worlds[world].name}. In what order do they act? "
        "List their ids, or leave it to the rules.",
        default="rules",
    )
    return game.journal.ask_for(question, partial(_sides, game))


def _sides(game: Game, answer: str) -> list[str]:
    sides = [] if fold(answer) == "rules" else answer.lower().replace(",", " ").split()
    if unknown := [side for side in sides if side not in game.factions]:
        hint = did_you_mean(unknown[0], game.factions)
        raise ValueError(f"“{unknown[0]}” is no faction's id.{hint}")
    return sides


def pairings(
    game: Game, at: Spot, camps: Sequence[Camp], may_attack: Callable[[Camp, Camp], bool]
) -> Iterator[tuple[list[Unit], list[Unit]]]:
    """Attackers and defenders. Fight each pair before asking for the next (twr.multi-side)."""

    def present(camp: Camp) -> list[Unit]:
        return [unit for unit in camp.units if game.unit(unit.id) and unit.at == at]

    met: set[frozenset[Camp]] = set()
    for camp in camps:
        ours = [unit for unit in present(camp) if unit.id not in game.records.attacked]
        rivals = {
            other: foes
            for other in camps
            if other is not camp and frozenset((camp, other)) not in met
            if (foes := at_war(game, present(other), ours)) and may_attack(camp, other)
        }
        if rivals:
            target = _choose(game, ours, rivals)
            met.add(frozenset((camp, target)))
            yield at_war(game, ours, rivals[target]), rivals[target]


def _choose(game: Game, units: Sequence[Unit], rivals: Mapping[Camp, list[Unit]]) -> Camp:
    """By the standing order of the strongest unit. A tie goes by contact order."""
    choice = game.orders_of(max(units, key=game.gauge.av)).engage_priority
    holders = [camp for camp in rivals if camp.holds and choice == Engage.HOLDER]
    pick = min if choice == Engage.WEAKEST else max
    return pick(holders or rivals, key=lambda camp: game.gauge.av(*rivals[camp]))
