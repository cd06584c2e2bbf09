"""What a game must provide. Everything else in Loremaster works through this."""

from collections.abc import Sequence
from importlib.resources.abc import Traversable
from typing import Protocol, TypeVar

from pydantic import BaseModel

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.model import Position
from loremaster.core.orders import Checked, Order
from loremaster.core.presentation import Presentation
from loremaster.core.setup import Setup
from loremaster.core.turn import Resolved, Turn

R = TypeVar("R", bound=BaseModel)
S = TypeVar("S", bound=Position)
V = TypeVar("V", bound=Position)


class Ruleset(Protocol[R, S, V]):
    """A game, over its own models of the rules, the true state and a view of that state.

    Every method is pure: the same arguments give the same result, and none is changed.

    A game may also have `workbook(self, rules) -> Workbook`, to word the spreadsheet that a GM
    moves a running game in with. Without it, the spreadsheet follows `state_model` alone.
    """

    title: str
    data: Traversable
    """Holds `tables/`, `scenarios/` and `templates/`."""
    orders: Sequence[type[Order]]
    rules_model: type[R]
    """Has a field for each file in `tables/`, named after it."""
    state_model: type[S]
    view_model: type[V]

    def create(self, rules: R, setup: Setup, dice: Dice) -> S:
        """The opening position. Raises `LoremasterError` with every fault in the GM's input."""

    def resolve(self, rules: R, state: S, turn: Turn) -> Resolved[S]:
        """Play one turn. Always finishes, and gives every order an outcome."""

    def hand_over(self, rules: R, state: S, sites: Sequence[str], taker: str) -> S:
        """Between turns, give these sites to a faction, with their owners' forces there.

        A GM splits or founds a realm with this. Raises `LoremasterError` if it cannot be done.
        """

    def view(self, rules: R, state: S, who: Audience) -> V:
        """What the public or a faction believes. Only selects: `resolve` writes the beliefs."""

    def check(self, rules: R, view: V, orders: Sequence[Order]) -> Checked:
        """Every problem with a faction's orders, and their budget."""

    def bot(self, rules: R, view: V, dice: Dice) -> list[Order]:
        """Orders for the faction whose view this is."""

    def present(self, rules: R, view: V) -> Presentation:
        """The map, standings and tables of a view."""
