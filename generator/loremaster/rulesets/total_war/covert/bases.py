"""Pirate bases that are captured, and new ones (tw.pirate.new-base)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.events import Event, Lapsed, Verdict
from loremaster.core.fields import Texts
from loremaster.core.inventing import Namer
from loremaster.core.lookups import RefusalError
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Power, Vessel
from loremaster.rulesets.total_war.worlds import Hex, World

PIRATES = "Pirates"
_LONGEST_NAME = 60


@dataclass(kw_only=True, eq=False)
class SettlePlan(Plan):
    ships: list[str]


class Settle(TwOrder):
    """Look for a new secret base, as pirates who have none. The GM places and names it."""

    verb = "settle"
    example = "- settle: Black Pearl"

    settle: Texts
    """The fleet that it should be near, with a jumpship or warship. It is free to move as well."""

    def plan(self, desk: Desk) -> Plan:
        if desk.own.kind != Power.PIRATE:
            raise RefusalError("Only pirates find secret bases.", "settle")
        if bases := [world.name for world in desk.holdings if world.hidden]:
            raise RefusalError(f"You already have a base, {bases[0]}.", "settle")
        if not (ships := _jumpers(desk.gauge, desk.units(self.settle, "settle"))):
            raise RefusalError("Finding a base needs a jumpship or a warship.", "settle")
        return SettlePlan(
            order=self,
            faction=desk.me,
            key="settle",
            summary=f"Find a new base with {force_name(ships)}",
            rule="tw.pirate.new-base",
            claims={"settle": "the search for a new base"},
            ships=[unit.id for unit in ships],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.kind == Power.PIRATE and not any(world.hidden for world in desk.holdings):
            for units in desk.forces.values():
                for ship in _jumpers(desk.gauge, units):
                    yield cls(settle=(desk.unit_spelling(ship),))


class Settled(Event):
    kind = "covert_settled"
    section = PIRATES
    world: str
    hex: str
    links: tuple[str, ...]


class BaseOpened(Event):
    kind = "covert_base_opened"
    section = PIRATES
    world: str
    owner: str


def is_pirate(game: Game, side: str | None) -> bool:
    return side in game.factions and game.factions[side or ""].kind == Power.PIRATE


def _jumpers(gauge: Gauge, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP)]


def open_captured_bases(game: Game) -> None:
    """A base that a realm takes from pirates joins that realm, on everyone's map."""
    for pirate in filter(partial(is_pirate, game), game.factions):
        for world in (game.worlds[old.id] for old in game.desks[pirate].holdings if old.hidden):
            if world.owner != pirate and game.factions[pirate].capital == world.id:
                game.factions[pirate].capital = None
            if world.owner and not is_pirate(game, world.owner):
                world.hidden = False
                for own in game.factions.values():
                    own.charted = [each for each in own.charted if each != world.id]
                news = BaseOpened(place=world.id, world=world.name, owner=world.owner)
                game.journal.announce(news)


def found_bases(game: Game) -> None:
    """For those that ask, and for any that the GM gives one unasked."""
    plans = {plan.faction: plan for plan in game.plans_of(SettlePlan)}
    pirates = filter(partial(is_pirate, game), game.factions)
    asking = [i for i in pirates if i in plans or game.journal.volunteered(f"pirate-hex-{i}")]
    for id_ in sorted(asking, key=lambda each: game.covert.lot("first to settle", each)):
        plan, own = plans.get(id_), game.factions[id_]
        ships = _jumpers(game.gauge, game.units(id_, plan.ships if plan else sorted(own.units)))
        if not ships:
            news: Event = Lapsed(reasons=("You have no ship left to look for a base with.",))
        else:
            base = _found(game, own, game.worlds[ships[0].world])
            links = tuple(game.worlds[link].name for link in base.links)
            news = Settled(place=base.id, world=base.name, hex=base.hex, links=links)
        if plan:
            game.report(plan, Verdict.DONE if ships else Verdict.FAILED, news)
        elif ships:
            game.tell([id_], news)


def _found(game: Game, own: Faction, near: World) -> World:
    rules, hexes = game.rules, game.state.hexes
    where = Question(
        key=f"pirate-hex-{own.id}",
        text=f"{own.name} seeks a new base, with a fleet at {near.name} in hex {near.hex}. "
        "Which empty hex is it in?",
        default=_empty_hex(game, near.hex, own.id),
    )
    name = Question(
        key=f"pirate-name-{own.id}",
        text=f"What is the new base of {own.name} called?",
        default=Namer(Random(game.covert.lot("name of base", own.id))).world(),
    )
    hex_ = game.journal.ask_for(where, partial(_read_hex, game))
    x, y = hexgrid.Grid(rules.map.terra, rules.map.light_years).centre(hex_)
    gaps = {i: math.dist((x, y), (w.x, w.y)) for i, w in game.worlds.items() if not w.hidden}
    reach = max(float(rules.map.jump), min(gaps.values(), default=0))
    base = World(
        id=f"w-{game.covert.token('new base', own.id)}",
        hex=hex_,
        name=game.journal.ask_for(name, _read_name),
        x=round(x, 2),
        y=round(y, 2),
        owner=own.id,
        population=rules.pirates.population,
        loyalty=rules.pirates.loyalty,
        links=[id_ for id_, gap in gaps.items() if gap <= reach],
        hidden=True,
    )
    hexes[hex_] = Hex()
    hexes[hex_].worlds[base.id] = base
    game.worlds = dict(sorted({**game.worlds, base.id: base}.items()))
    game.starways = Starways(game.worlds)
    if not (own.capital and game.worlds[own.capital].owner == own.id):
        own.capital = base.id
    return base


def _occupied(game: Game, hex_: str) -> bool:
    return bool(game.state.hexes.get(hex_, Hex()).worlds)


def _empty_hex(game: Game, start: str, faction: str) -> str:
    """By lot, from the nearest ring that has one."""
    rings = (hexgrid.within(start, radius) for radius in count(1))
    empty = next(filter(None, ([h for h in ring if not _occupied(game, h)] for ring in rings)))
    return min(empty, key=lambda hex_: game.covert.lot("site of base", hex_, faction))


def _read_hex(game: Game, text: str) -> str:
    hex_, like = text.strip(), game.rules.map.terra
    if not hexgrid.is_hex(hex_, like):
        raise ValueError(f"It should be a hex's column and row, as {like}.")
    if _occupied(game, hex_):
        raise ValueError(f"Hex {hex_} already has a world.")
    return hex_


def _read_name(text: str) -> str:
    name = " ".join(text.split())
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        raise ValueError(f"It should be a name of at most {_LONGEST_NAME} characters.")
    return name
