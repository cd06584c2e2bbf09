"""Standing orders: the choices that the e-mail game made in mid-turn.

They can be set for a faction, a world or a unit. The narrowest applies, and
`tables/standing.yaml` holds the defaults.
"""

from loremaster.core.fields import Keyword, Percent, Quantity, Switch
from loremaster.core.standing import Choices
from loremaster.rulesets.total_war.clans.choices import ClanChoices
from loremaster.rulesets.total_war.covert.choices import CovertChoices
from loremaster.rulesets.total_war.industry.choices import IndustryChoices
from loremaster.rulesets.total_war.markets.choices import MarketChoices


class UpkeepPriority(Keyword):
    MERCENARIES = "mercenaries first"
    STRONGEST = "strongest"
    CHEAPEST = "cheapest"


class Prizes(Keyword):
    STORE = "store"
    CREW = "crew"


class Engage(Keyword):
    HOLDER = "holder"
    STRONGEST = "strongest"
    WEAKEST = "weakest"


class PointStance(Keyword):
    ATTACK = "attack"
    EVADE = "evade"
    DOCKED = "keep docked"


class WarshipTargets(Keyword):
    WARSHIPS = "warships"
    DROPSHIPS = "dropships"
    WEAKEST = "weakest"


class PdTarget(Keyword):
    CARGO = "most cargo"
    FIGHTERS = "fighters"
    SPLIT = "split"
    LEADER = "leader"


class FighterRole(Keyword):
    INTERCEPT = "intercept"
    GROUND = "ground attack"


class FactoryAttack(Keyword):
    SPARE = "spare"
    SPREAD = "spread"
    SACRIFICE = "sacrifice"


class AfterRaid(Keyword):
    RETURN = "return"
    STAY = "stay"


class PartnerRaid(Keyword):
    RESIST = "resist"
    LET_PASS = "let pass"
    END_TREATY = "end treaty"


class WarChoices(Choices):
    upkeep_priority: UpkeepPriority | None = None
    """Who is paid first when you cannot pay every unit. After mercenaries come the strongest."""
    captured_mechs: Prizes | None = None
    """Whether infantry `store` the mechs that they capture, or `crew` them at half strength."""
    engage_priority: Engage | None = None
    """Whom you attack where there are several enemies."""
    jump_point_stance: PointStance | None = None
    """What ships do on meeting an enemy. Docked dropships are shielded by the Ares Conventions."""
    warship_targets: WarshipTargets | None = None
    """What your warships fire on first."""
    anti_fighter: Switch | None = None
    """Whether a warship that can aims one of its attacks at fighters."""
    fire_on_jumpships: Switch | None = None
    """Whether you fire on jumpships and their docked dropships, against the Ares Conventions."""
    board_ships: Switch | None = None
    """Whether your jump infantry and battle armour try to take enemy ships."""
    jump_out: Quantity | None = None
    """A fleet jumps away from an enemy with this many times its attack value. 0 is never."""
    withdraw_below: Percent | None = None
    """A regiment leaves a battle once it has less than this share of its HP."""
    leader_flees: Switch | None = None
    """Whether your leader leaves a world that is invaded."""
    fight_defensively: Switch | None = None
    """Whether you fight from your planetary defences, on a world where you make no attack."""
    pd_target: PdTarget | None = None
    """What strong planetary defences aim at as an enemy lands. The last two need level 5."""
    asf_role: FighterRole | None = None
    """Whether the fighters on your world meet landing ships, or are kept for the ground battle."""
    factory_attack: FactoryAttack | None = None
    """Whether attackers `spare` a factory, `spread` their fire, or `sacrifice` themselves on it."""
    after_raid: AfterRaid | None = None
    """Whether raiders go home, or stay on the world to wait for an invasion."""
    partner_raid: PartnerRaid | None = None
    """What you do on catching a treaty partner's raid."""
    calling_card: Switch | None = None
    """Whether pirates sign a raid that succeeds."""


class Standing(ClanChoices, CovertChoices, IndustryChoices, MarketChoices, WarChoices):
    """What your forces do when you are not there to ask."""
