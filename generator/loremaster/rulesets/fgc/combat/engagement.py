"""The units that meet in one exchange, and how its damage falls on them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import CENT, ZERO, cents, percent_of, split, total
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, factions_in
from loremaster.rulesets.fgc.combat.volley import Arena, Volley
from loremaster.rulesets.fgc.game import Game

WHOLE = Decimal(1)


@dataclass(eq=False)
class Party:
    """The part of a side that is in one exchange."""

    side: Side
    slices: dict[Member, Decimal]
    """The fraction of each unit that is here."""
    modifier: int = 0
    holds_back: bool = False
    """Whether its units' `commit` orders apply."""
    enemies: list["Party"] = field(default_factory=list)

    @property
    def role(self) -> str:
        return "+".join(factions_in(self.slices))

    def exposed(self, game: Game) -> dict[Member, Decimal]:
        return {m: game.rules.strength(m.unit) * part for m, part in self.slices.items()}

    def committed(self, game: Game) -> dict[Member, Decimal]:
        # Cargo and hulks are only something to lose (r.cargo).
        exposed = {
            member: ZERO if member.unit.cargo or member.unit.hulk else fp
            for member, fp in self.exposed(game).items()
        }
        if not self.holds_back:
            return exposed
        return {m: percent_of(fp, m.standing.commit or ZERO) for m, fp in exposed.items()}


@dataclass(eq=False)
class Engagement:
    fight: Fight
    arena: Arena
    parties: list[Party]


class Blow(NamedTuple):
    """What one unit loses in one exchange, in base FP."""

    side: Side
    member: Member
    volley: Volley
    lost: Decimal
    captured: Decimal = ZERO


def whole(members: Iterable[Member]) -> dict[Member, Decimal]:
    return dict.fromkeys(members, WHOLE)


def engage(fight: Fight, arena: Arena, pairs: Iterable[tuple[Party, Party]]) -> list[Engagement]:
    """The one exchange in which each of these pairs trades fire, if there are any."""
    parties: dict[Party, None] = {}
    for a, b in pairs:
        if a.slices and b.slices and b not in a.enemies:
            a.enemies.append(b)
            b.enemies.append(a)
            parties |= dict.fromkeys((a, b))
    in_order = sorted(parties, key=lambda party: fight.sides.index(party.side))
    return [Engagement(fight, arena, in_order)] if parties else []


def share_out(game: Game, engagements: Sequence[Engagement]) -> None:
    """A unit that is wanted in several places at once is shared among them in proportion."""
    wanted: dict[str, Decimal] = defaultdict(Decimal)
    parties = [party for engagement in engagements for party in engagement.parties]
    for party in parties:
        for member, part in party.slices.items():
            wanted[member.unit.id] += part
    for engagement in engagements:
        for party in engagement.parties:
            for member, part in party.slices.items():
                free = _in_position(game, member, engagement.fight.round)
                party.slices[member] = part / max(WHOLE, wanted[member.unit.id] / free)


def _in_position(game: Game, member: Member, round_: int) -> Decimal:
    """A hundredth is always left, so that no unit is out of every enemy's reach."""
    out = game.sidelined.get(member.unit.id)
    return max(CENT, WHOLE - (out[0] + out[round_]) / 100) if out else WHOLE


def spread(game: Game, fight: Fight, party: Party, volley: Volley) -> list[Blow]:
    """Damage falls by FP on what was committed, then on the rest (r.allocation, r.commit)."""
    exposed, committed = party.exposed(game), party.committed(game)
    captured = total(volley.captured_by.values())
    if volley.destroyed and not captured:
        lost = exposed
    else:
        first = min(volley.lost, volley.fp)
        held_back = {member: exposed[member] - committed[member] for member in exposed}
        front, rear = _over(fight, first, committed), _over(fight, volley.lost - first, held_back)
        lost = {member: front[member] + rear[member] for member in exposed}
    survivors = {member: max(ZERO, exposed[member] - lost[member]) for member in exposed}
    taken = survivors if volley.destroyed else _over(fight, captured, survivors)

    def base(member: Member, skilled: Decimal) -> Decimal:
        strength = game.rules.strength(member.unit)
        return cents(member.unit.fp * skilled / strength) if strength else ZERO

    return [Blow(party.side, m, volley, base(m, lost[m]), base(m, taken[m])) for m in exposed]


def _over(
    fight: Fight, amount: Decimal, weights: Mapping[Member, Decimal]
) -> dict[Member, Decimal]:
    if not (amount and any(weights.values())):
        return dict.fromkeys(weights, ZERO)
    by_id = {member.unit.id: weight for member, weight in weights.items()}
    shares = split(amount, by_id, lambda unit: fight.cup.lot("losses", unit))
    return {member: shares[member.unit.id] for member in weights}
