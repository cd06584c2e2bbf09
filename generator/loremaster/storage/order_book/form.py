"""What the writer and the reader of an orders workbook agree on."""

from collections.abc import Sequence
from dataclasses import dataclass

from loremaster.core.orders import Shape

FILE = "orders.xlsx"
START, ORDERS, STANDING_ORDERS, HELP, LISTS = "Start", "Orders", "Standing", "Help", "Lists"
ORDER, GUIDE, WHAT, OPTION, VALUE, NOTES = "Order", "Guide", "What", "Option", "Value", "Notes"
SETTING, CHANGE = "Standing order", "Change to"
MORE = "and"
"""In place of a verb: the row adds to the order above it."""


@dataclass(frozen=True)
class Blank:
    """A field of an order."""

    name: str
    shape: Shape
    needed: bool
    about: str
    takes: str
    """Its type or its keywords, in words."""
    default: str
    words: Sequence[str]
    """For its drop-down list."""


@dataclass(frozen=True)
class Form:
    """A kind of order. Its first blank is named after its verb, unless it is the standing one."""

    verb: str
    about: str
    blanks: Sequence[Blank]
