"""Playing one turn in memory: the step that resolving, verifying and the rule cases share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from jinja2 import BaseLoader

from loremaster.core.dice import Dice, Override, Roll
from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience, GmMessage, Notice, Outcome, Refused, Verdict
from loremaster.core.ledger import Account
from loremaster.core.model import Position, factions_of
from loremaster.core.orders import Order
from loremaster.core.questions import Question
from loremaster.core.reading import Unread
from loremaster.core.story import Story
from loremaster.core.turn import Turn
from loremaster.publish.narrate import Narrator
from loremaster.storage.records import Message
from loremaster.workflow.engine import Engine


@dataclass(frozen=True)
class Inputs:
    entries: Mapping[str, Sequence[Order | Unread]]
    """What each faction that submitted wrote."""
    open_seed: bytes
    covert_seed: bytes
    overrides: Sequence[Override] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    messages: Sequence[Message] = ()
    days_late: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Played:
    state: Position
    stories: Mapping[Audience, Sequence[Story]]
    ledger: Sequence[Account]
    questions: Sequence[Question]
    open_rolls: Sequence[Roll]
    covert_rolls: Sequence[Roll]
    eliminated: Sequence[str]


def play(engine: Engine, state: Position, inputs: Inputs, templates: BaseLoader) -> Played:
    turn = Turn(
        orders={
            faction: [entry for entry in entries if isinstance(entry, Order)]
            for faction, entries in inputs.entries.items()
        },
        open=Dice(inputs.open_seed, inputs.overrides),
        covert=Dice(inputs.covert_seed, inputs.overrides),
        answers=inputs.answers,
        days_late=inputs.days_late,
    )
    resolved = engine.ruleset.resolve(engine.rules, state, turn)
    if not all(account.balances for account in resolved.ledger):
        raise LoremasterError(
            "The turn's ledger does not balance, so nothing was changed. "
            "This is a fault in the ruleset: please report it."
        )
    names = {id_: faction.name for id_, faction in factions_of(resolved.state).items()}
    narrator = Narrator(templates, names)
    stories: dict[Audience, list[Story]] = defaultdict(list)
    for notice in [*map(_notice, inputs.messages), *_refusals(inputs.entries), *resolved.events]:
        stories[notice.audience].append(narrator.tell(notice))
    return Played(
        # A state that would not load again must never be committed.
        state=engine.ruleset.state_model.model_validate(resolved.state.model_dump(mode="json")),
        stories=dict(stories),
        ledger=resolved.ledger,
        questions=resolved.questions,
        # The order in which rolls were made could tell of things that the public may not know.
        open_rolls=sorted(turn.open.rolls, key=lambda roll: roll.key),
        covert_rolls=sorted(turn.covert.rolls, key=lambda roll: roll.key),
        eliminated=resolved.eliminated,
    )


def _notice(message: Message) -> Notice:
    paragraphs = tuple(part for part in message.text.split("\n\n") if part.strip())
    return Notice(Audience(message.to), GmMessage(paragraphs=paragraphs or ("(No text.)",)))


def _refusals(entries: Mapping[str, Sequence[Order | Unread]]) -> list[Notice]:
    return [
        Notice(
            Audience(faction),
            Refused(reasons=tuple(problem.message for problem in entry.problems)),
            Outcome(**entry.source._asdict(), order=entry.text, verdict=Verdict.REFUSED),
        )
        for faction, written in entries.items()
        for entry in written
        if isinstance(entry, Unread)
    ]
