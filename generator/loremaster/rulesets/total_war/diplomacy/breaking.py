"""Treaties that end in anger."""

from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Offence


def betray(game: Game, culprit: str, victim: str, world: str) -> None:
    """An open attack on a partner ends their treaties at once."""
    game.records.betrayals.append(Offence(culprit, victim, world))
    for id_, treaty in list(game.state.treaties.items()):
        if {culprit, victim} == set(treaty.parties):
            del game.state.treaties[id_]


def papers_at(game: Game, world: str, reader: str) -> list[str]:
    """In words, the secret deals signed on a world that the reader is no party to."""
    return []
