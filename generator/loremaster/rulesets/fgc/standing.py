"""Standing orders: the choices that the forum game made in mid-turn.

They can be set for a faction, a hex, a unit or one attack. The narrowest applies, and
`tables/standing.yaml` holds the defaults.
"""

from typing import Annotated

from pydantic import Field

from loremaster.core.fields import Keyword, Percent, Quantity, Switch, Text, Whole
from loremaster.core.standing import Choices
from loremaster.rulesets.fgc.words import Tech

Attempts = Annotated[Whole, Field(ge=0)]


class When(Keyword):
    ALWAYS = "always"
    STRONGER = "when stronger"
    NEVER = "never"


class BattlePlan(Keyword):
    CLEAR_SPACE = "clear space"
    LAND = "land"


class Support(Keyword):
    ALWAYS = "always"
    CLEAR = "when space is clear"
    NEVER = "never"


class Abort(Keyword):
    DETECTED = "when detected"
    NEVER = "never"


class OnTwelve(Keyword):
    EVENTS = "three events"
    RETREAT = "force retreat"


class Surrender(Keyword):
    CORNERED = "cornered"
    NEVER = "never"


class Prisoners(Keyword):
    HOLD = "hold"
    RELEASE = "release"


class SalvageUse(Keyword):
    REPAIR = "repair"
    BANK = "bank"


class FailedRetention(Keyword):
    WAIVE = "waive"
    ACCEPT = "accept"


class IfClan(Keyword):
    ALWAYS = "always"
    IF_CLAN = "if clan"
    NEVER = "never"

    def holds(self, tech: Tech) -> bool:
        return self == IfClan.ALWAYS or (self == IfClan.IF_CLAN and tech == Tech.CLAN)


class FailedPirate(Keyword):
    RECON_RETREATS = "recon retreats"
    RETREAT = "retreat"
    PRESS_ON = "press on"


class GoGuerrilla(Keyword):
    ALWAYS = "always"
    CORNERED = "when cornered"
    NEVER = "never"


class Release(Keyword):
    NEVER = "never"
    FORCES = "on forces"
    WARSHIPS = "on warships"
    FACILITIES = "on facilities"
    CIVILIANS = "on civilians"


class Scuttle(Keyword):
    NEVER = "never"
    OUTNUMBERED = "outnumbered"
    AT_ONCE = "at once"


class PatrolResponse(Keyword):
    OWN_HEX = "own hex first"
    LARGER = "larger attack"
    NEVER = "never"


class HuntAt(Keyword):
    AMBUSH = "ambush"
    END = "end"
    START = "start"


class Seize(Keyword):
    ALWAYS = "always"
    TRESPASSERS = "without passage"
    NEVER = "never"


class Surrounded(Keyword):
    SURRENDER = "surrender"
    DIE = "die"


class HandOver(Keyword):
    EMPLOYER = "employer"
    NOBODY = "nobody"


class CombatStanding(Choices):
    """The choices that one attack can make for itself."""

    retreat_when: Percent | None = None
    """Withdraw from an invasion or a battle once this share of the force is lost."""
    retreat_to: Text | None = None
    """The world or hex next door to fall back on, if it is open to you, or `safest`."""
    commit: Percent | None = None
    """The share of each unit that fights in a battle or invasion. 0% is a withdrawal."""
    battle_plan: BattlePlan | None = None
    """`clear space`: escorts hunt every enemy craft. `land`: they only break an interdiction."""
    ground_support: Support | None = None
    """When fighters and DropShips join the ground battle. WarShips never do."""
    break_attempts: Attempts | None = None
    """How many times a turn unescorted transports try to force a landing before turning back."""
    escape_attempts: Attempts | None = None
    """How many times a turn unescorted transports try to break out past a pursuer."""
    pursue: Switch | None = None
    """Whether your space forces try to stop a retreating enemy from leaving."""
    abort_raid: Abort | None = None
    """Whether raiders turn back, unharmed, when air defence spots them coming in."""
    on_crit_12: OnTwelve | None = None
    """What to take from a 12 on a critical check: three events, or the enemy's retreat."""
    target_priority: Text | None = None
    """The faction to fire on alone in a fight of three or more sides, or `none`."""
    claimant: Text | None = None
    """The ally who gets a world that you win together, if all name the same, or `strongest`."""
    surrender_when: Surrender | None = None
    """`cornered`: give up when beaten with no way out. `never`: fight to the last."""
    prisoners: Prisoners | None = None
    """Whether to hold the crews who surrender to you for ransom, or release them."""
    salvage_use: SalvageUse | None = None
    """`repair`: spend salvage on the survivors and bank the rest. `bank`: keep it all as RP."""
    commander: Text | None = None
    """The ally whose orders a joint force follows, if all name the same, or `largest`."""
    leave_coalition_when: Percent | None = None
    """Quit a joint force, unpursued, once this share of your own part is lost. 100% is never."""
    call_reserves: Percent | None = None
    """How much of the reserve that the rules allow to call up when outnumbered. 0% is never."""
    on_failed_pirate: FailedPirate | None = None
    """Whether a force that misses its pirate point turns back: only a naval recon, all or none."""
    orbital_fire: Switch | None = None
    """Whether WarShips bombard enemy troops during a fight, at some risk to your own."""
    scatter: Switch | None = None
    """Whether troops scatter when bombarded, which saves most but keeps some from the fight."""
    go_guerrilla: GoGuerrilla | None = None
    """Whether troops go to ground instead of retreating, or only instead of surrendering."""
    nuclear_release: Release | None = None
    """What a unit fires one of its warheads at, in each round of a fight."""
    scuttle_when: Scuttle | None = None
    """When a WarShip is scuttled: `outnumbered` two to one in space, or `at once` in any fight."""
    zellbrigen: IfClan | None = None
    """Whether you keep to Clan honour in a Trial. If both sides do, salvage is far higher."""
    megamek: Switch | None = None
    """Whether you consent to play fights in MegaMek. If every side does, the turn waits for it."""


class Standing(CombatStanding):
    """A field that is None is left to the next wider scope."""

    defend: Switch | None = None
    """Whether units fight when their world or hex is attacked."""
    interdict: Switch | None = None
    """Whether your space forces stop enemy troops from landing."""
    engage_transit: When | None = None
    """Whether your space forces attack a hostile force that crosses their hex."""
    on_failed_retention: FailedRetention | None = None
    """When a repair would cost a level of skill: `waive` the repair, or `accept` the loss."""
    buy_mp: Quantity | None = None
    """The most MP to buy from merchants in a turn, once both pools are empty."""
    emergency_reinforce: Switch | None = None
    """Whether idle units rush to a friend outnumbered two to one, at a high price."""
    patrol_response: PatrolResponse | None = None
    """Which attack a patrol answers, when there are several."""
    hunt_at: HuntAt | None = None
    """Where hunters prefer to go. If spies did not find that, they take the next in this list."""
    join_fights: Switch | None = None
    """Whether units stand by a friend who is hunted down in their hex."""
    trial_response: IfClan | None = None
    """Whether you accept a Trial and match its bid. A refusal makes it an ordinary battle."""
    attack_guerrillas: When | None = None
    """Whether a garrison attacks the guerrillas that it uncovers."""
    seize_cargo: Seize | None = None
    """Whether you take a packed improvement that you find in your space."""
    if_surrounded: Surrounded | None = None
    """What a surrounded special forces team does. Only the dead can keep a disguise."""
    hand_over: HandOver | None = None
    """Who gets a world that a mercenary command takes."""
    pay_mrbc: Switch | None = None
    """Whether a mercenary command pays the fee that keeps it listed."""
