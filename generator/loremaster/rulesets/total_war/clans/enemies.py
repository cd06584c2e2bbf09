"""The enemy Clan, with which there need be no batchall (tw.clan.enemy)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.clans.motions import ClanOrderVoid
from loremaster.rulesets.total_war.clans.roll import find_clan, known_clans, require_clan
from loremaster.rulesets.total_war.clans.saved import Council
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder


@dataclass(kw_only=True, eq=False)
class EnemyPlan(Plan):
    other: str
    accord: bool


class Enemy(TwOrder):
    """Name your Clan's one enemy. From next turn neither of you owes the other a batchall."""

    verb = "enemy"
    example = "- enemy: Clan Jade Falcon"

    enemy: Text
    """The Clan. It replaces your last enemy, who still owes you no batchall."""
    accord: Switch = False
    """End the feud instead. The other Clan must order the same in the same turn."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "enemy")
        other, council = find_clan(desk, self.enemy, "enemy"), desk.view.council
        if other.id == desk.me:
            raise RefusalError("That is your own Clan.", "enemy")
        if self.accord and other.id not in feuds(council, desk.me):
            raise RefusalError(f"You have no feud with {other.name}.", "accord")
        if not self.accord and council.enemies.get(desk.me) == other.id:
            raise RefusalError(f"{other.name} is already your enemy.", "enemy")
        claims = {f"feud {other.id}": f"your feud with {other.name}"}
        return EnemyPlan(
            order=self,
            faction=desk.me,
            key=f"enemy {other.id} {self.accord}",
            summary=f"Settle with {other.name}" if self.accord else f"Name {other.name} your enemy",
            rule="tw.clan.enemy",
            claims=claims if self.accord else claims | {"enemy clan": "your one enemy"},
            other=other.id,
            accord=self.accord,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.is_clan:
            yield from (cls(enemy=clan.name) for clan in known_clans(desk))


class ClanFeud(Event):
    """The first faction declares it, or offers the accord."""

    kind = "clan_feud"
    section = "The Clans"
    stage: Literal["declared", "offered", "settled"]


def feuds(council: Council, clan: str) -> set[str]:
    """The Clans that it has named, or been named by, and has not settled with."""
    pairs = [*council.enemies.items()]
    pairs += [(one, other) for one, others in council.old_enemies.items() for other in others]
    return {side for pair in pairs if clan in pair for side in pair} - {clan}


def settle_feuds(game: Game) -> None:
    council, plans = game.state.council, game.plans_of(EnemyPlan)
    for plan in (plan for plan in plans if not plan.accord):
        old = {*council.old_enemies.get(plan.faction, ()), council.enemies.get(plan.faction, "")}
        council.old_enemies[plan.faction] = sorted(old - {"", plan.other})
        council.enemies[plan.faction] = plan.other
        news = ClanFeud(factions=(plan.faction, plan.other), stage="declared")
        game.journal.announce(news)
        game.report(plan, Verdict.DONE, news)
    offers = {(plan.faction, plan.other) for plan in plans if plan.accord}
    for plan in (plan for plan in plans if plan.accord):
        me, other = sides = plan.faction, plan.other
        if (other, me) not in offers:
            game.tell([other], ClanFeud(factions=sides, stage="offered"))
            why = f"{game.factions[other].name} did not order the accord too. It has been told."
            game.report(plan, Verdict.FAILED, ClanOrderVoid(why=why))
            continue
        if council.enemies.get(me) == other:
            del council.enemies[me]
        council.old_enemies[me] = [
            each for each in council.old_enemies.get(me, ()) if each != other
        ]
        game.report(plan, Verdict.DONE, ClanFeud(factions=sides, stage="settled"))
        if me < other:
            game.journal.announce(ClanFeud(factions=sides, stage="settled"))
    council.old_enemies = {clan: others for clan, others in council.old_enemies.items() if others}
