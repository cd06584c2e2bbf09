"""Trials of Absorption and Annihilation: the sentence, and the end of a Clan."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.events import Event
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.agenda import RULES
from loremaster.rulesets.total_war.clans.roll import bloodnames_of, by_honor, khans
from loremaster.rulesets.total_war.clans.saved import Business, Decision, Heritage, Sentence
from loremaster.rulesets.total_war.conquest import give_world
from loremaster.rulesets.total_war.covert.allegiance import wind_up
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import CREDITS, HONOR, SALVAGE


class ClanCondemned(Event):
    kind = "clan_condemned"
    section = "The Grand Council"
    clan: str
    absorber: str | None
    bid: Amount
    dezgra: bool


class ClanEnded(Event):
    kind = "clan_ended"
    section = "The Grand Council"
    headline = True
    clan: str
    absorber: str | None


def lowest_bidder(game: Game, clans: list[str], key: str, duty: str) -> tuple[str, Decimal]:
    """Who fights for the Council, and its bid in percent. With no bid it is 0, and the GM picks."""
    ranked = by_honor(game, clans, f"bid for {key}")
    bids = {clan: bid for clan in ranked if (bid := game.standing(clan).trial_bid)}
    if bids:
        return min(bids.items(), key=lambda item: item[1])
    if not ranked[1:]:
        return ranked[0], ZERO
    text = f"No Clan has bid to {duty}. Which does?"
    question = Question(key=key, text=text, default=ranked[0], choices=tuple(sorted(clans)))
    return game.journal.ask(question), ZERO


def pass_sentence(game: Game, clan: str, decision: Decision) -> None:
    council, absorber, bid = game.state.council, decision.absorber, ZERO
    if decision.business == Business.ABSORB and not absorber:
        duty = f"absorb {game.factions[clan].name}"
        absorber, bid = lowest_bidder(game, decision.ayes, f"absorber-{clan}", duty)
    council.sentences[clan] = Sentence(turn=game.turn, absorber=absorber, bid=bid)
    dezgra = not absorber or game.has(clan, HONOR) <= 0
    if dezgra:
        council.dezgra = sorted({*council.dezgra, clan})
    game.journal.announce(
        ClanCondemned(factions=(clan,), clan=clan, absorber=absorber, bid=bid, dezgra=dezgra)
    )


def carry_out_sentences(game: Game) -> None:
    """Not in the turn of the vote, which leaves time for a Trial of Refusal."""
    council = game.state.council
    if not council.sentences:
        return
    for clan in sorted(council.sentences, key=lambda id_: game.covert.lot("sentence", id_)):
        sentence, capital = council.sentences[clan], game.factions[clan].capital
        if sentence.absorber and sentence.absorber not in khans(game):
            del council.sentences[clan]
        elif sentence.turn < game.turn and not (capital and game.worlds[capital].owner == clan):
            del council.sentences[clan]
            _end(game, game.factions[clan], sentence.absorber)


def _end(game: Game, clan: Faction, absorber: str | None) -> None:
    rule = RULES[Business.ABSORB if absorber else Business.ANNIHILATE]
    how = "by Trial of Absorption" if absorber else "by Trial of Annihilation"
    reason = f"The end of {clan.name}"
    game.journal.announce(ClanEnded(factions=(clan.id,), clan=clan.id, absorber=absorber))
    for unit in game.units(clan.id, sorted(clan.units)):
        if absorber:
            game.transfer_unit(unit, absorber, reason, rule).contact = None
        else:
            game.remove_unit(unit, reason, rule)
    for world in game.worlds.values():
        for spot in [spot for spot, holder in world.held.items() if holder == clan.id]:
            del world.held[spot]
            if absorber and absorber != world.owner:
                world.held[spot] = absorber
        if world.owner == clan.id:
            give_world(game, world, absorber, how)
    for resource in (CREDITS, SALVAGE):
        amount = game.has(clan.id, resource)
        game.post(clan.id, resource, -amount, reason, rule)
        if absorber:
            game.post(absorber, resource, amount, reason, rule)
    if absorber:
        heir = game.factions[absorber]
        heir.bloodnames = bloodnames_of(game.rules, heir) + bloodnames_of(game.rules, clan)
    clan.bloodnames, clan.leader, clan.carried, clan.heritage = 0, None, {}, Heritage()
    clan.mourning_until = 0
    wind_up(game, clan.id)
