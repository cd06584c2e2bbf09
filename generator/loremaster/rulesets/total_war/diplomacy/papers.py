"""Treaties, deals and offers in a faction's report and on its public page."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, show
from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.saved import Agreement
from loremaster.rulesets.total_war.diplomacy.trade import base_income, trade_partners, trade_return
from loremaster.rulesets.total_war.diplomacy.treaty_orders import room_for
from loremaster.rulesets.total_war.diplomacy.wording import TITLES, terms_of, title
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View


def tables(desk: Desk) -> list[Table]:
    factions, chancery, sent = desk.view.factions, desk.own.chancery, desk.view.dispatches
    treaties = [
        [_partner(desk, treaty), title(treaty), _since(treaty)]
        for treaty in desk.view.treaties.values()
        if desk.me in treaty.parties
    ]
    trade: list[Sequence[str | Decimal]] = []
    for partner in trade_partners(desk):
        base, stake = base_income(desk, partner), chancery.stakes.get(partner, ZERO)
        trade.append([factions[partner].name, base, stake, trade_return(desk, base, stake)])
    deals = [[t, _partner(desk, deal), terms_of(deal, factions)] for t, deal in sent.deals.items()]
    drafts: list[tuple[Agreement, str]] = [
        (offer, title(offer)) for offer in (*sent.offers, *chancery.offers.values())
    ]
    for tag, deal in (sent.proposals | chancery.proposals).items():
        drafts.append((deal, f"deal {tag}: {terms_of(deal, factions)}"))
    offers: list[Sequence[str | int]] = [
        [*(factions[party].name for party in draft.parties), what, _lapses(desk, draft)]
        for draft, what in drafts
    ]
    every = [
        Table("Treaties", ["With", "Treaty", "Signed"], sorted(treaties)),
        Table("Trade", ["Partner", "Its base income", "Your stake", "Return a turn"], trade),
        Table("Deals", ["Tag", "With", "Still to come"], deals),
        Table("Open offers", ["From", "To", "Offer", "Last turn to accept"], offers),
    ]
    return [table for table in every if table.rows]


def reminders(desk: Desk) -> list[str]:
    factions, chancery, sent = desk.view.factions, desk.own.chancery, desk.view.dispatches
    lines = []
    if desk.own.blackout:
        cut = show(desk.rules.economy.blackout)
        lines.append(f"Blackout: {cut}% less income, no civilian transport, no new agreements.")
    if chancery.hiring_ban:
        lines.append("ComStar bars you from hiring mercenaries.")
    for offer in sent.offers:
        name = _partner(desk, offer)
        lines.append(f"To accept a {title(offer)}: {{treaty: {name}, kind: {offer.kind}}}")
    for tag, deal in sent.proposals.items():
        lines.append(f"To accept deal {tag}: {{deal: {_partner(desk, deal)}, accept: {tag}}}")
    for offer in chancery.offers.values():
        name, last = _partner(desk, offer), _lapses(desk, offer)
        lines.append(f"{name} can accept your {title(offer)} until turn {last}.")
    for partner in trade_partners(desk):
        if room := room_for(desk, partner):
            lines.append(f"You can invest {show(room)} more with {factions[partner].name}.")
    return lines


def profile(rules: Rules, view: View, faction: str) -> list[Table]:
    rows = [
        [view.factions[treaty.other(faction)].name, TITLES[treaty.kind], _since(treaty)]
        for treaty in view.treaties.values()
        if faction in treaty.parties and not treaty.secret
    ]
    return [Table("Treaties", ["With", "Treaty", "Signed"], sorted(rows))] if rows else []


def _partner(desk: Desk, paper: Agreement) -> str:
    return desk.view.factions[paper.other(desk.me)].name


def _since(paper: Agreement) -> str:
    return f"turn {paper.signed}" if paper.signed else "before the war"


def _lapses(desk: Desk, draft: Agreement) -> int:
    return draft.signed + desk.rules.diplomacy.offer_turns
