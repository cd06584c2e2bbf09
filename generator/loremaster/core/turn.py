"""What goes into resolving a turn, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from loremaster.core.dice import Dice
from loremaster.core.events import GM, PUBLIC, Audience, Event, Notice, Outcome, Verdict
from loremaster.core.ledger import Account
from loremaster.core.model import Position
from loremaster.core.orders import Order
from loremaster.core.questions import Question

S = TypeVar("S", bound=Position)
T = TypeVar("T")


@dataclass(frozen=True)
class Turn:
    orders: Mapping[str, Sequence[Order]]
    """By faction. A faction that sent nothing is absent; one that passed has an empty list."""
    open: Dice
    """For rolls shown in public. All are published, so their keys use only public facts."""
    covert: Dice
    """For every other roll, and for lots and new ids."""
    answers: Mapping[str, str] = field(default_factory=dict)
    days_late: Mapping[str, int] = field(default_factory=dict)
    """By faction, how long after the deadline its orders were sent, in days begun."""


@dataclass(frozen=True)
class Resolved(Generic[S]):
    state: S
    events: Sequence[Notice]
    ledger: Sequence[Account]
    questions: Sequence[Question] = ()
    eliminated: Sequence[str] = ()
    """The factions that have nothing left to play with. Everyone is told."""


class Journal:
    """Collects a turn's events and questions."""

    def __init__(self, turn: Turn) -> None:
        self._answers = turn.answers
        self.events: list[Notice] = []
        self.questions: list[Question] = []

    def announce(self, event: Event) -> None:
        self.events.append(Notice(PUBLIC, event))

    def tell(self, faction: str, event: Event) -> None:
        self.events.append(Notice(Audience(faction), event))

    def tell_gm(self, event: Event) -> None:
        self.events.append(Notice(GM, event))

    def outcome(
        self, faction: str, order: Order, verdict: Verdict, event: Event, summary: str = ""
    ) -> None:
        """Tell a faction what became of its order. `summary` restates the order in plain words."""
        outcome = Outcome(
            number=order.source.number,
            line=order.source.line,
            order=summary or order.describe(),
            verdict=verdict,
        )
        self.events.append(Notice(Audience(faction), event, outcome))

    def ask(self, question: Question) -> str:
        """The GM's answer, or the default while there is no allowed one."""
        answer = self._answers.get(question.key)
        if question.choices and answer not in question.choices:
            answer = None
        self.questions.append(question.model_copy(update={"answer": answer}))
        return question.default if answer is None else answer

    def ask_for(self, question: Question, read: Callable[[str], T]) -> T:
        """For free text. If `read` raises `ValueError`, the question is still unanswered."""
        answer = self.ask(question)
        try:
            return read(answer)
        except ValueError as error:
            self.questions[-1] = question.model_copy(update={"fault": str(error)})
            return read(question.default)

    def volunteered(self, key: str) -> bool:
        """Whether the GM has answered a question that is too common to ask every time."""
        return key in self._answers
