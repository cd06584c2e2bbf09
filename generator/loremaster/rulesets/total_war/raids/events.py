"""What the raider, the victim and the public hear of a raid."""

from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.total_war.raids.chance import Chance
from loremaster.rulesets.total_war.raids.spoils import Spoils
from loremaster.rulesets.total_war.words import RaidType


class RaidMade(Event):
    """For the raider."""

    kind = "raid_made"
    world: str
    type: RaidType
    chance: Chance
    roll: Roll | None
    """None if the quarry was not there."""
    success: bool
    let_pass: bool
    seen_as: str
    unmasked: bool
    cover_roll: Roll | None
    exposure: int
    spoils: Spoils
    stays: bool
    home: str
    """Where the survivors are going, if they are leaving the system."""
    back: int
    wiped_out: bool


class RaidSeen(Event):
    """For the public. The first faction is the one that is blamed."""

    kind = "raid_seen"
    section = "Raids"
    world: str
    success: bool
    unmasked: str | None = None
    """Whom they had posed as."""


class RaidSuffered(Event):
    """For the victim, who sees what is missing and not what was read or copied."""

    kind = "raid_suffered"
    section = "Raids"
    world: str
    type: RaidType
    let_pass: bool
    spoils: Spoils
