"""The game's fixed vocabulary."""

from enum import Enum, auto

from loremaster.core.fields import Keyword

# The resources in the ledger.
RP = "RP"
CYCLICAL_MP = "cyclical MP"
PERMANENT_MP = "permanent MP"
FACTORY_CAPACITY = "factory capacity"
SHIPYARD_CAPACITY = "shipyard capacity"
FP = "FP"
MP = "MP"
"""As a cost: paid from the cyclical pool, then the permanent one, then bought."""


class Tech(Keyword):
    INNER_SPHERE = "inner sphere"
    CLAN = "clan"


class Arm(Keyword):
    """Where a unit fights."""

    GROUND = "ground"
    MARINE = "marine"
    """Boards ships, and cannot fight on a planet."""
    AEROSPACE = "aerospace"
    """Fighters: in space, or in support of ground troops."""
    DROPSHIP = "dropship"
    NAVAL = "naval"
    """JumpShip flotillas, WarShips and static space defences."""

    @property
    def in_space(self) -> bool:
        return self in (Arm.AEROSPACE, Arm.DROPSHIP, Arm.NAVAL)


class Mobility(Keyword):
    """The rulebook's movement class."""

    STATIC = "static"
    TRANSPORTED = "transported"
    MOBILE = "mobile"
    LFB_MOBILE = "lfb mobile"
    WARSHIP = "warship"
    LFB_WARSHIP = "lfb warship"

    @property
    def jumps(self) -> bool:
        return self not in (Mobility.STATIC, Mobility.TRANSPORTED)

    @property
    def lfb(self) -> bool:
        return self in (Mobility.LFB_MOBILE, Mobility.LFB_WARSHIP)

    @property
    def warship(self) -> bool:
        return self in (Mobility.WARSHIP, Mobility.LFB_WARSHIP)


class Skill(Keyword):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"
    HEROIC = "heroic"
    LEGENDARY = "legendary"
    """Only special forces train to these two."""


class Stealth(Keyword):
    """Whether a unit can cross foreign space unseen (fgc.move.clandestine)."""

    NONE = "none"
    CLANDESTINE = "clandestine"
    IMPROVED = "improved"


class WorldClass(Keyword):
    MEMBER = "member world"
    CONTROL = "control world"
    ZONE = "homeworld zone"
    REGIONAL_CAPITAL = "regional capital"
    NATIONAL_CAPITAL = "national capital"

    @property
    def capital(self) -> bool:
        return self in (WorldClass.REGIONAL_CAPITAL, WorldClass.NATIONAL_CAPITAL)


class Facility(Keyword):
    """A kind of hex improvement."""

    MF = "military factory"
    SY = "shipyard"
    RS = "recharge station"
    IC = "improved communications"
    PF = "prestigious facility"
    BF = "black box factory"

    @classmethod
    def read(cls, value: object) -> "Facility":
        """By its name, or by the rulebook's two letters."""
        return cls.__members__.get(str(value).strip().upper()) or super().read(value)


class Passage(Keyword):
    """What a host lets another faction do in its space."""

    NONE = "none"
    MOVE = "move"
    ATTACK = "attack"
    """Move, also on the way to attack someone else."""


class Operation(Keyword):
    """The rulebook's three types of combat."""

    RAID = "raid"
    BATTLE = "battle"
    INVASION = "invasion"


class Objective(Enum):
    """What an attack is for."""

    RECON = auto()
    RESOURCES = auto()
    DESTROY = auto()
    GROUND_BATTLE = auto()
    NAVAL_BATTLE = auto()
    CONQUEST = auto()
    TRIAL = auto()
    BLOCKADE = auto()
    BOMBARDMENT = auto()
    COMMERCE = auto()
    NAVAL_RECON = auto()
    PLANNED_STRIKE = auto()
    HUNT = auto()


def plural(noun: str) -> str:
    """Of a world class or a facility."""
    return f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun.removesuffix('s')}s"


def so_many(count: int, kind: WorldClass | Facility) -> str:
    """`1 shipyard`, `2 military factories`."""
    noun = f"{kind} centre" if kind == Facility.IC else str(kind)
    return f"{count} {noun if count == 1 else plural(noun)}"
