"""The GM's changes to the hiring hall (tw.merc.roster)."""

import re
from functools import partial
from random import Random

from loremaster.core.events import Event
from loremaster.core.inventing import Namer
from loremaster.core.names import did_you_mean, fold
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.markets.hall import enrol, invent
from loremaster.rulesets.total_war.markets.pay import roster
from loremaster.rulesets.total_war.rules.book import Rules

NEW = "merc-new"
INVENT, NONE = "invent", "none"
_LONGEST_NAME = 80


class HallChanged(Event):
    kind = "merc_hall_changed"
    section = "Mercenaries"
    command: str
    what: str = ""
    """Its forces, if it has arrived."""


def withdraw_commands(game: Game) -> None:
    hall = game.state.markets.hall
    for id_, command in sorted(hall.items()):
        if game.journal.volunteered(key := f"merc-withdraw-{id_}"):
            text = f"Does {command.name} leave the hiring hall for good?"
            question = Question(key=key, text=text, default="no", choices=("yes", "no"))
            if game.journal.ask(question) == "yes":
                del hall[id_]
                game.journal.announce(HallChanged(command=command.name))


def admit_commands(game: Game, lost: int) -> None:
    """`lost` commands have been wiped out this turn. Unless the GM objects, others replace them."""
    if not (lost or game.journal.volunteered(NEW)):
        return
    question = Question(
        key=NEW,
        text=f"Who joins the hiring hall? Answer “{NONE}”, “{INVENT}”, or a name and troops such "
        "as “Red Lancers: 2 heavy mech, 1 light fighter”. Put “;” between commands.",
        default="; ".join([INVENT] * lost) or NONE,
    )
    random = Random(game.covert.lot("new command", ""))
    namer = Namer(random)
    for name, troops in game.journal.ask_for(question, partial(_read, game)):
        command = invent(game.rules, random, namer, name, troops)
        enrol(game.state.markets, command)
        game.journal.announce(HallChanged(command=command.name, what=makeup(roster(command))))


def _read(game: Game, answer: str) -> list[tuple[str, list[str]]]:
    if fold(answer) == NONE:
        return []
    markets, found = game.state.markets, []
    taken = {fold(c.name) for c in markets.hall.values()}
    taken |= {fold(c.name) for c in markets.contracts.values()}
    for entry in filter(str.strip, answer.split(";")):
        name, _, troops = (" ".join(part.split()) for part in entry.partition(":"))
        if fold(name) == INVENT:
            name = ""
        elif not (name and name.isprintable() and len(name) <= _LONGEST_NAME):
            raise ValueError(f"A command needs a name of up to {_LONGEST_NAME} characters.")
        elif fold(name) in taken:
            raise ValueError(f"There is already a command called “{name}”.")
        taken.add(fold(name))
        parts = filter(str.strip, troops.split(","))
        found.append((name, [each for part in parts for each in _troops(game.rules, part)]))
    return found


def _troops(rules: Rules, text: str) -> list[str]:
    """`2 heavy mech`."""
    found = re.fullmatch(r"\s*(?:([1-9]\d?) )?(.*?)\s*", text)
    assert found
    for name in rules.troop_types:
        if fold(found[2]) in (fold(name), fold(f"{name}s")):
            return [name] * int(found[1] or 1)
    hint = did_you_mean(found[2], rules.troop_types)
    raise ValueError(f"“{found[2]}” is no type of troops. Ships are added for you.{hint}")
