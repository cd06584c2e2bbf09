"""Searching for hidden worlds, and telling others where they are (tw.pirate.search)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.events import Event, Lapsed, Verdict
from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.total_war.covert.bases import PIRATES
from loremaster.rulesets.total_war.covert.flight import take_alarm
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan, RepeatableOrder, TwOrder
from loremaster.rulesets.total_war.words import Vessel
from loremaster.rulesets.total_war.worlds import Hex

RULE = "tw.pirate.search"


@dataclass(kw_only=True, eq=False)
class SearchPlan(Plan):
    hex: str
    world: str
    ships: list[str]


class Search(RepeatableOrder):
    """Have a fleet spend the turn combing one hex for a pirate base. It ends where it began."""

    verb = "search"
    example = "- search: 502505\n  with: FSS Intrepid\n  repeat: yes"

    search: Text
    """The hex, near the fleet's own."""
    with_: Texts
    """The fleet, which needs a jumpship or warship."""

    def plan(self, desk: Desk) -> Plan:
        if not hexgrid.is_hex(self.search, like := desk.rules.map.terra):
            raise RefusalError(
                f"“{self.search}” is not a hex. Write its column and row, as {like}.",
                "search",
            )
        fleet = desk.units(self.with_, "with")
        ships = [u for u in fleet if desk.gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP)]
        if not ships:
            raise RefusalError("A search needs a jumpship or a warship.", "with")
        if len({unit.world for unit in fleet}) > 1:
            raise RefusalError("The fleet must be in one system.", "with")
        if new := [unit.name for unit in ships if unit.new_until >= desk.turn]:
            raise RefusalError(f"{listing(new)} cannot leave until next turn.", "with")
        world, reach = desk.worlds[ships[0].world], desk.rules.pirates.reach
        if (far := hexgrid.distance(world.hex, self.search)) > reach:
            raise RefusalError(
                f"{self.search} is {far} hexes from {world.name}, in {world.hex}, and a fleet can "
                f"search only {reach} away.",
                "search",
            )
        key = f"search {self.search}"
        return SearchPlan(
            order=self,
            faction=desk.me,
            key=key,
            summary=f"Search hex {self.search} with {force_name(fleet)}",
            rule=RULE,
            claims=claims_on(fleet) | {key: f"hex {self.search}"},
            pinned=self.model_copy(update={"with_": tuple(unit.id for unit in fleet)}),
            hex=self.search,
            world=world.id,
            ships=[unit.id for unit in ships],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world, units in desk.forces.items():
            for unit in units:
                if desk.gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP):
                    for near in hexgrid.neighbours(desk.worlds[world].hex)[:1]:
                        yield cls(search=near, with_=(desk.unit_spelling(unit),))


@dataclass(kw_only=True, eq=False)
class RevealPlan(Plan):
    world: str
    readers: list[str]


class Reveal(TwOrder):
    """Put a hidden world that you know of on other factions' maps."""

    verb = "reveal"
    example = "- reveal: Tortuga\n  to: Lyran Commonwealth"

    reveal: Text
    """The hidden world."""
    to: Texts
    """The factions that you tell."""

    def plan(self, desk: Desk) -> Plan:
        world = desk.world(self.reveal, "reveal")
        if not world.hidden:
            raise RefusalError(f"{world.name} is on everyone's map.", "reveal")
        readers = sorted({desk.faction(text, "to").id for text in self.to} - {desk.me})
        if not readers:
            raise RefusalError("Name at least one other faction.", "to")
        names = listing([desk.view.factions[id_].name for id_ in readers])
        return RevealPlan(
            order=self,
            faction=desk.me,
            key=f"reveal {world.id} {' '.join(readers)}",
            summary=f"Reveal {world.name} to {names}",
            rule=RULE,
            world=world.id,
            readers=readers,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_ in desk.own.charted:
            if id_ in desk.worlds and desk.worlds[id_].owner != desk.me:
                for ally in desk.relations.allies(desk.me):
                    yield cls(reveal=desk.spelling(desk.worlds[id_]), to=(ally,))


class Searched(Event):
    """It shows no roll, or a low one would prove the hex empty."""

    kind = "covert_searched"
    section = PIRATES
    hex: str
    chance: int
    found: tuple[str, ...] = ()
    sailed: bool = True


class Charted(Event):
    kind = "covert_charted"
    section = PIRATES
    world: str
    hex: str
    source: str


def run_searches(game: Game) -> None:
    """Pirates may hear and flee before anyone rolls to find them (twr.pirate-search)."""
    rules, plans = game.rules.pirates, []
    for plan in game.plans_of(SearchPlan):
        if any(ship.world == plan.world for ship in game.units(plan.faction, plan.ships)):
            plans.append(plan)
        else:
            game.report(plan, Verdict.FAILED, Searched(hex=plan.hex, chance=0, sailed=False))
    for base in [world for world in game.worlds.values() if world.hidden]:
        hunters = (p for p in plans if not game.relations.friendly(p.faction, base.owner))
        if any(hexgrid.distance(plan.hex, base.hex) <= rules.earshot for plan in hunters):
            take_alarm(game, base)
    for plan in plans:
        own, there = game.factions[plan.faction], game.state.hexes.get(plan.hex, Hex())
        found = [
            world
            for id_, world in sorted(there.worlds.items())
            if not on_map(own, world)
            if game.percentile("search", id_, plan.faction).total <= rules.find
        ]
        own.charted += [world.id for world in found]
        news = Searched(
            place=found[0].id if found else "",
            hex=plan.hex,
            chance=rules.find,
            found=tuple(world.name for world in found),
        )
        game.report(plan, Verdict.DONE if found else Verdict.FAILED, news)


def share_charts(game: Game) -> None:
    for plan in game.plans_of(RevealPlan):
        if not (world := game.worlds.get(plan.world)):
            gone = Lapsed(reasons=("The world has been abandoned.",))
            game.report(plan, Verdict.SKIPPED, gone)
            continue
        for reader in (game.factions[id_] for id_ in plan.readers):
            if not on_map(reader, world):
                reader.charted.append(world.id)
        news = Charted(place=world.id, world=world.name, hex=world.hex, source=plan.faction)
        game.tell(plan.readers, news)
        game.report(plan, Verdict.DONE, news)
