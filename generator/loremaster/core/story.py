"""An event as it is stored: its data, and the words that were found for it at the time."""

from pydantic import JsonValue

from loremaster.core.events import Outcome, Tally
from loremaster.core.model import Frozen


class Block(Frozen):
    """A heading, a paragraph, or a table whose first row is its header. All plain text."""

    heading: str = ""
    text: str = ""
    table: tuple[tuple[str, ...], ...] = ()
    rules: dict[str, str] = {}
    """Phrases in it, with the id of the rule that explains each."""


class Story(Frozen):
    kind: str
    section: str
    page: str = ""
    """The name of its own account within the turn, if it has one."""
    headline: bool = False
    title: str = ""
    text: str
    """The first paragraph, which stands alone as a summary."""
    blocks: tuple[Block, ...] = ()
    place: str = ""
    factions: tuple[str, ...] = ()
    outcome: Outcome | None = None
    tally: Tally | None = None
    data: dict[str, JsonValue]
