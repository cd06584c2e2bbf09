"""The long road between the Clan homeworlds and an invader's staging world (tw.clan.invasion)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.total_war.clans.invasion import linked_to
from loremaster.rulesets.total_war.clans.leaving import yield_world
from loremaster.rulesets.total_war.clans.motions import ClanOrderDone, ClanOrderVoid
from loremaster.rulesets.total_war.clans.roll import require_clan
from loremaster.rulesets.total_war.clans.saved import Convoy
from loremaster.rulesets.total_war.clans.task_force import task_force
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World

RULE = "tw.clan.invasion"


@dataclass(kw_only=True, eq=False)
class VoyagePlan(Plan):
    units: list[str]
    to: str

    @property
    def departing(self) -> list[str]:
        return self.units


class Voyage(TwOrder):
    """Send an invading Clan's fleet from the homeworlds to its staging world, or back."""

    verb = "voyage"
    example = "- voyage: all at Tranquil"

    voyage: Texts
    """Units at one of your worlds, with the dropships and jumpships to carry them."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "voyage")
        staging = desk.view.council.staging.get(desk.me)
        if not staging:
            raise RefusalError("Only an invading Clan with a staging world can do this.", "voyage")
        units = desk.units(self.voyage, "voyage")
        start = desk.worlds[units[0].world]
        if any(unit.world != start.id for unit in units) or start.owner != desk.me:
            raise RefusalError("The units must all be at one of your worlds.", "voyage")
        if held := [unit.name for unit in units if unit.new_until >= desk.turn or unit.contact]:
            raise RefusalError(f"New or engaged units cannot leave: {listing(held)}.", "voyage")
        stowage = Stowage(desk.gauge, units)
        if lack := stowage.shortage(jumping=True) if stowage.can_jump else "a jumpship":
            raise RefusalError(f"The fleet needs {lack}.", "voyage")
        homeward = staging in linked_to(desk.starways, start.id)
        to = desk.worlds.get((desk.own.capital or "") if homeward else staging)
        if not to:
            raise RefusalError("The voyage has no world to end at.", "voyage")
        return VoyagePlan(
            order=self,
            faction=desk.me,
            key=f"voyage {' '.join(unit.id for unit in units)}",
            summary=f"Send {force_name(units)} on the voyage to {to.name}",
            rule=RULE,
            claims=claims_on(units),
            units=[unit.id for unit in units],
            to=to.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.me in desk.view.council.staging:
            for world in desk.forces:
                if force := task_force(desk, world):
                    yield cls(voyage=tuple(map(desk.unit_spelling, force)))


class ConvoyArrived(Event):
    kind = "convoy_arrived"
    section = "Your forces"
    force: str
    world: str
    landed: bool


def set_sail(game: Game) -> None:
    for plan in game.plans_of(VoyagePlan):
        units = game.units(plan.faction, plan.units)
        stowage = Stowage(game.gauge, units)
        if not stowage.can_jump or stowage.shortage(jumping=True):
            game.report(
                plan, Verdict.FAILED, ClanOrderVoid(why="The fleet has lost its transport.")
            )
            continue
        arrives = game.turn + game.rules.clans.invasion.voyage - 1
        for unit in units:
            game.place(unit, plan.to, Spot.ZENITH)
            unit.away_until = arrives
        convoy = Convoy(to=plan.to, arrives=arrives, units=[unit.id for unit in units])
        game.factions[plan.faction].heritage.convoys.append(convoy)
        what = f"It arrives at the end of turn {arrives}, and is out of play until then."
        game.report(plan, Verdict.UNDER_WAY, ClanOrderDone(what=what))


def make_landfall(game: Game) -> None:
    for clan, own in game.factions.items():
        due = [convoy for convoy in own.heritage.convoys if convoy.arrives <= game.turn]
        own.heritage.convoys = [convoy for convoy in own.heritage.convoys if convoy not in due]
        for convoy in due:
            if units := game.units(clan, convoy.units):
                _arrive(game, clan, game.worlds[convoy.to], units)


def _arrive(game: Game, clan: str, world: World, units: list[Unit]) -> None:
    """A Clan with no world to mount an assault from is given one, or it could never invade."""
    based = any(game.worlds[each].owner == clan for each in linked_to(game.starways, world.id))
    troops = any(game.gauge.ground(unit) for unit in units)
    if troops and not based and game.state.council.staging.get(clan) == world.id:
        if world.owner and not game.relations.hostile(clan, world.owner):
            betray(game, clan, world.owner, world.id)
        yield_world(game, world, clan, "as its staging world")
    ground = refuges(game, world.id, clan) if world.owner == clan else []
    for unit in units:
        unit.away_until = 0
        if world.owner == clan:
            game.place(unit, world.id, ground[0] if ground else Spot.ORBIT)
    game.tell(
        [clan],
        ConvoyArrived(
            place=world.id, force=force_name(units), world=world.name, landed=bool(ground)
        ),
    )
