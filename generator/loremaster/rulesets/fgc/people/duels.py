"""Individual combat (fgc.char.duel, fgc.char.weapons, r.duel)."""

from collections import Counter
from typing import Literal

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.events.people import Bout, Duelled, Fortune
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.people import DuelPlan
from loremaster.rulesets.fgc.people.fates import kill
from loremaster.rulesets.fgc.people.lookup import character_named
from loremaster.rulesets.fgc.people.saved import Character, Weapon
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.words import Stealth

# A GM's override could otherwise make the same tie for ever.
_MOST_TIES = 20


def fight_duels(game: Game) -> None:
    plans = sorted(game.plans_of(DuelPlan), key=lambda p: game.lot("duel", p.key, p.faction))
    factions, fought = game.state.factions, Counter[str]()
    opponents = {plan: character_named(factions[plan.rival], plan.opponent)[0] for plan in plans}
    while plans:
        plan = plans.pop(0)
        mirror = (plan.rival, opponents[plan], plan.faction, plan.id)
        replies = [p for p in plans if (p.faction, p.id, p.rival, opponents[p]) == mirror]
        plans = [each for each in plans if each not in replies]
        ours = factions[plan.faction].characters.get(plan.id)
        theirs = factions[plan.rival].characters.get(opponents[plan])
        event: Event = Fortune(name=plan.opponent, what="no duel")
        if ours and theirs and _can_meet(plan, ours, theirs, agreed=bool(replies)):
            if replies or (
                _in_power(game, plan.faction, theirs) and not _slips(game, plan, theirs)
            ):
                fought[ours.hex] += 1
                cup = Cup(game.open, game.covert, f"{ours.hex}/duel/{fought[ours.hex]}")
                event = _Duel(game, cup, (plan.faction, plan.rival), (ours, theirs)).fight()
            elif _in_power(game, plan.faction, theirs):
                event = Fortune(name=theirs.name, what="slipped away")
                game.journal.tell(plan.rival, event)
        for each in (plan, *replies):
            game.report(each, Verdict.DONE if isinstance(event, Duelled) else Verdict.FAILED, event)


def _can_meet(plan: DuelPlan, ours: Character, theirs: Character, *, agreed: bool) -> bool:
    """One who was captured this turn can fight only their captor."""
    free = not ours.held_by or (agreed and ours.held_by == plan.rival)
    return free and theirs.held_by in (None, plan.faction) and ours.hex == theirs.hex


def _in_power(game: Game, faction: str, who: Character) -> bool:
    if who.held_by:
        return who.held_by == faction
    hex_ = game.state.hexes.get(who.hex)
    carrier = next((unit for unit in game.state.units() if unit.id == who.aboard), None)
    hidden = carrier and (carrier.unseen or carrier.stealth != Stealth.NONE)
    return bool(hex_ and hex_.owners == [faction] and not hex_.contested and not hidden)


def _slips(game: Game, plan: DuelPlan, who: Character) -> bool:
    """A VIP who is not helpless can get away on initiative (r.characters)."""
    if not who.vip or who.held_by or who.out_until >= game.turn:
        return False
    for _ in range(_MOST_TIES):
        ours, theirs = (
            game.throw("initiative", plan.key, id_) for id_ in (plan.faction, plan.rival)
        )
        if ours.total != theirs.total:
            return theirs.total > ours.total
    return False


def duel_modifier(rules: Rules, who: Character, *, gunfight: bool) -> int:
    table = rules.characters
    unarmed = table.phenotypes[who.phenotype]
    if who.weapon == Weapon.FIREARM:
        return table.weapons[who.weapon]
    if who.weapon == Weapon.UNARMED:
        return min(0, unarmed) if gunfight else unarmed
    return 0 if gunfight else max(unarmed, table.weapons[who.weapon])


class _Duel:
    def __init__(
        self, game: Game, cup: Cup, sides: tuple[str, str], people: tuple[Character, Character]
    ) -> None:
        self._game, self._cup, self._sides, self._people = game, cup, sides, people
        self._table = game.rules.characters.duel
        gunfight = any(who.weapon == Weapon.FIREARM for who in people)
        first, second = (duel_modifier(game.rules, who, gunfight=gunfight) for who in people)
        self._modifiers = (first, second)
        self._streaks = [0, 0]
        self._ending: Literal["points", "knockout", "death"] = "points"

    def fight(self) -> Duelled:
        bouts: list[Bout] = []
        while len(bouts) < self._table.rounds and self._ending == "points":
            self._cup.round += 1
            bouts.append(self._bout())
        wins = Counter(bout.winner for bout in bouts)
        winner = bouts[-1].winner if self._ending != "points" else int(wins[1] >= wins[0])
        event = Duelled(
            place=self._people[0].hex,
            factions=self._sides,
            names=(self._people[0].name, self._people[1].name),
            modifiers=self._modifiers,
            bouts=tuple(bouts),
            winner=winner,
            ending=self._ending,
        )
        self._game.journal.announce(event)
        if self._ending == "death":
            kill(self._game, self._sides[1 - winner], self._people[1 - winner])
        return event

    def _roll(self, side: int, purpose: str = "duel") -> int:
        return self._cup.roll(purpose, self._sides[side], 1).total + self._modifiers[side]

    def _bout(self) -> Bout:
        for _ in range(_MOST_TIES):
            rolls = (self._roll(0), self._roll(1))
            if rolls[0] != rolls[1]:
                break
        winner, extra = int(rolls[1] >= rolls[0]), 0
        while (
            self._people[winner].weapon == Weapon.FIREARM
            and extra < self._table.extra_hits
            and self._roll(winner, "extra shot") > rolls[1 - winner]
        ):
            extra += 1
        self._streaks[1 - winner] = 0
        injuries = [injury for _ in range(1 + extra) for injury in self._hit(winner)]
        return Bout(rolls=rolls, winner=winner, extra_hits=extra, injuries=tuple(injuries))

    def _hit(self, winner: int) -> list[str]:
        table, victim = self._table, self._sides[1 - winner]
        self._streaks[winner] += 1
        streak = self._streaks[winner]
        if streak == table.knockout_streak:
            if self._cup.roll("knockout", victim, 1).total in table.knockout_on:
                self._ending = "knockout"
        elif (
            streak == table.death_streak
            and self._cup.roll("death", victim).total >= table.death_from
        ):
            self._ending = "death"
        if streak < table.injury_streak:
            return []
        return [row(table.injuries, self._cup.roll("injury", victim, 1).total)]
