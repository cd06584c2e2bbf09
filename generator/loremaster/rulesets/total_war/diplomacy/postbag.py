"""Phase 1: the GM's say over orders that are late or faulty (tw.game.orders)."""

from collections.abc import Sequence
from functools import partial
from typing import get_origin

from loremaster.core.events import Event, Refused, Verdict
from loremaster.core.lookups import RefusalError
from loremaster.core.names import counted, fold
from loremaster.core.orders import STANDING, Order
from loremaster.core.questions import Question
from loremaster.core.reading import Unread, read_order, read_standing
from loremaster.rulesets.total_war.chapters import ORDERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.screening import plan_of, screen

DROP = "drop"


class OrderBarred(Event):
    kind = "order_barred"
    days_late: int


class OrderCorrected(Event):
    kind = "order_corrected"
    section = "From the GM"
    was: str
    now: str


def admit_orders(game: Game) -> None:
    """Before they are screened."""
    limit = game.rules.diplomacy.too_late_days
    late = {id_ for id_, days in game.days_late.items() if days >= limit}
    # If everyone is that late, it is the deadline that was wrong.
    if late >= game.days_late.keys():
        late = set()
    admitted: dict[str, Sequence[Order]] = {}
    for id_, orders in sorted(game.orders.items()):
        if _barred(game, id_, late=id_ in late):
            barred = OrderBarred(days_late=game.days_late.get(id_, 0) if id_ in late else 0)
            for order in orders:
                game.journal.outcome(id_, order, Verdict.SKIPPED, barred)
            admitted[id_] = ()
        else:
            admitted[id_] = _corrected(game, id_, orders)
    game.orders = admitted


def refer_faults(game: Game) -> None:
    """After they are screened, tell the GM of each refusal that has no answer yet."""
    asked = {question.key for question in game.journal.questions}
    for notice in game.journal.events:
        faction, outcome, event = notice.audience.faction, notice.outcome, notice.event
        if not (faction and outcome and isinstance(event, Refused)):
            continue
        for order in game.orders.get(faction, ()):
            if order.source.number == outcome.number and _key(faction, order) not in asked:
                game.journal.ask(_question(game, faction, order, event.reasons))


def _barred(game: Game, faction: str, *, late: bool) -> bool:
    key = f"late-{faction}"
    if not (late or game.journal.volunteered(key)):
        return False
    when = f" came {counted(game.days_late[faction], 'day')} late. They" if late else ""
    question = Question(
        key=key,
        text=f"The orders of {game.factions[faction].name}{when} can be dropped, at the cost of "
        "its turn. Do you drop or accept them?",
        choices=(DROP, "accept"),
        default=DROP if late else "accept",
    )
    return game.journal.ask(question) == DROP


def _corrected(game: Game, faction: str, orders: Sequence[Order]) -> Sequence[Order]:
    """An answer never replaces a legal order, which the player may have sent since."""
    if not any(game.journal.volunteered(_key(faction, order)) for order in orders):
        return orders
    desk, mended = game.desks[faction], {}
    for fault in screen(desk, orders).refused:
        old = fault.order
        if game.journal.volunteered(_key(faction, old)):
            question = _question(game, faction, old, [each.message for each in fault.problems])
            if new := game.journal.ask_for(question, partial(_read, desk, old)):
                mended[old.source] = new
                game.tell([faction], OrderCorrected(was=old.describe(), now=new.describe()))
    return [mended.get(order.source, order) for order in orders]


def _key(faction: str, order: Order) -> str:
    return f"order-{faction}-{order.source.number}"


def _question(game: Game, faction: str, order: Order, reasons: Sequence[str]) -> Question:
    return Question(
        key=_key(faction, order),
        text=f"{game.factions[faction].name} ordered “{order.describe()}”. {' '.join(reasons)} "
        "Answer drop, or write the order as it should be, in the same form.",
        default=DROP,
    )


def _read(desk: Desk, old: Order, answer: str) -> Order | None:
    """The form is that of `Order.describe`."""
    if fold(answer) == DROP:
        return None
    parts = [part.partition(":") for part in answer.split(";") if part.strip()]
    if not (parts and all(colon for _, colon, _ in parts)):
        raise ValueError("Write it on one line, as “move: 1st Guards; to: Tikonov”.")
    entry: dict[str, object] = {key.strip(): value.strip() for key, _, value in parts}
    if old.verb == STANDING and len(entry) == 1:
        new = read_standing(ORDERS, *entry.popitem(), old.source)
    else:
        new = read_order(ORDERS, _with_lists(entry), old.source)
    if isinstance(new, Unread):
        raise ValueError(" ".join(problem.message for problem in new.problems))
    try:
        plan_of(desk, new)
    except RefusalError as refusal:
        raise ValueError(" ".join(text for text, _ in refusal.reasons)) from None
    return new


def _with_lists(entry: dict[str, object]) -> dict[str, object]:
    """Commas part the items of a field that takes a list."""
    listed = {
        fold(name)
        for kind in ORDERS
        if fold(kind.verb) == fold(next(iter(entry)))
        for name, field in kind.model_fields.items()
        if get_origin(field.annotation) is tuple
    }
    return {
        key: [item.strip() for item in str(value).split(",")] if fold(key) in listed else value
        for key, value in entry.items()
    }
