"""The public account of a fight, and what each of those in it learns besides."""

from collections.abc import Iterable
from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount, Number, total
from loremaster.core.dice import Roll
from loremaster.core.events import Event, Tally
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.volley import Exchange
from loremaster.rulesets.fgc.words import Facility, Skill


class Action(StrEnum):
    INVASION = "invasion"
    RAID = "raid"
    GROUND_BATTLE = "ground battle"
    NAVAL_BATTLE = "naval battle"
    INTERCEPTION = "interception"
    CLASH = "clash"
    TRIAL = "trial"
    SWEEP = "sweep"
    """A garrison against the guerrillas that it has uncovered."""


_FOR_A_WORLD = (Action.INVASION, Action.RAID, Action.TRIAL)


class Result(StrEnum):
    """How a fight went for an attacker."""

    WON = "won"
    UNOPPOSED = "unopposed"
    LOST = "lost"
    ABORTED = "aborted"
    UNFIT = "unfit"
    """Nothing in the force could fight at its objective."""
    CONTINUES = "continues"
    CALLED_OFF = "called off"


class Happening(StrEnum):
    INITIATIVE = "initiative"
    STAYS = "stays"
    INTERDICTS = "interdicts"
    INTERDICTION_BROKEN = "interdiction broken"
    INTERDICTION_LIFTED = "interdiction lifted"
    PURSUES = "pursues"
    PURSUIT_BROKEN = "pursuit broken"
    LANDS = "lands"
    HULL_HIT = "hull hit"
    HULL_SCREENED = "hull screened"
    FUEL_HIT = "fuel hit"
    SHIP_LOST = "ship lost"
    SHIP_TAKEN = "ship taken"
    BOARDERS_REPELLED = "boarders repelled"
    WITHDRAWS = "withdraws"
    TO_ORBIT = "to orbit"
    FIGHTS_ON = "fights on"
    SURRENDERS = "surrenders"
    STANDS_DOWN = "stands down"
    REINFORCED = "reinforced"
    TRIAL_REFUSED = "trial refused"
    BOMBARDS = "bombards"
    FRIENDLY_FIRE = "friendly fire"
    SCATTERS = "scatters"
    OUT_OF_POSITION = "out of position"
    GOES_TO_GROUND = "goes to ground"
    SCUTTLED = "scuttled"
    WRECK = "wreck"
    TOTAL_LOSS = "total loss"
    NUKES_FORCES = "nukes forces"
    NUKES_SHIP = "nukes ship"
    NUKES_FACILITY = "nukes facility"
    NUKES_CIVILIANS = "nukes civilians"


SHIP_NEWS = {
    Happening.HULL_HIT,
    Happening.HULL_SCREENED,
    Happening.FUEL_HIT,
    Happening.SHIP_LOST,
    Happening.SHIP_TAKEN,
    Happening.BOARDERS_REPELLED,
    Happening.SCUTTLED,
    Happening.WRECK,
    Happening.TOTAL_LOSS,
}
"""The notes that name a ship of their faction."""


class Note(Frozen):
    """Something that happened in a round, besides the exchanges of fire."""

    round: int
    after: int
    """How many exchanges came before it."""
    what: Happening
    factions: tuple[str, ...]
    name: str = ""
    roll: Roll | None = None
    modifier: int = 0
    fp: Amount | None = None
    escort_fp: Amount | None = None
    why: Leaving | None = None
    percent: Number = ZERO
    turns: int | None = None
    """How long a facility is out of action. None if it is destroyed."""


class UnitLine(Frozen):
    faction: str
    name: str
    type: str
    skill: Skill
    before: Amount
    after: Amount
    """Both with skill."""


class Force(Frozen):
    factions: tuple[str, ...]
    attacking: bool
    units: tuple[UnitLine, ...]
    """Only those that fought, and none of a raided garrison."""
    lost: Amount
    """With skill, after damage control. It includes ships and FP that the enemy captured."""
    result: Result | None


class Raid(Frozen):
    objective: str
    facility: Facility | None
    entry: str
    transit: Roll | None = None
    transit_from: int
    detected: bool
    muster: Roll | None = None
    muster_modifier: int = 0
    muster_percent: Number = ZERO
    mustered: Amount = ZERO
    intercepted: bool = False
    """Space forces were part of a muster against a landing."""
    loot: Amount = ZERO
    demolition: Roll | None = None
    destroyed: bool = False


