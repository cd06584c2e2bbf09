"""What each unit is ordered to do this turn, and the record of it for later turns."""

from collections import defaultdict
from collections.abc import Iterator

from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.saved import Entry, Errand, Log
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.march import MarchPlan
from loremaster.rulesets.fgc.orders.teams import TeamPlan
from loremaster.rulesets.fgc.orders.withdraw import WithdrawPlan
from loremaster.rulesets.fgc.rules.intelligence import HIGHEST_ROLL
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation

Errands = dict[tuple[str, str], Errand]
"""By faction and unit id."""


def holding(hex_id: str) -> Errand:
    return Errand(start=hex_id, end=hex_id)


def ordered_errands(game: Game) -> Errands:
    """From the opening state and the orders that were paid for."""
    errands = {
        (faction, unit.id): _in_place(unit, "fight on", unit.engaged)
        for faction, desk in game.desks.items()
        for unit in desk.own.units.values()
        if unit.engaged
    }
    for plan in game.plans:
        errands |= {(plan.faction, id_): errand for id_, errand in _errands(game, plan)}
    return errands


def _errands(game: Game, plan: Plan) -> Iterator[tuple[str, Errand]]:
    units, verb = game.desks[plan.faction].own.units, plan.verb
    if isinstance(plan, MarchPlan):
        returns = plan.operation in (Operation.RAID, Operation.BATTLE)
        for column in plan.columns:
            start, *route = column.route
            errand = Errand(
                order=verb,
                start=start,
                end=start if returns else column.route[-1],
                hex=plan.hex,
                world=plan.world,
                route=tuple(route),
            )
            yield from ((id_, errand) for id_ in column.units)
    elif isinstance(plan, TeamPlan):
        start = units[plan.team].hex
        yield plan.team, Errand(order=verb, start=start, end=plan.hex, hex=plan.hex)
    elif isinstance(plan, WithdrawPlan):
        yield from ((id_, _in_place(units[id_], verb, plan.world)) for id_ in plan.units)
    else:
        yield from ((id_, _in_place(units[id_], verb, None)) for id_ in plan.claims if id_ in units)


def _in_place(unit: Unit, order: str, world: str | None) -> Errand:
    return Errand(order=order, start=unit.hex, end=unit.hex, hex=unit.hex, world=world)


def write_logbook(game: Game) -> None:
    """Record each unit's order and where it really ended, for as long as a spy could ask."""
    ordered = ordered_errands(game)
    groups: dict[tuple[str, Errand], list[str]] = defaultdict(list)
    for faction, desk in game.desks.items():
        for unit in game.units(faction, sorted(desk.own.units)):
            start, errand = desk.own.units[unit.id].hex, ordered.get((faction, unit.id))
            if errand or unit.hex != start:
                done = (errand or holding(start)).model_copy(update={"end": unit.hex})
                groups[faction, done].append(unit.id)
    entries = tuple(
        Entry(faction=faction, units=tuple(ids), errand=errand)
        for (faction, errand), ids in groups.items()
    )
    table = game.rules.intelligence
    kept = table.turns_traced(HIGHEST_ROLL + table.most_bonus)
    game.state.logbook = [Log(turn=game.turn, entries=entries), *game.state.logbook][:kept]
