"""The GM's penalty for placeholder names (twr.naming)."""

import re
from collections.abc import Sequence
from functools import partial

from loremaster.core.events import Event
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game

_NO_CHANGE = "no change"


class NamesJudged(Event):
    kind = "names_judged"
    section = "From the GM"
    units: tuple[str, ...]
    penalty: int


def judge_names(game: Game) -> None:
    """A name only prompts the question. Nothing follows from it without an answer."""
    dull_words = {fold(word) for word in game.rules.diplomacy.placeholder_words}
    for id_, own in game.factions.items():
        units = [unit for _, unit in sorted(own.units.items())]
        suspects = [
            unit
            for unit in units
            if not (unit.dull_name or unit.hull)
            if dull_words.issuperset(re.findall(r"\b[^\W\d]+", unit.name.lower()))
        ]
        key = f"names-{id_}"
        if not (suspects or game.journal.volunteered(key)):
            continue
        names = listing([f"“{unit.name}”" for unit in suspects])
        question = Question(
            key=key,
            text=(f"{own.name} has what may be placeholder names: {names}. " if suspects else "")
            + "Which units are penalised in combat? Answer “these”, name them with semicolons "
            "between, or answer “none” to lift every penalty.",
            default=_NO_CHANGE,
        )
        before = {unit.id for unit in units if unit.dull_name}
        after = game.journal.ask_for(question, partial(_read, game.desks[id_], before, suspects))
        if after != before:
            for unit in units:
                unit.dull_name = unit.id in after
            flagged = tuple(unit.name for unit in units if unit.dull_name)
            game.tell(
                [id_], NamesJudged(units=flagged, penalty=game.rules.combat.bonuses.dull_name)
            )


def _read(desk: Desk, flagged: set[str], suspects: Sequence[Unit], answer: str) -> set[str]:
    words = {fold(_NO_CHANGE): flagged, "none": set(), "these": flagged | {u.id for u in suspects}}
    if fold(answer) in words:
        return words[fold(answer)]
    try:
        named = desk.units([text.strip() for text in answer.split(";") if text.strip()], "")
    except RefusalError as refusal:
        reasons = " ".join(text for text, _ in refusal.reasons)
        raise ValueError(reasons.replace("You have", f"{desk.own.name} has")) from None
    return flagged | {unit.id for unit in named}
