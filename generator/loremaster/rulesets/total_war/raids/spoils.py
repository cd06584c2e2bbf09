"""What each of the six raids does."""

from collections.abc import Sequence

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.combat.defences import lower_pd
from loremaster.rulesets.total_war.diplomacy.breaking import papers_at
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.industry.theft import steal_technology, steal_work
from loremaster.rulesets.total_war.leaders import kill_general, kill_leader, leader_ashore
from loremaster.rulesets.total_war.orders.raid import Head, RaidPlan, has_embassy
from loremaster.rulesets.total_war.records import Offence
from loremaster.rulesets.total_war.rules.book import IntelRaid
from loremaster.rulesets.total_war.words import CREDITS, RaidType, Spot
from loremaster.rulesets.total_war.worlds import World

LOOT = "tw.raid.smash-and-grab"


class Spoils(Frozen):
    credits: Amount = ZERO
    unit: str = ""
    disrupted_until: int = 0
    pd: int | None = None
    """The level that is left, if one was lost."""
    technology: str = ""
    papers: tuple[str, ...] = ()
    search: Roll | None = None
    search_chance: int = 0
    killed: Head | None = None
    whose: str | None = None
    """The faction of the one who was killed."""
    general_of: str = ""


def head_is_there(game: Game, plan: RaidPlan) -> bool:
    world = game.worlds[plan.target]
    if plan.head == Head.GENERAL:
        return bool(_generals(game, plan))
    whose = game.factions.get(plan.whose or world.owner or "")
    if plan.head == Head.LEADER:
        return bool(whose and leader_ashore(game, whose.id) == world.id)
    if plan.head == Head.AMBASSADOR:
        return has_embassy(whose, game.factions.get(world.owner or ""), world)
    return True


def _generals(game: Game, plan: RaidPlan) -> list[Unit]:
    there = game.units_at(plan.target, plan.spots[0])
    owner = plan.whose or game.worlds[plan.target].owner
    return [u for u in there if u.faction == owner and game.gauge.has_general(u, game.turn)]


def loot(game: Game, plan: RaidPlan, force: Sequence[Unit]) -> Spoils:
    """The victim loses what is taken, and an empty treasury yields nothing (twr.raid-loot)."""
    battalions = sum(len(game.gauge.ground(unit)) for unit in force)
    world, amount = game.worlds[plan.target], game.rules.raids.loot * battalions
    if world.owner:
        amount = min(amount, game.has(world.owner))
        game.post(world.owner, CREDITS, -amount, f"Looted from {world.name}", LOOT)
    game.records.loot.append((plan, amount))
    return Spoils(credits=amount)


def take_spoils(game: Game, plan: RaidPlan, force: Sequence[Unit], prizes: list[Unit]) -> Spoils:
    """A stolen unit is added to `prizes`."""
    world, rules = game.worlds[plan.target], game.rules.raids
    match plan.type:
        case RaidType.SMASH:
            if unit := steal_work(game, world.id, plan.faction):
                unit.world, unit.at, unit.new_until = world.id, Spot.ORBIT, 0
                reason = f"Stolen from {world.name}"
                prizes.append(game.add_unit(plan.faction, unit, plan.key, reason, LOOT))
                return Spoils(unit=makeup([unit]))
            return loot(game, plan, force)
        case RaidType.ECONOMIC:
            world.disrupted_until = game.turn + rules.disruption_turns
            return Spoils(disrupted_until=world.disrupted_until)
        case RaidType.DEFENCES:
            return Spoils(pd=world.pd if lower_pd(game, world.id) else None)
        case RaidType.TECHNOLOGY:
            stolen = world.owner and steal_technology(game, world.owner, plan.faction, world.id)
            return Spoils(technology=stolen or "")
        case RaidType.INTEL:
            twice = game.rules.options.intel_raid == IntelRaid.TWO_ROLLS
            roll = game.percentile("papers", world.id, plan.faction) if twice else None
            found = not roll or roll.total <= rules.papers
            papers = papers_at(game, world.id, plan.faction) if found else ()
            return Spoils(search=roll, search_chance=rules.papers, papers=tuple(papers))
        case RaidType.HEADHUNTING:
            return _kill(game, plan, world)


def _kill(game: Game, plan: RaidPlan, world: World) -> Spoils:
    whose, name = plan.whose or world.owner or "", ""
    if plan.head == Head.GENERAL:
        unit = max(_generals(game, plan), key=game.gauge.av)
        kill_general(game, unit)
        name = unit.name
    elif plan.head == Head.LEADER:
        kill_leader(game, whose, "by raiders")
    elif plan.head == Head.AMBASSADOR:
        game.records.dead_ambassadors.append(Offence(plan.faction, whose, world.id))
    else:
        game.records.dead_governors.add(world.id)
    return Spoils(killed=plan.head, whose=whose or None, general_of=name)
