"""Units that secretly serve another faction, and the order that calls on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError, only_one
from loremaster.core.names import NameIndex, fold, listing
from loremaster.rulesets.total_war.clans.roll import is_closed_to
from loremaster.rulesets.total_war.covert.allegiance import free, has_troops, suborn
from loremaster.rulesets.total_war.covert.choices import FalseReport, Turncoats
from loremaster.rulesets.total_war.covert.events import SECTION
from loremaster.rulesets.total_war.covert.saved import Turncoat
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.words import REBELS
from loremaster.rulesets.total_war.worlds import World

RULE = "tw.intel.turncoats"


@dataclass(kw_only=True, eq=False)
class CommandPlan(Plan):
    names: dict[str, str]
    """By tag."""


class Command(TwOrder):
    """Have units that are secretly yours change sides now, and fight whoever is beside them."""

    verb = "command"
    example = "- command: 4th Tau Ceti Rangers\n- command: all at Tikonov"

    command: Texts
    """Turncoats, by the names or tags in your report, or `all at WORLD`."""

    def plan(self, desk: Desk) -> Plan:
        assets = desk.view.contacts.turncoats
        if not assets:
            raise RefusalError("No other faction's unit secretly serves you.", "command")
        tags = sorted({tag for text in self.command for tag in _tags(desk, text)})
        if not tags:
            raise RefusalError("Name at least one turncoat.", "command")
        names = {tag: assets[tag].name for tag in tags}
        return CommandPlan(
            order=self,
            faction=desk.me,
            key=f"command {' '.join(tags)}",
            summary=f"Call on {listing(sorted(names.values()))} to change sides",
            rule=RULE,
            claims={f"turncoat {tag}": name for tag, name in names.items()},
            names=names,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(command=(tag,)) for tag in desk.view.contacts.turncoats)


def _tags(desk: Desk, text: str) -> list[str]:
    assets, names = desk.view.contacts.turncoats, NameIndex[str]()
    for tag, asset in assets.items():
        names.add(tag, asset.name, tag)
    words = text.split(maxsplit=2)
    if names.find(text) or len(words) < 3 or fold(" ".join(words[:2])) != fold("all at"):
        return [only_one(names, text, "command", "turncoat", str)]
    world = desk.world(words[2], "command")
    if found := [tag for tag, asset in assets.items() if asset.world == world.id]:
        return found
    raise RefusalError(f"You have no turncoats at {world.name}.", "command")


class Defected(Event):
    kind = "covert_defected"
    section = SECTION
    world: str
    units: tuple[str, ...]
    master: str


class Commanded(Event):
    kind = "covert_commanded"
    section = SECTION
    struck: tuple[str, ...]
    waiting: tuple[str, ...]
    silent: tuple[str, ...]


class ContactLost(Event):
    """It gives no cause, so that a sham ends as a real turncoat might."""

    kind = "covert_contact_lost"
    section = SECTION
    units: tuple[str, ...]


def defect(game: Game, world: World, units: Sequence[Unit], master: str) -> None:
    """It is an open attack, so it ends any treaty."""
    sides, ids = sorted({unit.faction for unit in units}), {unit.id for unit in units}
    for side in sides:
        names = tuple(sorted(unit.name for unit in units if unit.faction == side))
        news = Defected(place=world.id, world=world.name, units=names, master=master)
        game.tell([master, side], news)
        if not game.relations.hostile(master, side):
            betray(game, master, side, world.id)
    turncoats = game.state.underworld.turncoats
    game.records.struck |= {t for t, e in turncoats.items() if e.unit in ids and e.master == master}
    for unit in units:
        game.transfer_unit(unit, master, f"{unit.name} changed sides", RULE)
    free(game, lambda each: each.unit in ids)


def review_turncoats(game: Game) -> None:
    """A hold ends with the unit, and one through a general ends with him."""

    def lost(turncoat: Turncoat) -> bool:
        unit = game.unit(turncoat.unit)
        if not unit or unit.faction in (turncoat.master, REBELS):
            return True
        return not (turncoat.governor or game.gauge.has_general(unit, game.turn))

    free(game, lost)


def follow_detachments(game: Game) -> None:
    """Battalions that are split from a unit that a governor turned are turned too."""
    for turncoat in [t for _, t in sorted(game.state.underworld.turncoats.items()) if t.governor]:
        if parent := game.unit(turncoat.unit):
            for unit in game.units_at(parent.world):
                if unit.parent == parent.id and unit.id not in game.desks[parent.faction].own.units:
                    suborn(game, unit, turncoat.master, turncoat.governor, turncoat.sham)


def strike(game: Game) -> None:
    """Those that are called on change sides, if they are on the ground."""
    review_turncoats(game)
    called = {tag for plan in game.plans_of(CommandPlan) for tag in plan.names}
    groups: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    for tag, turncoat in sorted(game.state.underworld.turncoats.items()):
        unit, master = game.unit(turncoat.unit), turncoat.master
        assert unit
        if unit.at.in_space or unit.away_until >= game.turn or unit.id in game.records.safcon:
            continue
        post = game.worlds[unit.world]
        if not on_map(game.factions[master], post) or is_closed_to(game.state, post, master):
            continue
        standing = game.standing(master, unit.world).turncoats
        helps = standing == Turncoats.ASSIST and has_troops(game, unit.world, master)
        if tag in called or helps or standing == Turncoats.STRIKE:
            if turncoat.sham == FalseReport.NONE:
                groups[unit.world, master].append(unit)
            else:
                del game.state.underworld.turncoats[tag]
    for (world, master), units in sorted(groups.items()):
        defect(game, game.worlds[world], units, master)


def answer_commands(game: Game) -> None:
    for plan in game.plans_of(CommandPlan):
        struck = plan.names.keys() & game.records.struck
        waiting = plan.names.keys() & game.state.underworld.turncoats.keys()
        groups = (struck, waiting, plan.names.keys() - struck - waiting)
        names = [tuple(sorted(plan.names[tag] for tag in tags)) for tags in groups]
        whole = Verdict.DONE if len(struck) == len(plan.names) else Verdict.PARTLY
        news = Commanded(struck=names[0], waiting=names[1], silent=names[2])
        game.report(plan, whole if struck else Verdict.FAILED, news)


def report_losses(game: Game) -> None:
    kept = game.state.underworld.turncoats.keys() | game.records.struck
    for id_, desk in game.desks.items():
        assets = desk.view.contacts.turncoats
        if names := sorted(asset.name for tag, asset in assets.items() if tag not in kept):
            game.tell([id_], ContactLost(units=tuple(names)))
