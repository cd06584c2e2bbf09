"""The ilKhanship, and the ilClan (tw.clan.ilkhan)."""

from loremaster.core.events import Event
from loremaster.core.names import counted, listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.agenda import holds_all
from loremaster.rulesets.total_war.clans.council_orders import VotePlan
from loremaster.rulesets.total_war.clans.roll import by_honor, khans
from loremaster.rulesets.total_war.clans.saved import ELECTION, Business, Decision
from loremaster.rulesets.total_war.game import Game


class IlkhanNamed(Event):
    kind = "ilkhan_named"
    section = "The Grand Council"
    headline = True
    how: str


class IlkhanFell(Event):
    kind = "ilkhan_fell"
    section = "The Grand Council"
    headline = True
    how: str


class ElectionCalled(Event):
    kind = "ilkhan_election"
    section = "The Grand Council"
    turn: int


class IlclanRose(Event):
    kind = "ilclan_rose"
    section = "The Grand Council"
    headline = True
    world: str


def seat_ilkhan(game: Game, clan: str, how: str) -> None:
    council = game.state.council
    council.ilkhan, council.election, council.unseated = clan, 0, None
    game.journal.announce(IlkhanNamed(factions=(clan,), how=how))


def vacate_office(game: Game, how: str, unseated: str | None = None, *, elect: bool = True) -> None:
    council = game.state.council
    assert council.ilkhan
    game.journal.announce(IlkhanFell(factions=(council.ilkhan,), how=how))
    council.ilkhan, council.by_right_of_terra = None, False
    if elect:
        council.unseated = unseated
        call_election(game)


def call_election(game: Game) -> None:
    game.state.council.election = game.rules.next_production_turn(game.turn)
    game.journal.announce(ElectionCalled(turn=game.state.council.election))


def hold_election(game: Game) -> None:
    """The most votes win. The GM breaks a tie, which is all that there is if no one votes."""
    council, sitting = game.state.council, khans(game)
    if not 0 < council.election <= game.turn:
        return
    standing = [
        c for c in sitting if c != council.unseated and c not in council.sentences
    ] or sitting
    if not standing:
        council.election, council.unseated = 0, None
        return
    cast = {p.faction: p.choice for p in game.plans_of(VotePlan) if p.motion == ELECTION}
    votes = {clan: list(cast.values()).count(clan) for clan in standing}
    most = max(votes.values())
    tied = by_honor(game, [clan for clan in standing if votes[clan] == most], "ilkhan election")
    winner = tied[0]
    if tied[1:]:
        names = listing([game.factions[clan].name for clan in sorted(tied)])
        text = f"{names} have {counted(most, 'vote')} each. Which has the ilKhanship?"
        winner = game.journal.ask(
            Question(key=ELECTION, text=text, default=winner, choices=tuple(sorted(tied)))
        )
    council.decisions[ELECTION] = Decision(
        business=Business.ELECT,
        clan=winner,
        turn=game.turn,
        ayes=[clan for clan in sitting if cast.get(clan, clan) == winner],
        noes=[clan for clan in cast if cast[clan] != winner],
    )
    how = f"by election, with {most} of the {counted(len(cast), 'vote')} cast"
    seat_ilkhan(game, winner, how if cast else "since no Khan cast a vote")


def review_office(game: Game) -> None:
    """At the end of the turn, when it is known who holds Terra and which Khans live."""
    council, sitting = game.state.council, khans(game)
    terra = game.worlds.get(game.rules.clans.terra)
    if council.ilclan not in sitting:
        council.ilclan = None
    if terra and terra.owner in sitting and holds_all(terra, terra.owner):
        assert terra.owner
        if not council.ilclan:
            council.ilclan = terra.owner
            game.journal.announce(IlclanRose(factions=(terra.owner,), world=terra.name))
        if council.ilclan == terra.owner:
            if council.ilkhan != terra.owner:
                seat_ilkhan(game, terra.owner, f"as master of {terra.name}")
            council.by_right_of_terra = True
    if not council.ilkhan:
        return
    if council.ilkhan not in sitting:
        vacate_office(game, "with its own end")
    elif council.by_right_of_terra:
        if not terra or terra.owner != council.ilkhan:
            vacate_office(game, "with the loss of Terra")
    elif council.ilkhan in game.records.dead_leaders:
        vacate_office(game, "with the death of its Khan")
