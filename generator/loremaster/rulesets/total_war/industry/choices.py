"""This chapter's standing orders."""

from loremaster.core.fields import Keyword
from loremaster.core.standing import Choices


class SalvageLine(Keyword):
    MOST_EXPENSIVE = "most expensive"
    CHEAPEST = "cheapest"


class LamLines(Keyword):
    DESTROY = "destroy"
    KEEP = "keep"


class IndustryChoices(Choices):
    salvage_line: SalvageLine | None = None
    """Which line you save from a factory that you destroy."""
    captured_lam_lines: LamLines | None = None
    """What a Clan does with the LAM lines that it captures."""
