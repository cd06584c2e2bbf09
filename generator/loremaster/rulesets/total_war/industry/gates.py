"""What a faction must know before it may build something (tw.tech.gates).

Each function gives the obstacle as a sentence, or nothing if there is none.
"""

from collections.abc import Sequence

from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.total_war.clans.limits import has_bloodname
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import Design, arm_of, read_design
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.rules import Needs
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Arm, Make


def missing(faction: Faction, needs: Needs) -> str:
    """What it has yet to research, as a list in words."""
    levels = [f"{track} {n}" for track, n in needs.levels.items() if faction.level(track) < n]
    return listing([*levels, *(each for each in needs.advances if each not in faction.advances)])


def factory_bar(rules: Rules, faction: Faction, kind: Plant) -> str:
    lacking = kind == Plant.WARSHIP and missing(faction, rules.research.warship_yards)
    return f"A warship yard needs research first: {lacking}." if lacking else ""


def line_bar(rules: Rules, faction: Faction, design: Design) -> str:
    """To making a line. A captured or bought one need only pass `product_bar`."""
    arm = arm_of(rules, design)
    if design.make == Make.STAR_LEAGUE:
        return "Star League lines can only be found."
    if arm and design.make.clan != faction.is_clan:
        return f"Only {'Clans' if design.make.clan else 'other realms'} make {design.make} lines."
    if design.make == Make.OMNI and arm not in rules.research.omni_arms:
        return f"There is no Omni {design.product}."
    if arm == Arm.LAM and faction.is_clan:
        return "Clans make no LAM lines."
    if arm == Arm.LAM and (lacking := missing(faction, rules.research.lams)):
        return f"A LAM line needs research first: {lacking}."
    return _unknown(rules, faction, design)


def product_bar(rules: Rules, faction: Faction, design: Design) -> str:
    """To running a line."""
    if faction.is_clan and not has_bloodname(faction) and design.make != Make.SECOND_LINE:
        return "A Clan with no bloodname builds only second line troops."
    return _unknown(rules, faction, design)


def _unknown(rules: Rules, faction: Faction, design: Design) -> str:
    research, ship = rules.research, rules.ship_types.get(design.product)
    if ship and ship.clan_only and not faction.is_clan:
        return f"Only Clans build the {design.product}."
    armour = research.armour.get(design.product)
    if armour and armour not in faction.advances:
        return f"That needs research first: {armour}."
    is_omni = (
        design.make in (Make.OMNI, Make.FRONT_LINE) and arm_of(rules, design) in research.omni_arms
    )
    if is_omni and not faction.is_clan and (lacking := missing(faction, research.omnis)):
        return f"Omnis need research first: {lacking}."
    return ""


def require(obstacle: str, field: str) -> None:
    if obstacle:
        raise RefusalError(obstacle, field)


def new_design(desk: Desk, text: str, field: str) -> Design:
    """For a new line. With no make named, a Clan's is front line, or second line for infantry."""
    product, make = read_design(desk.rules, text, field)
    arm = arm_of(desk.rules, Design(product))
    if not make and arm and desk.own.is_clan:
        make = Make.SECOND_LINE if arm == Arm.INFANTRY else Make.FRONT_LINE
    return Design(product, make or Make.INNER_SPHERE)


def shell_bar(rules: Rules, faction: Faction, kind: Plant, lines: Sequence[Design]) -> str:
    """To a new factory with those lines."""
    obstacles = [factory_bar(rules, faction, kind), *(line_bar(rules, faction, d) for d in lines)]
    return next(filter(None, obstacles), "")
