"""Standing orders: the choices that the forum game made in mid-turn.

They can be set for a faction, a hex, a unit or one attack. The narrowest applies, and
`tables/standing.yaml` holds the defaults.
"""

from typing import Annotated

from pydantic import ConfigDict, Field

from loremaster.core.fields import Keyword, Percent, Quantity, Switch, Text, Whole
from loremaster.core.model import Frozen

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


class CombatStanding(Frozen):
    """The choices that one attack can make for itself."""

    model_config = ConfigDict(use_attribute_docstrings=True)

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

    def over(self, wider: "Standing") -> "Standing":
        chosen = {name: value for name, value in vars(self).items() if value is not None}
        return wider.model_copy(update=chosen) if chosen else wider
