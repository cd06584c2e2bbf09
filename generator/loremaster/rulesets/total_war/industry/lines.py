"""Finding a faction's lines, taking one away, and putting one in store.

Lines have no ids. Those of one design on one world are alike, so orders share them by quota.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.total_war.desk import Desk, once_a_desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.designs import Design, design_of, is_known, read_design
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.industry.saved import StoredLine, Works
from loremaster.rulesets.total_war.orders.base import Quota
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World


class Fitted(NamedTuple):
    """A line in a factory."""

    world: World
    factory: str
    line: Line
    design: Design
    idle: bool
    """Whether it is finished, and is building nothing."""


class LineRef(NamedTuple):
    """Any one of a faction's lines that are alike."""

    world: str
    design: Design
    stored: bool


def factory_worlds(worlds: Iterable[World], faction: str) -> list[World]:
    """Those whose factories it can use."""
    return [w for w in worlds if w.factories and w.holder(Spot.FACTORY) == faction]


def fitted(rules: Rules, works: Works, turn: int, worlds: Sequence[World]) -> Iterator[Fitted]:
    ids = {world.id for world in worlds}
    work = [batch for batch in works.batches if batch.world in ids]
    busy = Counter((batch.world, batch.factory, design_of(rules, batch)) for batch in work)
    for world in worlds:
        for id_, factory in sorted(world.factories.items()):
            for line in factory.lines:
                design = design_of(rules, line)
                finished = max(factory.ready, line.ready) <= turn
                idle = finished and busy[world.id, id_, design] <= 0
                busy[world.id, id_, design] -= finished
                if is_known(rules, design):
                    yield Fitted(world, id_, line, design, idle)


@once_a_desk
def own_lines(desk: Desk) -> Sequence[Fitted]:
    worlds = sorted(factory_worlds(desk.worlds.values(), desk.me), key=lambda world: world.id)
    return list(fitted(desk.rules, desk.view.works, desk.turn, worlds))


@once_a_desk
def lines_by_world(desk: Desk) -> Mapping[str, Sequence[Fitted]]:
    return {id_: list(lines) for id_, lines in groupby(own_lines(desk), lambda f: f.world.id)}


@once_a_desk
def spare_lines(desk: Desk) -> Counter[LineRef]:
    """How many it has that could be moved, sold or given work."""
    spare = Counter(LineRef(f.world.id, f.design, False) for f in own_lines(desk) if f.idle)
    spare.update(LineRef(s.world, design_of(desk.rules, s), True) for s in desk.view.works.stored)
    return spare


def find_line(
    desk: Desk, text: str, at: str | None, field: str, at_field: str, *, stored: bool = True
) -> LineRef:
    """An idle line, such as `heavy mech`. One in store comes first, unless `stored` is off."""
    product, make = read_design(desk.rules, text, field)
    world = desk.world(at, at_field) if at else None
    found = [
        ref
        for ref in spare_lines(desk)
        if ref.design.product == product and make in (None, ref.design.make)
        if (stored or not ref.stored) and (not world or ref.world == world.id)
    ]
    if not found:
        what, where = Design(product, make) if make else product, world and f" on {world.name}"
        raise RefusalError(f"You have no finished, idle {what} line{where or ''}.", field)
    if len(places := sorted({desk.worlds[ref.world].name for ref in found})) > 1:
        raise RefusalError(
            f"You have such lines on {listing(places)}. Say which with “{at_field}”.", field
        )
    if len(designs := sorted({f"“{ref.design.in_full}”" for ref in found})) > 1:
        raise RefusalError(f"Say which make: {listing(designs, 'or')}.", field)
    return max(found, key=lambda ref: ref.stored)


def line_quotas(desk: Desk, design: Design, world: str | None, count: int = 1) -> tuple[Quota, ...]:
    """For an order that uses lines in factories: on one world, or with None on any."""
    idle = _idle_counts(desk)
    quotas = [Quota(f"lines {design}", count, idle[design, None], f"{design} lines")]
    if world:
        name = f"{design} lines on {desk.worlds[world].name}"
        quotas.append(Quota(f"lines {design} {world}", count, idle[design, world], name))
    return tuple(quotas)


@once_a_desk
def _idle_counts(desk: Desk) -> Counter[tuple[Design, str | None]]:
    """By design and world, or with None on all worlds."""
    idle = (each for each in own_lines(desk) if each.idle)
    return Counter((each.design, where) for each in idle for where in (each.world.id, None))


def quotas_for(desk: Desk, ref: LineRef) -> tuple[Quota, ...]:
    """For an order that takes one line away. Lines in store and in factories count together."""
    if not ref.stored:
        return line_quotas(desk, ref.design, ref.world)
    spare = spare_lines(desk)
    limit = spare[ref] + spare[ref._replace(stored=False)]
    name = f"{ref.design} lines on {desk.worlds[ref.world].name}"
    return (Quota(f"stored lines {ref.design} {ref.world}", 1, limit, name),)


def idle_lines(game: Game, faction: str, world: str | None = None) -> list[Fitted]:
    worlds = factory_worlds([game.worlds[world]] if world else game.worlds.values(), faction)
    return [each for each in fitted(game.rules, game.state.works, game.turn, worlds) if each.idle]


def stored_lines(game: Game, faction: str, ref: LineRef) -> list[StoredLine]:
    return [
        each
        for each in game.state.works.stored
        if (each.faction, each.world) == (faction, ref.world)
        if design_of(game.rules, each) == ref.design and not each.passing
    ]


def take_line(game: Game, faction: str, ref: LineRef) -> Line | None:
    """Removes one from the game. None if the faction no longer has one to spare."""
    if ref.stored and (crates := stored_lines(game, faction, ref)):
        game.state.works.stored.remove(crates[0])
        return Line(product=ref.design.product, make=ref.design.make)
    for each in idle_lines(game, faction, ref.world):
        if each.design == ref.design:
            each.world.factories[each.factory].lines.remove(each.line)
            return each.line
    return None


def store_line(game: Game, faction: str, world: str, line: Line) -> StoredLine:
    """Leaves it at the port. It is set up when a turn ends with room for it in a factory there."""
    crate = StoredLine(faction=faction, world=world, product=line.product, make=line.make)
    game.state.works.stored.append(crate)
    return crate
