"""Loremaster runs a play-by-post war in a git repository.

These names are the whole public Python API: the `Ruleset` protocol and the types in its
signatures. They load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from loremaster.core.amounts import Amount
    from loremaster.core.dice import Dice, Roll
    from loremaster.core.errors import LoremasterError
    from loremaster.core.events import GM, PUBLIC, Audience, Event, Tally, Verdict
    from loremaster.core.ledger import Ledger
    from loremaster.core.menu import Action, Menu, Offer, Ongoing, Piece, Roster
    from loremaster.core.model import Faction, Folder, Position
    from loremaster.core.orders import Budget, Checked, Order, Problem
    from loremaster.core.presentation import Cell, Marker, Presentation, Site, Table
    from loremaster.core.questions import Question
    from loremaster.core.ruleset import Ruleset
    from loremaster.core.setup import Setup
    from loremaster.core.turn import Journal, Resolved, Turn
    from loremaster.core.workbook import Column, Workbook, Worksheet

__all__ = [
    "GM",
    "PUBLIC",
    "Action",
    "Amount",
    "Audience",
    "Budget",
    "Cell",
    "Checked",
    "Column",
    "Dice",
    "Event",
    "Faction",
    "Folder",
    "Journal",
    "Ledger",
    "LoremasterError",
    "Marker",
    "Menu",
    "Offer",
    "Ongoing",
    "Order",
    "Piece",
    "Position",
    "Presentation",
    "Problem",
    "Question",
    "Resolved",
    "Roll",
    "Roster",
    "Ruleset",
    "Setup",
    "Site",
    "Table",
    "Tally",
    "Turn",
    "Verdict",
    "Workbook",
    "Worksheet",
]

_MODULES = (
    "amounts",
    "dice",
    "errors",
    "events",
    "ledger",
    "menu",
    "model",
    "orders",
    "presentation",
    "questions",
    "ruleset",
    "setup",
    "turn",
    "workbook",
)


def __getattr__(name: str) -> object:
    if name in __all__:
        for module in _MODULES:
            found = vars(import_module(f"loremaster.core.{module}"))
            if name in found:
                return found[name]
    raise AttributeError(f"module 'loremaster' has no attribute {name!r}")
