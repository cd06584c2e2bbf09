"""Proposing and accepting payments, sales of equipment and other terms (tw.treaty.deals)."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import Quantity, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.protocol import custom_warnings, signatory, venue
from loremaster.rulesets.total_war.diplomacy.saved import Deal, Due
from loremaster.rulesets.total_war.diplomacy.trade import DEALS, trade_partners
from loremaster.rulesets.total_war.diplomacy.wording import terms_of
from loremaster.rulesets.total_war.industry.designs import read_design
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import Make, Pact, Vessel


@dataclass(kw_only=True, eq=False)
class DealPlan(Plan):
    draft: Deal


class OfferDeal(TwOrder):
    """Offer or accept payments, equipment or other terms. It binds once both of you order it."""

    verb = "deal"
    example = "- deal: Lyran Commonwealth\n  supply: 2 standard infantry\n  charge: 250\n  turns: 4"

    deal: Text
    """The other faction."""
    accept: Text | None = None
    """The tag of a deal that it has offered you, in place of writing out the terms."""
    pay: Quantity = ZERO
    """Credits that you pay each turn."""
    charge: Quantity = ZERO
    """Credits that it pays you each turn."""
    supply: Text | None = None
    """Equipment that you send each turn, such as `2 heavy mech` or `1 union`."""
    receive: Text | None = None
    """Equipment that it sends you each turn."""
    from_: Text | None = None
    """The world that your equipment is taken from. Normally your home world."""
    turns: Annotated[Whole, Field(ge=1)] = 1
    """How many turns it runs for."""
    terms: Annotated[str, StringConstraints(max_length=500)] = ""
    """Anything else, in your own words, for the GM to enforce."""
    at: Text | None = None
    """The world where it is signed, and raiders could find it. Normally both capitals."""

    def plan(self, desk: Desk) -> Plan:
        other = signatory(desk, self.deal, "deal")
        draft = self._accepted(desk, other) if self.accept else self._written(desk, other)
        draft.parties, draft.signed = (desk.me, other.id), desk.turn
        draft.signed_at = venue(desk, self.at, other)
        mine = draft.dues.get(desk.me, Due())
        if self.from_:
            if not mine.goods:
                raise RefusalError("You supply no equipment in this deal.", "from")
            mine.depot = desk.own_world(self.from_, "from").id
        warnings = custom_warnings(desk, other, trade=True)
        if has_goods(draft) and not desk.relations.between(desk.me, other.id, Pact.TRADE):
            warnings.append(f"Equipment needs a trade agreement with {other.name}.")
        offered = map(substance, desk.view.dispatches.proposals.values())
        if mine.credits and substance(draft) in offered:
            warnings.append(f"The budget leaves out this turn's {show(mine.credits)} credits.")
        return DealPlan(
            order=self,
            faction=desk.me,
            key=f"deal {other.id} {_figures(draft)}",
            summary=f"Deal with {other.name}: {terms_of(draft, desk.view.factions)}",
            rule=DEALS,
            claims={f"deal {substance(draft)}": f"the same deal with {other.name}"},
            warnings=warnings,
            draft=draft,
        )

    def _accepted(self, desk: Desk, other: PublicFaction) -> Deal:
        if extra := sorted(self.written().keys() - {"deal", "accept", "from", "at"}):
            raise RefusalError(f"You accept a deal as it is, so leave out “{extra[0]}”.", extra[0])
        offered = {t: d for t, d in desk.view.dispatches.proposals.items() if other.id in d.parties}
        for tag, deal in offered.items():
            if fold(tag) == fold(self.accept or ""):
                return deal.model_copy(deep=True)
        known = f"It has offered {listing(list(offered))}." if offered else "It has no offer open."
        raise RefusalError(f"{other.name} has not offered “{self.accept}”. {known}", "accept")

    def _written(self, desk: Desk, other: PublicFaction) -> Deal:
        if self.pay and self.charge:
            raise RefusalError("Give “pay” or “charge”, not both.", "charge")
        both = together(
            lambda: _due(desk, self.pay, self.supply, "supply"),
            lambda: _due(desk, self.charge, self.receive, "receive"),
        )
        dues = {p: due for p, due in zip((desk.me, other.id), both, strict=True) if due != Due()}
        terms = " ".join(self.terms.split())
        if not (dues or terms):
            raise RefusalError("Add “pay”, “charge”, “supply”, “receive” or “terms”.", "deal")
        instalments = self.turns if dues else 0
        return Deal(parties=(desk.me, other.id), dues=dues, instalments=instalments, terms=terms)

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        factions = desk.view.factions
        for tag, deal in desk.view.dispatches.proposals.items():
            yield cls(deal=factions[deal.other(desk.me)].name, accept=tag)
        for partner in (*desk.relations.allies(desk.me), *trade_partners(desk)):
            yield cls(deal=factions[partner].name, pay=Decimal(100))


def has_goods(deal: Deal) -> bool:
    return bool(deal.instalments) and any(due.goods for due in deal.dues.values())


def substance(deal: Deal) -> str:
    """Equal for two drafts of the same deal, whichever side wrote them."""
    return f"{sorted(deal.parties)} {_figures(deal)} {fold(deal.terms)}"


def _figures(deal: Deal) -> str:
    dues = sorted(deal.dues.items())
    parts = (f"{party} {show(d.credits)} {d.count} {d.make} {d.goods}" for party, d in dues)
    return f"{deal.instalments} {' '.join(parts)}"


def _due(desk: Desk, credits: Decimal, text: str | None, field: str) -> Due:
    if text is None:
        return Due(credits=credits)
    rules, (first, _, rest) = desk.rules, text.partition(" ")
    count, named = (int(first), rest) if first.isdecimal() and rest else (1, text)
    if fold(named).endswith(("line", "lines")):
        raise RefusalError("A production line is sold on the market, not by a deal.", field)
    goods, make = read_design(rules, named, field)
    if goods in rules.ship_types and rules.ship_types[goods].kind != Vessel.DROPSHIP:
        raise RefusalError("The only ships that a deal can hand over are dropships.", field)
    if not 1 <= count <= (most := rules.units.most_battalions):
        raise RefusalError(f"A deal hands over from 1 to {most} of a type each turn.", field)
    return Due(credits=credits, goods=goods, make=make or Make.INNER_SPHERE, count=count)
