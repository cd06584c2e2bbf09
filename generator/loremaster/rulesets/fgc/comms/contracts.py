"""Contracts, fees, blanket interdictions and peering."""

from loremaster.core.amounts import ZERO, total
from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.comms import network
from loremaster.rulesets.fgc.comms.income import FEES, fee
from loremaster.rulesets.fgc.comms.limits import room_for
from loremaster.rulesets.fgc.comms.saved import Cause, Peering, Terms
from loremaster.rulesets.fgc.economy.income import income_grants
from loremaster.rulesets.fgc.events.comms import Contract, ContractNews, PeeringSet, RealmOutage
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.hpg_service import (
    BlackoutPlan,
    PeerPlan,
    ServePlan,
    SubscribePlan,
)
from loremaster.rulesets.fgc.words import RP


def collect_fees(game: Game) -> None:
    """Clients paid out of their income. Providers get it now, too late to spend this turn."""
    for desk in game.desks.values():
        provider = desk.own.comms.provider
        if provider and provider in game.purses:
            paid = -total(grant.amount for grant in income_grants(desk) if grant.rule == FEES)
            game.purses[provider].post(RP, paid, f"HPG fees from {desk.own.name}", FEES)


def drop_the_departed(game: Game) -> None:
    factions = game.state.factions
    owners = {world.owner for world in game.worlds.values()}
    alive = {id_ for id_, faction in factions.items() if id_ in owners or faction.units}
    for id_, faction in sorted(factions.items()):
        comms = faction.comms
        comms.offers = {c: terms for c, terms in comms.offers.items() if {id_, c} <= alive}
        comms.peering = {other: each for other, each in comms.peering.items() if other in factions}
        if comms.provider and comms.provider not in alive:
            game.journal.tell(id_, Contract(what="lapsed", provider=id_, client=id_))
            _release(game, id_)


def declare_blackouts(game: Game) -> None:
    for plan in game.plans_of(BlackoutPlan):
        game.state.factions[plan.client].comms.cut_off_since = None if plan.end else game.turn + 1
        event = RealmOutage(
            factions=(plan.faction, plan.client),
            faction=plan.client,
            cause=Cause.BLANKET,
            begins=not plan.end,
            provider=plan.faction,
        )
        game.report(plan, Verdict.DONE, event)
        game.journal.announce(event)


def settle_contracts(game: Game) -> None:
    """Providers act first, so no client signs terms that have been taken back."""
    factions = game.state.factions
    for offer in game.plans_of(ServePlan):
        offers = factions[offer.faction].comms.offers
        offers.pop(offer.client, None)
        news: ContractNews = "withdrawn"
        if offer.terms:
            offers[offer.client], news = offer.terms, "offered"
        elif factions[offer.client].comms.provider == offer.faction:
            _release(game, offer.client)
            news = "ended"
        verdict = Verdict.UNDER_WAY if offer.terms else Verdict.DONE
        _tell_both(game, offer, verdict, news, (offer.faction, offer.client), offer.terms)

    def place(plan: SubscribePlan) -> tuple[bool, int, int]:
        lot = game.covert.lot("hpg contract", role=plan.faction)
        return plan.terms is not None, network.size(game.state.hexes, plan.faction), lot

    for plan in sorted(game.plans_of(SubscribePlan), key=place):
        comms, provider = factions[plan.faction].comms, plan.provider
        if comms.provider and comms.cut_off_since is not None:
            held = Contract(what="held", provider=comms.provider, client=plan.faction)
            game.report(plan, Verdict.FAILED, held)
            continue
        news = _sign(game, plan)
        verdict = Verdict.DONE if news in ("signed", "ended") else Verdict.FAILED
        _tell_both(game, plan, verdict, news, (provider, plan.faction), plan.terms)


def _sign(game: Game, plan: SubscribePlan) -> ContractNews:
    state, client = game.state, plan.faction
    provider, comms = state.factions[plan.provider], state.factions[client].comms
    if plan.terms is None:
        _release(game, client)
        return "ended"
    if provider.comms.offers.get(client) != plan.terms:
        return "no offer"
    if provider.comms.provider or network.dealings(state, client).clients:
        return "serving"
    clients = [*network.dealings(state, provider.id).clients, client]
    if not room_for(game.rules, state.hexes, provider, clients):
        return "too large"
    if comms.provider and comms.provider != provider.id:
        ended = Contract(what="ended", provider=comms.provider, client=client)
        game.journal.tell(comms.provider, ended)
    comms.provider, comms.terms = provider.id, provider.comms.offers.pop(client)
    return "signed"


def _release(game: Game, client: str) -> None:
    comms = game.state.factions[client].comms
    if comms.cut_off_since is not None:
        over = RealmOutage(factions=(client,), faction=client, cause=Cause.BLANKET, begins=False)
        game.journal.announce(over)
    comms.provider, comms.terms, comms.cut_off_since = None, Terms(), None


def _tell_both(
    game: Game,
    plan: Plan,
    verdict: Verdict,
    news: ContractNews,
    parties: tuple[str, str],
    terms: Terms | None,
) -> None:
    provider, client = parties
    due = fee(game.desks[plan.faction], provider, client, terms) if terms else ZERO
    event = Contract(what=news, provider=provider, client=client, fee=due)
    game.report(plan, verdict, event)
    game.journal.tell(client if plan.faction == provider else provider, event)


def settle_peering(game: Game) -> None:
    state, plans = game.state, game.plans_of(PeerPlan)
    before = {_pair(plan): network.peering(state, *_pair(plan)) for plan in plans}
    for plan in plans:
        allowed = state.factions[plan.faction].comms.peering
        allowed[plan.other] = plan.peering
        if plan.peering == Peering.FULL:
            del allowed[plan.other]
    changed = [pair for pair in sorted(before) if network.peering(state, *pair) != before[pair]]
    for pair in changed:
        others = [each for each in state.comms.tolerated if each != pair]
        state.comms.tolerated = sorted([*others, pair]) if _tolerated(game, pair) else others
    ordered = {(plan.faction, plan.other) for plan in plans}
    for plan in plans:
        now = network.peering(state, plan.faction, plan.other)
        blocked = now != Peering.FULL and _pair(plan) not in state.comms.tolerated
        game.report(plan, Verdict.DONE, PeeringSet(other=plan.other, peering=now, blocked=blocked))
        if _pair(plan) in changed and (plan.other, plan.faction) not in ordered:
            news = PeeringSet(other=plan.faction, peering=now, blocked=blocked)
            game.journal.tell(plan.other, news)


def _pair(plan: PeerPlan) -> tuple[str, str]:
    return min(plan.faction, plan.other), max(plan.faction, plan.other)


def _tolerated(game: Game, pair: tuple[str, str]) -> bool:
    """The rulebook makes limited peering an outage only for some purposes (r.peering)."""
    now = network.peering(game.state, *pair)
    if now in (Peering.FULL, Peering.NONE):
        return False
    a, b = (game.state.factions[id_].name for id_ in pair)
    question = Question(
        key=f"peering-{pair[0]}-{pair[1]}",
        text=f"Peering between {a} and {b} is now “{now}”. "
        "Do borders between the two networks count as blocked, or as open?",
        default="blocked",
        choices=("blocked", "open"),
    )
    return game.journal.ask(question) == "open"
