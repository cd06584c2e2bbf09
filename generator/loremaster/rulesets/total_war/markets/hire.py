"""The order to hire."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import show
from loremaster.core.fields import Quantity, Text, Texts
from loremaster.core.lookups import RefusalError, by_name, together
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.markets.bids import Bid
from loremaster.rulesets.total_war.markets.first_strike import plan_strike
from loremaster.rulesets.total_war.markets.hall import may_hire
from loremaster.rulesets.total_war.markets.pay import SALARY, least_bid, roster, salary_of
from loremaster.rulesets.total_war.markets.saved import Command, Contract, Markets
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.orders.sortie import SortiePlan
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import CREDITS, JumpPoint, Spot
from loremaster.rulesets.total_war.worlds import World


@dataclass(kw_only=True, eq=False)
class HirePlan(Bid):
    salary: Decimal
    world: str
    strike: SortiePlan | None


class Hire(PaidOrder):
    """Bid for a mercenary command. Only the best bid pays, once, with the first turn's salary."""

    verb = "hire"
    example = "- hire: Kell Hounds\n  bid: 2500\n  at: Kathil"

    hire: Text
    """A command in the hiring hall."""
    bid: Quantity | None = None
    """Your sealed bid. Normally the least that it takes."""
    at: Text | None = None
    """A world of yours with no enemy in its system, where it arrives. Normally your home world."""
    attack: Text | None = None
    """A world one jump from there, which it assaults at once if you win."""
    with_: Texts = ()
    """Ships or troops of your own there that join the assault. If you lose, they stay."""
    point: JumpPoint = JumpPoint.ZENITH
    """The jump point that the assault arrives at."""

    def plan(self, desk: Desk) -> Plan:
        if bar := bar_to_hiring(desk):
            raise RefusalError(bar, "hire")
        command, world = together(lambda: self._command(desk), lambda: self._world(desk))
        units = roster(command)
        least, salary = least_bid(desk.gauge, units), salary_of(desk.gauge, units)
        bid = least if self.bid is None else self.bid
        if bid < least:
            raise RefusalError(f"{command.name} takes no bid under {show(least)}.", "bid")
        chance = spurning(desk.rules, desk.view.markets, desk.me)
        warning = f"After your disputes, the chance is {show(chance)}% that it spurns your bid."
        strike = self._strike(desk, command, world)
        return HirePlan(
            order=self,
            faction=desk.me,
            key=f"hire {command.id}",
            summary=f"Bid {show(bid)} and a salary of {show(salary)} for {command.name}",
            rule=SALARY,
            cost={CREDITS: bid + salary},
            claims={f"command {command.id}": command.name} | (strike.claims if strike else {}),
            warnings=([warning] if chance else []) + (strike.warnings if strike else []),
            lot=command.id,
            amount=bid,
            salary=salary,
            world=world.id,
            strike=strike,
        )

    def _strike(self, desk: Desk, command: Command, world: World) -> SortiePlan | None:
        if not self.attack:
            if self.with_:
                raise RefusalError("“with” is for an assault. Add “attack”, or remove it.", "with")
            return None
        assault = Assault(
            assault=self.attack, with_=self.with_, point=self.point, source=self.source
        )
        return plan_strike(desk, command, world, assault)

    def _command(self, desk: Desk) -> Command:
        markets = desk.view.markets
        known: list[Command | Contract] = [*markets.hall.values(), *markets.contracts.values()]
        command = by_name(known, self.hire, "hire", "mercenary command")
        if isinstance(command, Contract):
            employer = desk.view.factions[command.employer].name
            raise RefusalError(f"{command.name} is under contract to {employer}.", "hire")
        if command.resting_until >= desk.turn:
            back = command.resting_until + 1
            raise RefusalError(f"{command.name} takes no bids until turn {back}.", "hire")
        if not command.units:
            raise RefusalError(f"{command.name} has no units.", "hire")
        return command

    def _world(self, desk: Desk) -> World:
        home = desk.worlds.get(desk.own.capital or "")
        if not self.at and not (home and home.owner == desk.me):
            raise RefusalError("You have no home world. Say where it arrives with “at”.", "hire")
        world = desk.own_world(self.at, "at") if self.at else home
        assert world
        if not is_open(desk, world):
            raise RefusalError(
                f"There are enemies at {world.name}. Choose another world with “at”.", "at"
            )
        return world

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if world := muster_world(desk):
            for _, command in sorted(desk.view.markets.hall.items()):
                yield cls(hire=command.name, at=desk.spelling(world))


def bar_to_hiring(desk: Desk) -> str:
    if not may_hire(desk.rules, desk.own):
        return "The Clans do not hire mercenaries."
    return "ComStar has banned you from hiring." if desk.own.chancery.hiring_ban else ""


def spurning(rules: Rules, markets: Markets, faction: str) -> Decimal:
    """The percent chance that a command will not hear its bid."""
    grudges = sum(grudge.faction == faction for grudge in markets.grudges)
    return min(Decimal(100), grudges * rules.mercenaries.spurning)


def is_open(desk: Desk, world: World) -> bool:
    """Whether a hire could arrive there, as far as the faction knows (twr.threatened)."""
    return world.id not in desk.threatened and world.holder(Spot.PORT) in desk.friends


def muster_world(desk: Desk) -> World | None:
    """An open world, on a hostile border if there is one."""

    def enemies(world: World) -> int:
        owners = (desk.worlds[near].owner for near in desk.starways.neighbours(world.id))
        return sum(desk.relations.hostile(desk.me, owner) for owner in owners if owner)

    return max((w for w in desk.holdings if is_open(desk, w)), key=enemies, default=None)
