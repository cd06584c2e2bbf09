"""Phase 2: offers that meet become treaties and deals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from loremaster.core.amounts import show
from loremaster.core.events import Event, Verdict
from loremaster.core.names import slug
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.diplomacy.breaking import publish
from loremaster.rulesets.total_war.diplomacy.deal_order import DealPlan, has_goods, substance
from loremaster.rulesets.total_war.diplomacy.events import (
    AgreementOffered,
    DealStruck,
    EnvoyReport,
    TreatySigned,
)
from loremaster.rulesets.total_war.diplomacy.protocol import strayer
from loremaster.rulesets.total_war.diplomacy.saved import Agreement, Deal, Treaty
from loremaster.rulesets.total_war.diplomacy.treaty_orders import SIGN, RenouncePlan, TreatyPlan
from loremaster.rulesets.total_war.diplomacy.wording import TITLES, terms_of, title
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import HONOR, Pact

P = TypeVar("P", TreatyPlan, DealPlan)


def settle_treaties(game: Game) -> None:
    """Treaties come first, since a deal may need the trade agreement that is signed with it."""
    for plan in game.plans_of(RenouncePlan):
        _withdraw(game, plan)
    talks = _Talks(game)
    for treaty_plans in _meetings(game, game.plans_of(TreatyPlan)):
        talks.over_treaty(treaty_plans)
    for deal_plans in _meetings(game, game.plans_of(DealPlan)):
        talks.over_deal(deal_plans)


def _withdraw(game: Game, plan: RenouncePlan) -> None:
    own = game.factions[plan.faction].chancery
    own.offers = {
        id_: offer
        for id_, offer in own.offers.items()
        if not (plan.other in offer.parties and offer.kind in plan.kinds)
    }
    own.proposals = {tag: deal for tag, deal in own.proposals.items() if tag not in plan.deals}


def _subject(paper: Treaty | Deal) -> str:
    return substance(paper) if isinstance(paper, Deal) else f"{sorted(paper.parties)} {paper.kind}"


def _meetings(game: Game, plans: Sequence[P]) -> list[list[P]]:
    """For each treaty or deal that could be signed, the one or two orders for it."""
    meetings: dict[str, list[P]] = {}
    for plan in plans:
        if any(game.factions[party].chancery.absent for party in plan.draft.parties):
            failure = EnvoyReport(factions=plan.draft.parties, what="out of contact")
            game.report(plan, Verdict.FAILED, failure)
        else:
            meetings.setdefault(_subject(plan.draft), []).append(plan)
    return [meetings[subject] for subject in sorted(meetings)]


@dataclass
class _Talks:
    game: Game
    approvals: dict[str, bool] = field(default_factory=dict)
    asked: Counter[str] = field(default_factory=Counter)

    def over_treaty(self, plans: list[TreatyPlan]) -> None:
        game, first = self.game, plans[0].draft
        drafts: dict[str, Treaty] = {}
        for party in first.parties:
            offers = game.factions[party].chancery.offers
            for id_ in [id_ for id_, old in offers.items() if _subject(old) == _subject(first)]:
                drafts[party] = offers.pop(id_)
        drafts |= {plan.faction: plan.draft for plan in plans}
        old = game.relations.between(*first.parties, first.kind)
        if len(drafts) == 1:
            offers = game.factions[first.parties[0]].chancery.offers
            offers[slug(f"{first.kind} {first.parties[1]}", offers)] = first
            what = f"to reveal their {TITLES[first.kind]}" if old else f"a {title(first)}"
            self._offer(plans[0], what)
        elif old:
            old[0].secret = False
            news = TreatySigned(factions=old[0].parties, treaty=TITLES[first.kind], revealed=True)
            publish(game, old[0], news)
            self._signed(plans)
        elif self._approved(plans, trade=first.kind == Pact.TRADE):
            secret = any(draft.secret for draft in drafts.values())
            treaty = first.model_copy(update={"secret": secret})
            self._seal(treaty, list(drafts.values()), trade=first.kind == Pact.TRADE)
            treaties = game.state.treaties
            treaties[slug(f"{treaty.kind} {' '.join(treaty.parties)}", treaties)] = treaty
            publish(game, treaty, TreatySigned(factions=treaty.parties, treaty=title(treaty)))
            self._signed(plans)

    def over_deal(self, plans: list[DealPlan]) -> None:
        game, first = self.game, plans[0].draft
        drafts: dict[str, Deal] = {}
        tag = ""
        for party in first.parties:
            proposals = game.factions[party].chancery.proposals
            for tag_ in [t for t, old in proposals.items() if _subject(old) == _subject(first)]:
                tag, drafts[party] = tag_, proposals.pop(tag_)
        drafts |= {plan.faction: plan.draft for plan in plans}
        tag = tag or f"d-{game.covert.token('deal', ' '.join(sorted(first.parties)))[:5]}"
        if len(drafts) == 1:
            game.factions[first.parties[0]].chancery.proposals[tag] = first
            self._offer(plans[0], f"deal {tag}: {terms_of(first, game.factions)}")
        elif has_goods(first) and not game.relations.between(*first.parties, Pact.TRADE):
            for plan in plans:
                failure = EnvoyReport(factions=plan.draft.parties, what="no trade")
                game.report(plan, Verdict.FAILED, failure)
        elif self._approved(plans, trade=True) and self._terms_allowed(plans):
            dues = {party: drafts[party].dues[party] for party in sorted(first.dues)}
            deal = game.state.deals[tag] = first.model_copy(update={"dues": dues})
            self._seal(deal, list(drafts.values()), trade=True)
            news = DealStruck(factions=deal.parties, tag=tag, terms=terms_of(deal, game.factions))
            game.tell(deal.parties, news)
            game.journal.tell_gm(news)
            self._signed(plans)

    def _offer(self, plan: TreatyPlan | DealPlan, what: str) -> None:
        until = self.game.turn + self.game.rules.diplomacy.offer_turns
        offered = AgreementOffered(factions=plan.draft.parties, what=what, until=until)
        self.game.report(plan, Verdict.UNDER_WAY, offered)
        self.game.tell(plan.draft.parties[1:], offered)

    def _seal(self, paper: Agreement, drafts: Sequence[Agreement], *, trade: bool) -> None:
        game, (a, b) = self.game, sorted(paper.parties)
        paper.parties = (a, b)
        paper.signed_at = sorted({world for draft in drafts for world in draft.signed_at})
        if clan := strayer(game.factions[a], game.factions[b], trade=trade):
            reason = f"Signed with {game.factions[paper.other(clan.id)].name}, which is no Clan"
            game.post(clan.id, HONOR, -game.rules.diplomacy.outsider_honor, reason, SIGN)

    def _approved(self, plans: Sequence[TreatyPlan | DealPlan], *, trade: bool) -> bool:
        """twr.clan-trade. One answer covers all that a Clan signs with one outsider in a turn."""
        game, draft = self.game, plans[0].draft
        clan = strayer(*(game.factions[party] for party in draft.parties), trade=trade)
        if not clan:
            return True
        outsider = game.factions[draft.other(clan.id)]
        if (key := f"outsider-{clan.id}-{outsider.id}") not in self.approvals:
            text = (
                f"May {clan.name} sign with {outsider.name}, which is no Clan? Each treaty or deal "
                f"costs it {show(game.rules.diplomacy.outsider_honor)} honor."
            )
            question = Question(key=key, text=text, choices=("yes", "no"), default="no")
            self.approvals[key] = game.journal.ask(question) == "yes"
        if not self.approvals[key]:
            self._failed(plans, EnvoyReport(factions=draft.parties, what="not approved"))
        return self.approvals[key]

    def _terms_allowed(self, plans: Sequence[DealPlan]) -> bool:
        game, deal = self.game, plans[0].draft
        if not deal.terms:
            return True
        a, b = sorted(deal.parties)
        self.asked[key := f"terms-{a}-{b}"] += 1
        question = Question(
            key=key if self.asked[key] == 1 else f"{key}-{self.asked[key]}",
            text=f"{game.factions[a].name} and {game.factions[b].name} have both agreed to this: "
            f"{terms_of(deal, game.factions)}. Its words are yours to enforce. Does it bind them?",
            choices=("yes", "no"),
            default="yes",
        )
        if not (allowed := game.journal.ask(question) == "yes"):
            self._failed(plans, EnvoyReport(factions=deal.parties, what="void terms"))
        return allowed

    def _failed(self, plans: Sequence[TreatyPlan | DealPlan], event: Event) -> None:
        for plan in plans:
            self.game.report(plan, Verdict.FAILED, event)

    def _signed(self, plans: Sequence[TreatyPlan | DealPlan]) -> None:
        for plan in plans:
            signed = EnvoyReport(factions=plan.draft.parties, what="signed")
            self.game.report(plan, Verdict.DONE, signed)
