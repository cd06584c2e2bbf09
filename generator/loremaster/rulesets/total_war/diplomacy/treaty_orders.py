"""Offering a treaty, renouncing one, and investing in trade."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import Quantity, Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.protocol import (
    counterpart,
    custom_warnings,
    signatory,
    trade_bar,
    venue,
)
from loremaster.rulesets.total_war.diplomacy.saved import Deal, Treaty
from loremaster.rulesets.total_war.diplomacy.trade import TRADE, trade_partners
from loremaster.rulesets.total_war.diplomacy.wording import TITLES, title
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan, Quota, TwOrder
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import CREDITS, Pact

SIGN = "tw.treaty.sign"


@dataclass(kw_only=True, eq=False)
class TreatyPlan(Plan):
    draft: Treaty


@dataclass(kw_only=True, eq=False)
class RenouncePlan(Plan):
    other: str
    kinds: list[Pact]
    deals: list[str]


@dataclass(kw_only=True, eq=False)
class InvestPlan(Plan):
    partner: str


def _claim(other: PublicFaction, kind: Pact) -> dict[str, str]:
    return {f"treaty {other.id} {kind}": f"the {TITLES[kind]} with {other.name}"}


class OfferTreaty(TwOrder):
    """Offer or accept a treaty. It is free, and exists once both of you have ordered it."""

    verb = "treaty"
    example = "- treaty: Lyran Commonwealth\n  kind: alliance\n  secret: yes"

    treaty: Text
    """The other faction."""
    kind: Pact
    """`non-aggression`, `alliance` or `trade`."""
    secret: Switch = False
    """It is secret if either of you says so. To reveal it later, both order it without this."""
    at: Text | None = None
    """The world where it is signed, and raiders could find it. Normally both capitals."""

    def plan(self, desk: Desk) -> Plan:
        other = signatory(desk, self.treaty, "treaty")
        if self.kind == Pact.ALLIANCE and other.is_clan != desk.own.is_clan:
            raise RefusalError("A Clan cannot ally with a faction that is not a Clan.", "kind")
        old = desk.relations.between(desk.me, other.id, self.kind)
        if old and (self.secret or not old[0].secret):
            raise RefusalError(f"You have a {title(old[0])} with {other.name} already.", "kind")
        draft = Treaty(
            kind=self.kind,
            parties=(desk.me, other.id),
            secret=self.secret,
            signed=desk.turn,
            signed_at=venue(desk, self.at, other),
        )
        what = f"Reveal the {TITLES[self.kind]}" if old else f"Sign a {title(draft)}"
        return TreatyPlan(
            order=self,
            faction=desk.me,
            key=f"treaty {other.id} {self.kind}",
            summary=f"{what} with {other.name}",
            rule=SIGN,
            claims=_claim(other, self.kind),
            warnings=[] if old else custom_warnings(desk, other, trade=self.kind == Pact.TRADE),
            draft=draft,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        factions = desk.view.factions
        for offer in desk.view.dispatches.offers:
            yield cls(treaty=factions[offer.other(desk.me)].name, kind=offer.kind)
        for _, other in sorted(factions.items()):
            if other.is_clan == desk.own.is_clan:
                yield from (cls(treaty=other.name, kind=kind) for kind in Pact)


class Renounce(TwOrder):
    """End your treaties and deals with a faction as this turn ends, and withdraw your offers."""

    verb = "renounce"
    example = "- renounce: Lyran Commonwealth\n  only: alliance"

    renounce: Text
    """The other faction."""
    only: Text | None = None
    """One kind of treaty, or the tag of one deal. Normally everything."""

    def plan(self, desk: Desk) -> Plan:
        other, chancery = counterpart(desk, self.renounce, "renounce"), desk.own.chancery
        papers = [*desk.relations.between(desk.me, other.id), *chancery.offers.values()]
        kinds = sorted({paper.kind for paper in papers if other.id in paper.parties})
        deals: Mapping[str, Deal] = desk.view.dispatches.deals | chancery.proposals
        tags = sorted(tag for tag, deal in deals.items() if other.id in deal.parties)
        if not (kinds or tags):
            raise RefusalError(f"You have no treaty, deal or offer with {other.name}.", "renounce")
        if self.only:
            choices = listing([f"“{each}”" for each in (*kinds, *tags)], "or")
            kinds = [kind for kind in kinds if fold(self.only) in (fold(kind), fold(TITLES[kind]))]
            tags = [tag for tag in tags if fold(tag) == fold(self.only)]
            if not (kinds or tags):
                raise RefusalError(f"With {other.name} you can renounce {choices}.", "only")
        claims = {key: name for kind in kinds for key, name in _claim(other, kind).items()}
        what = [*(f"the {TITLES[kind]}" for kind in kinds), *(f"deal {tag}" for tag in tags)]
        return RenouncePlan(
            order=self,
            faction=desk.me,
            key=f"renounce {other.id} {' '.join([*kinds, *tags])}",
            summary=f"Renounce {listing(what)} with {other.name}",
            rule=SIGN,
            claims=claims | {f"deal {tag}": f"deal {tag}" for tag in tags},
            other=other.id,
            kinds=kinds,
            deals=tags,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for _, treaty in sorted(desk.view.treaties.items()):
            if desk.me in treaty.parties:
                other = desk.view.factions[treaty.other(desk.me)]
                yield cls(renounce=other.name, only=str(treaty.kind))


class Invest(PaidOrder):
    """Add to your stake in a trade agreement. It pays every turn, from the next one."""

    verb = "invest"
    example = "- invest: 5000\n  with: Lyran Commonwealth"

    invest: Quantity
    """Credits. You cannot take them out again."""
    with_: Text
    """Your trade partner."""

    def plan(self, desk: Desk) -> Plan:
        other = counterpart(desk, self.with_, "with")
        if bar := trade_bar(desk.own, other):
            raise RefusalError(bar, "with")
        if not self.invest:
            raise RefusalError("Invest more than 0.", "invest")
        if self.invest > (room := room_for(desk, other.id)):
            cap = show(desk.rules.diplomacy.trade_cap)
            more = f"you can add {show(room)}" if room else "you have reached it"
            raise RefusalError(f"The limit with one partner is {cap}, and {more}.", "invest")
        signed = desk.relations.between(desk.me, other.id, Pact.TRADE)
        unsigned = f"This is refunded unless you and {other.name} sign a trade agreement this turn."
        return InvestPlan(
            order=self,
            faction=desk.me,
            key=f"invest {other.id} {show(self.invest)}",
            summary=f"Invest {show(self.invest)} credits in trade with {other.name}",
            rule=TRADE,
            cost={CREDITS: self.invest},
            quotas=(Quota(f"stake {other.id}", self.invest, room, f"credits with {other.name}"),),
            warnings=[] if signed else [unsigned],
            partner=other.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for partner in trade_partners(desk):
            yield cls(invest=room_for(desk, partner), with_=desk.view.factions[partner].name)


def room_for(desk: Desk, partner: str) -> Decimal:
    """What it could still invest (twr.trade-cap)."""
    return max(ZERO, desk.rules.diplomacy.trade_cap - desk.own.chancery.stakes.get(partner, ZERO))
