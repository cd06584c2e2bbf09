"""An event as it is stored: its data, and the words that were found for it at the time."""

from pydantic import JsonValue

from loremaster.core.events import Outcome
from loremaster.core.model import Frozen


class Block(Frozen):
    """A heading, a paragraph, or a table whose first row is its header. All plain text."""

    heading: str = ""
    text: str = ""
    table: tuple[tuple[str, ...], ...] = ()


class Story(Frozen):
    kind: str
    section: str
    page: str = ""
    """The name of its own page within the turn, if it has one."""
    title: str = ""
    text: str
    """The first paragraph, which stands alone as a summary."""
    blocks: tuple[Block, ...] = ()
    place: str = ""
    factions: tuple[str, ...] = ()
    outcome: Outcome | None = None
    data: dict[str, JsonValue]
