"""The account of a fight."""

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event, Tally
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.combat import Effect
from loremaster.rulesets.total_war.words import Spot


class BattleType(Keyword):
    ASSAULT = "assault"
    SPACE = "space"
    INTERCEPTION = "interception"
    BOARDING = "boarding"
    RAID = "raid"
    ARTILLERY = "artillery"
    TRIAL = "trial"


class Modifier(Frozen):
    why: str
    amount: int


class Combatant(Frozen):
    name: str
    what: str
    attack_value: Amount
    soak: int
    hp: int
    lost: int = 0


class Side(Frozen):
    factions: tuple[str, ...]
    units: tuple[Combatant, ...]
    attack_value: Amount
    hp: int
    lost: int


class Salvo(Frozen):
    """One attack by a warship."""

    ship: str
    target: str
    rating: Amount
    roll: Roll
    crew: Amount = ZERO
    damage: int


class Round(Frozen):
    attack_value: tuple[Amount, Amount]
    """The attacker's, then the defender's, as in every pair here."""
    damage: tuple[Amount, Amount]
    aimed: Amount
    """How much of the attacker's damage is aimed at the troops."""
    exposure: Amount
    """The percent more that attackers take for sacrificing themselves on a factory."""
    odds: str
    shift: int
    modifiers: tuple[Modifier, ...]
    modifier: int
    roll: Roll
    score: int
    takes: tuple[Amount, Amount]
    """The percent of the enemy's damage."""
    landed: tuple[int, int]
    """On each, before its soak."""
    effect: Effect
    eliminates: Amount
    """The percent of its HP that an E costs."""
    pushed: bool
    defensive: bool
    halved: bool
    pd_soak: int
    pd_fire: int
    factory_damage: int


class Sequel(Keyword):
    RETREATED = "retreated"
    EMBARKED = "embarked"
    SURRENDERED = "surrendered"
    STOOD = "stood"
    WITHDREW = "withdrew"
    BOARDED = "boarded"
    PD_FELL = "pd fell"
    PRIZES = "prizes"
    CARGO = "cargo"
    ARES = "ares"
    FRIENDLY_FIRE = "friendly fire"


class After(Frozen):
    what: Sequel
    names: tuple[str, ...] = ()
    to: Spot | None = None


class Upshot(Keyword):
    CARRIED = "carried"
    """The attacker has the location, the ship or the trial."""
    DEFENDER_DESTROYED = "defender destroyed"
    REPULSED = "repulsed"
    ATTACKER_DESTROYED = "attacker destroyed"
    BOTH_DESTROYED = "both destroyed"
    UNDECIDED = "undecided"

    @property
    def attacker_won(self) -> bool | None:
        """None if no one did."""
        if self in (Upshot.BOTH_DESTROYED, Upshot.UNDECIDED):
            return None
        return self in (Upshot.CARRIED, Upshot.DEFENDER_DESTROYED)


class Battle(Event):
    kind = "battle"
    section = "Battles"
    own_page = True
    world: str
    at: Spot
    type: BattleType
    attacker: Side
    defender: Side
    salvos: tuple[Salvo, ...]
    round: Round | None
    after: tuple[After, ...]
    upshot: Upshot

    def tally(self) -> Tally:
        won = self.upshot.attacker_won
        return Tally(
            attackers=self.attacker.factions,
            victors=() if won is None else (self.attacker if won else self.defender).factions,
            size=self.attacker.attack_value + self.defender.attack_value,
        )