class Salvage(Frozen):
    pool: Amount
    roll: Roll | None
    """None for an honourable Trial."""
    played: Number = ZERO
    """The bonus for playing all of it in MegaMek."""
    percent: Number
    amount: Amount
    raider_roll: Roll | None = None
    raider_modifier: int = 0
    raider_percent: Number = ZERO
    shares: dict[str, Amount]


class AfterAction(Event):
    kind = "battle"
    section = "Battles"
    own_page = True

    action: Action
    world: str
    """Its name. For a fight in space, that of the hex's chief world, if it has one."""
    owner: str | None
    """As the fight began."""
    resumed: bool
    forces: tuple[Force, ...]
    exchanges: tuple[Exchange, ...]
    notes: tuple[Note, ...]
    ground_battles: int
    battles_needed: int
    raid: Raid | None
    rounding_step: Amount
    salvage: Salvage | None
    captures: dict[str, Amount]
    """The RP that each faction is paid for the FP that it captured, once the fight is over."""
    result: Result
    """The best that any attacker achieved."""
    conqueror: str | None
    aims: tuple[str, ...] = ()
    """What the attackers came for, where that was more than the fight."""
    prize: str = ""
    """Of a Trial."""

    def tally(self) -> Tally:
        """Its size is the FP that fought."""
        fought = total(unit.before for force in self.forces for unit in force.units)
        return Tally(
            attackers=_factions(force for force in self.forces if force.attacking),
            victors=self._victors(),
            bystanders=self._bystanders(),
            size=fought + (self.raid.mustered if self.raid else ZERO),
        )

    def _bystanders(self) -> tuple[str, ...]:
        """The owner of a world that others fought above."""
        involved = self.action in _FOR_A_WORLD or self.owner in _factions(self.forces)
        return (self.owner,) if self.owner and not involved else ()

    def _victors(self) -> tuple[str, ...]:
        if self.result in (Result.CONTINUES, Result.CALLED_OFF):
            return ()
        defenders = _factions(force for force in self.forces if not force.attacking)
        for_world = self.action in _FOR_A_WORLD
        if self.result not in SUCCESSES:
            return defenders or ((self.owner,) if for_world and self.owner else ())
        battle = self.action in (Action.GROUND_BATTLE, Action.NAVAL_BATTLE)
        if battle and self.result == Result.UNOPPOSED and not (defenders or self.aims):
            # It came only to fight, and found no one.
            return ()
        return _factions(force for force in self.forces if force.result in SUCCESSES)


def _factions(forces: Iterable[Force]) -> tuple[str, ...]:
    return tuple(faction for force in forces for faction in force.factions)


class OwnUnit(Frozen):
    name: str
    before: Amount
    lost: Amount
    after: Amount
    repaired: Amount
    """All four without skill, as in the ledger."""
    fate: str
    now_at: str


class Casualties(Event):
    kind = "casualties"
    section = "Battles"

    action: Action
    where: str
    units: tuple[OwnUnit, ...]
    lost_with_skill: Amount
    """As the public account counts it."""
    salvage: Amount
    repairs: Amount
    """RP spent."""


class MissionOutcome(Event):
    kind = "mission"

    action: Action
    where: str
    result: Result
    why: Leaving | None = None
    out_of_time: bool = False
    """The turn's rounds ran out before a battle reached its objective."""
    fate: str = ""
    """`destroyed` or `surrendered`, if none of the force is left."""
    conqueror: str | None = None
    raid: Raid | None = None
    now_at: tuple[str, ...] = ()


class Surrendered(Event):
    """Told to both sides."""

    kind = "surrendered"
    section = "Battles"

    where: str
    loser: str
    captor: str
    units: tuple[str, ...]
    fp: Amount
    ransom: Amount
    held: bool


class Displaced(Event):
    kind = "displaced"
    section = "Battles"

    world: str
    moves: dict[str, tuple[str, ...]]
    """The units' names, by where they are now."""


class Plundered(Event):
    kind = "plundered"
    section = "Battles"

    where: str
    paid: Amount
    owed: Amount


class Scouted(Frozen):
    faction: str
    world: str
    fp: Amount
    units: tuple[str, ...]


class Reconnaissance(Event):
    kind = "reconnaissance"
    section = "Intelligence"

    where: str
    forces: tuple[Scouted, ...]


class Withdrawal(Event):
    kind = "withdrawal"

    world: str
    left: int
    stayed: int
    lost: int
    over: bool
    obstacle: str
    """`no refuge`, `pursuit` or `disruption`, for units that stayed."""
    now_at: tuple[str, ...]


SUCCESSES = (Result.WON, Result.UNOPPOSED)
