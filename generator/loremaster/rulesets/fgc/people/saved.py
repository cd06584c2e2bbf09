"""What the state keeps of characters."""

from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen, Id, Model, Name
from loremaster.rulesets.fgc.places import HexId


class Phenotype(Keyword):
    ORDINARY = "ordinary"
    ELEMENTAL = "elemental"
    PROTOMECH = "protomech pilot"
    PILOT = "clan pilot"


class Weapon(Keyword):
    UNARMED = "unarmed"
    SIMPLE = "simple"
    DEADLY = "deadly"
    POWERED = "powered"
    FIREARM = "firearm"


class Whereabouts(Frozen):
    hex: str
    guards: tuple[str, ...] = ()


class Character(Model):
    name: Name
    vip: bool = False
    hex: HexId
    aboard: Id | None = None
    """The unit that they go about with. It may be an ally's."""
    commands: bool = False
    """Whether they lead that unit."""
    phenotype: Phenotype = Phenotype.ORDINARY
    weapon: Weapon = Weapon.UNARMED
    held_by: Id | None = None
    out_until: int = 0
    """The last turn in which they are too badly hurt to act."""
    last_turn: Whereabouts | None = None
