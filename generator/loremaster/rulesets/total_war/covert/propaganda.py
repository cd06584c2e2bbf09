"""Planetary propaganda campaigns (tw.ppc.own and tw.ppc.attack)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Switch, Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.names import counted
from loremaster.rulesets.total_war.covert.aiming import frontier
from loremaster.rulesets.total_war.covert.events import SECTION, UNREST, CalledOff
from loremaster.rulesets.total_war.covert.saved import Smear
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan, RepeatableOrder
from loremaster.rulesets.total_war.words import CREDITS, Mood
from loremaster.rulesets.total_war.worlds import World


@dataclass(kw_only=True, eq=False)
class PropagandaPlan(Plan):
    world: str
    owner: str
    tries: int
    attack: bool


class Propaganda(RepeatableOrder):
    """Try to raise your own world's loyalty by a rank, or to lower an enemy's."""

    verb = "propaganda"
    example = "- propaganda: Kathil\n  tries: 4\n- propaganda: Tikonov\n  attack: yes"

    propaganda: Text
    """The world."""
    tries: Annotated[Whole, Field(ge=1, le=200)] = 1
    """How many campaigns you buy. Each has its own roll, and only one can count."""
    attack: Switch = False
    """Needed on another faction's world, which will know that someone is at work. Not for Clans."""
    against: Text | None = None
    """Whose world it must be. An attack that repeats is held to its first victim anyway."""

    def plan(self, desk: Desk) -> Plan:
        world, rules = desk.world(self.propaganda, "propaganda"), desk.rules.covert.propaganda
        if why := propaganda_bar(desk, world, attack=self.attack):
            raise RefusalError(why, "propaganda")
        assert world.owner
        if self.against and (named := desk.faction(self.against, "against")).id != world.owner:
            raise RefusalError(f"{world.name} does not belong to {named.name}.", "against")
        if self.attack and self.tries > rules.most_attacks:
            raise RefusalError(f"An attack has at most {rules.most_attacks} tries.", "tries")
        key, owner = f"propaganda {world.id}", desk.view.factions[world.owner]
        partner = self.attack and not desk.relations.hostile(desk.me, owner.id)
        victim = owner.id if self.attack else None
        what = "Re-education on" if desk.own.is_clan else "Propaganda on"
        return PropagandaPlan(
            order=self,
            faction=desk.me,
            key=key,
            summary=f"{'Propaganda attack on' if self.attack else what} {world.name}, "
            f"{counted(self.tries, 'campaign')}",
            rule="tw.ppc.attack" if self.attack else "tw.ppc.own",
            cost={CREDITS: (rules.attack if self.attack else rules.own).cost * self.tries},
            claims={"propaganda attack": "this turn's one propaganda attack"}
            if self.attack
            else {key: f"propaganda on {world.name}"},
            warnings=[f"This is a hostile act, and you have a treaty with {owner.name}."] * partner,
            pinned=self.model_copy(update={"propaganda": world.id, "against": victim}),
            world=world.id,
            owner=owner.id,
            tries=self.tries,
            attack=self.attack,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world in sorted(desk.holdings, key=lambda each: each.loyalty.rank)[:1]:
            yield cls(propaganda=desk.spelling(world))
        for world in frontier(desk)[:1]:
            yield cls(propaganda=desk.spelling(world), attack=True)


def propaganda_bar(desk: Desk, world: World, *, attack: bool) -> str:
    if not world.owner:
        return f"{world.name} belongs to no nation."
    if world.owner == desk.me:
        if attack:
            return f"{world.name} is your own world."
    elif desk.own.is_clan:
        return "Clans re-educate their own worlds, and never attack with propaganda."
    elif not attack:
        return f"{world.name} is not your world. To lower its loyalty, add “attack: yes”."
    limit = Mood.REBELLIOUS if attack else Mood.LOYAL
    return f"{world.name} is already {limit}." if world.loyalty == limit else ""


class Campaigned(Event):
    kind = "covert_campaigned"
    section = SECTION
    world: str
    chance: int
    rolls: tuple[int, ...]
    won: bool
    moved: bool
    """Whether the world's loyalty went the way that was paid for."""
    loyalty: Mood


class Smeared(Event):
    kind = "covert_smeared"
    section = SECTION
    world: str
    until: int
    """The last turn in which it can be traced."""


class Swayed(Event):
    kind = "covert_swayed"
    section = UNREST
    world: str
    loyalty: Mood
    rose: bool


def run_campaigns(game: Game) -> None:
    secrets, lasts = game.state.underworld, game.rules.covert.propaganda.trail_lasts
    secrets.smears = {t: s for t, s in secrets.smears.items() if s.turn + lasts > game.turn}
    by_world: dict[str, list[PropagandaPlan]] = defaultdict(list)
    for plan in game.plans_of(PropagandaPlan):
        world = game.worlds[plan.world]
        if world.owner == plan.owner:
            by_world[world.id].append(plan)
        else:
            game.post(plan.faction, CREDITS, plan.price, f"Refund: {plan.summary}", plan.rule)
            why = f"{world.name} has changed hands."
            off = CalledOff(task=plan.summary, why=why, refund=plan.price)
            game.report(plan, Verdict.SKIPPED, off)
    for id_, plans in sorted(by_world.items()):
        _sway(game, game.worlds[id_], plans)


def _sway(game: Game, world: World, plans: list[PropagandaPlan]) -> None:
    """One rank at most each way, and the two cancel (twr.ppc)."""
    rules, before = game.rules.covert.propaganda, world.loyalty
    chances = {plan: (rules.attack if plan.attack else rules.own).chance for plan in plans}
    rolls = {
        plan: [
            game.percentile("propaganda", world.id, plan.faction).total for _ in range(plan.tries)
        ]
        for plan in plans
    }
    winners = [plan for plan in plans if min(rolls[plan]) <= chances[plan]]
    world.loyalty = before.shifted(sum({-1 if plan.attack else 1 for plan in winners}))
    moved, rose = world.loyalty != before, world.loyalty.rank > before.rank
    world.unrest &= not rose
    for plan in plans:
        won = plan in winners
        news = Campaigned(
            place=world.id,
            world=world.name,
            chance=chances[plan],
            rolls=tuple(rolls[plan]),
            won=won,
            moved=won and moved,
            loyalty=world.loyalty,
        )
        game.report(plan, Verdict.DONE if news.moved else Verdict.FAILED, news)
        if plan.attack:
            tag = f"p-{game.covert.token('new smear', world.id, plan.faction)}"
            smear = Smear(world=world.id, sponsor=plan.faction, turn=game.turn)
            game.state.underworld.smears[tag] = smear
    if any(plan.attack for plan in plans):
        until = game.turn + rules.trail_lasts
        game.tell([world.owner], Smeared(place=world.id, world=world.name, until=until))
    if moved:
        swayed = Swayed(place=world.id, world=world.name, loyalty=world.loyalty, rose=rose)
        game.announce(world.id, [], swayed)
