"""A fight between two FP totals, with no map or units: what the `battle` command plays."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of, total
from loremaster.core.dice import Dice, Roll
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.exchange import (
    damage_control,
    modifier_change,
    resolve_exchange,
    rounded,
    salvage_percent,
    salvageable,
)
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Exchange
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.words import Operation

ATTACKER, DEFENDER = "attacker", "defender"
COMBAT, SALVAGE = f"{Arena.GROUND} combat", "salvage"


class LoadedCup(Cup):
    """Gives the totals that were asked for, in order, and then rolls."""

    def __init__(self, dice: Dice, combat: Iterable[int], salvage: Iterable[int]) -> None:
        super().__init__(dice, dice, "")
        self._given = {COMBAT: iter(combat), SALVAGE: iter(salvage)}

    def roll(self, purpose: str, role: str = "", dice: int = 2) -> Roll:
        given = next(self._given.get(purpose, iter(())), None)
        if given is None:
            return super().roll(purpose, role)
        return Roll(purpose=purpose, round=self.round, role=role, faces=(given,))


class QuickCup(Cup):
    """Unkeyed dice, for playing one fight thousands of times."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice, dice, "")
        self._stream: random.Random = dice.stream("odds")
        faces = range(1, 7)
        self._throws = [Roll(purpose="odds", faces=(a, b)) for a in faces for b in faces]

    def roll(self, purpose: str, role: str = "", dice: int = 2) -> Roll:
        return self._stream.choice(self._throws)


@dataclass(frozen=True)
class Skirmish:
    exchanges: list[Exchange]
    remaining: list[dict[str, Decimal]]
    """Each side's FP after each round."""
    winner: str | None
    pool: Decimal
    salvage_roll: Roll
    salvage_percent: Decimal
    salvage: Decimal


def fight_skirmish(
    rules: Rules,
    cup: Cup,
    forces: tuple[Decimal, Decimal],
    operation: Operation,
    rounds: int,
    *,
    criticals: bool,
) -> Skirmish:
    """Fight on the ground for that many rounds, or until a side is wiped out or routed."""
    fp = dict(zip((ATTACKER, DEFENDER), forces, strict=True))
    modifiers = dict.fromkeys(fp, 0)
    exchanges, remaining = [], []
    for cup.round in range(1, rounds + 1):
        sides = [
            Combatant(
                role=role,
                fp=fp[role],
                exposed=fp[role],
                enemies=(enemy,),
                defending=role == DEFENDER,
                modifier=modifiers[role],
            )
            for role, enemy in ((ATTACKER, DEFENDER), (DEFENDER, ATTACKER))
        ]
        exchange = resolve_exchange(rules, cup, Arena.GROUND, sides, criticals=criticals)
        for volley in exchange.volleys:
            volley.recovered = ZERO if volley.destroyed else damage_control(rules, volley.lost)
            fp[volley.role] -= volley.lost + total(volley.captured_by.values()) - volley.recovered
            modifiers[volley.role] += modifier_change(exchange, volley.role)
        exchanges.append(exchange)
        remaining.append(dict(fp))
        if any(volley.destroyed or volley.routed for volley in exchange.volleys):
            break
    pool = total(salvageable(rules, exchange) for exchange in exchanges)
    roll = cup.roll(SALVAGE)
    percent = salvage_percent(rules, operation, roll.total)
    salvage = rounded(rules, percent_of(pool, percent))
    winner = _winner(rules, operation, exchanges, fp)
    return Skirmish(exchanges, remaining, winner, pool, roll, percent, salvage)


def _winner(
    rules: Rules, operation: Operation, exchanges: list[Exchange], fp: dict[str, Decimal]
) -> str | None:
    """None for an invasion that is undecided, or a fight that no one survived."""
    last = exchanges[-1]
    if any(volley.destroyed or volley.routed for volley in last.volleys):
        return last.winner
    if operation != Operation.INVASION:
        dealt = [total(each.volleys[index].dealt for each in exchanges) for index in (0, 1)]
        return last.winner if len(exchanges) == 1 else ATTACKER if dealt[0] > dealt[1] else DEFENDER
    if len(exchanges) < rules.combat.ground_battles:
        return None
    if all(exchange.winner == last.winner for exchange in exchanges):
        return last.winner
    return ATTACKER if fp[ATTACKER] > fp[DEFENDER] else DEFENDER
