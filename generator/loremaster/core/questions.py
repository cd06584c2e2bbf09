"""What a turn asks of the GM."""

from loremaster.core.model import Frozen

ATTACHMENT = "\n---\n"
"""Parts what the GM typed from a file that was given with the answer."""


class Question(Frozen):
    key: str
    """The same each time the turn is rerun, so that an answer finds its question."""
    text: str
    default: str
    choices: tuple[str, ...] = ()
    """The answers allowed. With none, any text is."""
    blocking: bool = False
    """Whether the turn must wait for an answer instead of using the default."""
    public_name: str = ""
    """What the public is told that a held turn waits for. Only for what they can see anyway."""
    briefings: dict[str, str] = {}
    """By faction, what it is told in private while the turn is held."""
    wait_days: int | None = None
    """How long a blocking question holds the turn before it takes its default."""
    answer: str | None = None
    fault: str = ""
    """Why the answer that was given could not be used."""
