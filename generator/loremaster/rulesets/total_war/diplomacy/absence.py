"""Players who miss a turn, or leave (tw.game.missed-turn and tw.game.quit)."""

from typing import Literal

from loremaster.core.questions import Question
from loremaster.rulesets.total_war.diplomacy.breaking import end_treaty, isolate
from loremaster.rulesets.total_war.diplomacy.events import Diplomatic
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.rules.book import Absence
from loremaster.rulesets.total_war.state import Faction


class RulerChanged(Diplomatic):
    kind = "ruler_changed"
    what: Literal["absent", "back", "reassign", "npc"]


def note_absences(game: Game) -> None:
    for id_, own in game.factions.items():
        chancery, was_absent = own.chancery, own.chancery.absent
        ruling = _ruling(game, own)
        if id_ in game.orders:
            chancery.last_heard, chancery.absent = game.turn, False
        if ruling:
            chancery.absent = ruling != "lost turn"
        if chancery.absent:
            isolate(game, id_, "absence")
        if chancery.absent != was_absent:
            what: Literal["absent", "back"] = "absent" if chancery.absent else "back"
            game.journal.announce(RulerChanged(factions=(id_,), what=what))
        if ruling == "removed" or game.journal.volunteered(f"quit-{id_}"):
            _succeed(game, own)


def _ruling(game: Game, own: Faction) -> str | None:
    """A realm that is out or never had a player, and has no treaties, is not asked about."""
    key, chancery = f"absent-{own.id}", own.chancery
    papers = [*game.state.treaties.values(), *game.state.deals.values()]
    playing = chancery.last_heard and (own.units or game.desks[own.id].holdings)
    matters = playing or any(own.id in paper.parties for paper in papers)
    missed = own.id not in game.orders and not (chancery.npc or chancery.absent)
    if not ((missed and matters) or game.journal.volunteered(key)):
        return None
    last = f"for turn {chancery.last_heard}" if chancery.last_heard else "never"
    facts = f"{own.name} sent no orders (last heard from: {last}). " if missed else ""
    at_once = missed and game.rules.options.absence_ends_treaties == Absence.AT_ONCE
    question = Question(
        key=key,
        text=f"{facts}Has {own.name} only lost a turn? Or is it absent, which cancels its treaties "
        "and deals, or is its player removed as well?",
        choices=("lost turn", "absent", "removed"),
        default="absent" if at_once or chancery.absent else "lost turn",
    )
    return game.journal.ask(question)


def _succeed(game: Game, own: Faction) -> None:
    question = Question(
        key=f"quit-{own.id}",
        text=f"{own.name} has lost its player. Do you reassign it to another, run it as an NPC "
        "realm, or split it among its neighbours?",
        choices=("reassign", "npc", "split"),
        default="reassign",
    )
    answer = game.journal.ask(question)
    if answer == "split":
        own.chancery.absent = True
        game.records.abandoned.append(own.id)
        isolate(game, own.id, "succession")
        return
    own.chancery.npc = answer == "npc"
    own.chancery.absent &= not own.chancery.npc
    game.journal.announce(
        RulerChanged(factions=(own.id,), what="npc" if own.chancery.npc else "reassign")
    )
    for id_, treaty in sorted(game.state.treaties.items()):
        if own.id in treaty.parties and not treaty.signed:
            end_treaty(game, id_, own.id, "succession")
