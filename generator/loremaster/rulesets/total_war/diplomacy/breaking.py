"""Ending treaties and deals, and finding their papers."""

from loremaster.core.events import Event
from loremaster.rulesets.total_war.diplomacy.events import AgreementEnded, Ending, TreatyBroken
from loremaster.rulesets.total_war.diplomacy.saved import Agreement, Treaty
from loremaster.rulesets.total_war.diplomacy.wording import terms_of, title
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Offence
from loremaster.rulesets.total_war.words import Pact


def publish(game: Game, treaty: Treaty, event: Event) -> None:
    """Only its parties hear of a secret treaty."""
    if treaty.secret:
        game.tell(treaty.parties, event)
    else:
        game.journal.announce(event)


def end_treaty(game: Game, id_: str, cause: str, why: Ending) -> None:
    """`cause` is the party that ends it. Stakes are lost with a trade agreement (twr.trade-cap)."""
    treaty = game.state.treaties.pop(id_)
    sides = (cause, treaty.other(cause))
    news = TreatyBroken if why in ("renounced", "betrayal") else AgreementEnded
    publish(game, treaty, news(factions=sides, what=title(treaty), why=why))
    for party in sides:
        own = game.factions[party].chancery
        own.offers = {
            key: offer
            for key, offer in own.offers.items()
            if not (offer.kind == treaty.kind and set(offer.parties) == set(sides))
        }
        if treaty.kind == Pact.TRADE:
            own.stakes.pop(treaty.other(party), None)


def end_deal(game: Game, tag: str, cause: str, why: Ending) -> None:
    deal = game.state.deals.pop(tag)
    ended = AgreementEnded(factions=(cause, deal.other(cause)), what=f"deal {tag}", why=why)
    game.tell(deal.parties, ended)
    game.journal.tell_gm(ended)


def drop_offers(game: Game, a: str, b: str) -> None:
    for party, other in ((a, b), (b, a)):
        own = game.factions[party].chancery
        own.offers = {id_: each for id_, each in own.offers.items() if other not in each.parties}
        own.proposals = {t: each for t, each in own.proposals.items() if other not in each.parties}


def sever(game: Game, cause: str, other: str, why: Ending) -> None:
    """End all that binds two factions, and all that either has offered the other."""
    for id_, treaty in sorted(game.state.treaties.items()):
        if set(treaty.parties) == {cause, other}:
            end_treaty(game, id_, cause, why)
    for tag, deal in sorted(game.state.deals.items()):
        if set(deal.parties) == {cause, other}:
            end_deal(game, tag, cause, why)
    drop_offers(game, cause, other)


def isolate(game: Game, faction: str, why: Ending) -> None:
    for other in game.factions:
        if other != faction:
            sever(game, faction, other, why)


def betray(game: Game, culprit: str, victim: str, world: str) -> None:
    """An open attack on a partner ends their treaties at once.

    Partners that attack each other in one turn are both betrayers, whichever is reported first.
    """
    earlier = [o for o in game.records.betrayals if {o.culprit, o.victim} == {culprit, victim}]
    allied = game.relations.friendly(culprit, victim) or any(o.what for o in earlier)
    offence = Offence(culprit, victim, world, str(Pact.ALLIANCE) if allied else "")
    if offence not in earlier:
        game.records.betrayals.append(offence)
    sever(game, culprit, victim, "betrayal")


def papers_at(game: Game, world: str, reader: str) -> list[str]:
    """In words, the secret deals signed on a world that the reader is no party to."""

    def found(paper: Agreement) -> bool:
        capitals = [game.factions[party].capital for party in paper.parties]
        return world in (paper.signed_at or capitals) and reader not in paper.parties

    def between(paper: Agreement) -> str:
        return "between " + " and ".join(sorted(game.factions[p].name for p in paper.parties))

    treaties = (each for each in game.state.treaties.values() if each.secret and found(each))
    deals = filter(found, game.state.deals.values())
    return sorted(
        [f"a {title(treaty)} {between(treaty)}" for treaty in treaties]
        + [f"a deal {between(deal)} ({terms_of(deal, game.factions)})" for deal in deals]
    )
