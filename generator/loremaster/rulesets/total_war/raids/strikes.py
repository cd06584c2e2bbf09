"""Phase 10: raiders roll, fight if they fail, and leave."""

from collections.abc import Sequence

from loremaster.core.dice import Roll
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.combat.bodies import troops
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.defences import dug_in, is_fortified
from loremaster.rulesets.total_war.combat.events import BattleType
from loremaster.rulesets.total_war.combat.landings import drop
from loremaster.rulesets.total_war.combat.report import publish
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.events import Hitch
from loremaster.rulesets.total_war.orders.raid import RaidPlan
from loremaster.rulesets.total_war.orders.sortie import Mission
from loremaster.rulesets.total_war.raids.chance import Chance, raid_chance
from loremaster.rulesets.total_war.raids.spoils import Spoils, head_is_there, loot, take_spoils
from loremaster.rulesets.total_war.records import Raided
from loremaster.rulesets.total_war.standing import AfterRaid, PartnerRaid
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_own, refuges
from loremaster.rulesets.total_war.words import CREDITS, REBELS, RaidType, Spot, Vessel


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
    spoils: Spoils
    stays: bool


class RaidSeen(Event):
    """For the public, and with its spoils for the victim."""

    kind = "raid_seen"
    section = "Raids"
    world: str
    type: RaidType | None = None
    success: bool
    unmasked: str | None = None
    spoils: Spoils = Spoils()


def run_raids(game: Game) -> None:
    raids = [mission for mission in game.missions if isinstance(mission.plan, RaidPlan)]
    lots = {each: game.covert.lot("raid order", each.plan.key) for each in raids}
    for mission in sorted(raids, key=lambda each: (each.plan.target, lots[each])):
        assert isinstance(mission.plan, RaidPlan)
        force = game.force(mission)
        aloft = any(unit.at.in_space and game.gauge.ground(unit) for unit in force)
        if not any(map(game.gauge.ground, force)):
            drop(game, mission, Hitch.GONE)
        elif aloft and not Stowage(game.gauge, force).can_land:
            drop(game, mission, Hitch.NO_LANDER)
        elif game.worlds[mission.plan.target].owner == mission.plan.faction:
            drop(game, mission, Hitch.TREATY)
        else:
            _raid(game, mission, mission.plan, force)
    # Paid in last, so that no one is robbed of this turn's loot.
    for plan, amount in game.records.loot:
        game.post(plan.faction, CREDITS, amount, plan.summary, "tw.raid.smash-and-grab")


def _raid(game: Game, mission: Mission, plan: RaidPlan, force: list[Unit]) -> None:
    world, gauge = game.worlds[plan.target], game.gauge
    near = (game.worlds[each].owner for each in game.starways.neighbours(world.id))
    deep = not any(game.relations.friendly(plan.faction, owner) for owner in near)
    chance = raid_chance(gauge, plan.type, force, deep=deep)
    roll = game.percentile("raid", world.id, plan.faction) if head_is_there(game, plan) else None
    success = bool(roll and roll.total <= chance.total)
    seen_as = _seen_as(game, plan, force, success=success)
    reply = _partner_reply(game, plan, seen_as)
    let_pass = bool(roll) and not success and reply == PartnerRaid.LET_PASS
    spoils = (
        take_spoils(game, plan, force)
        if success or let_pass
        else _break_out(game, plan, force, reply)
    )
    force = [unit for unit in force if game.unit(unit.id)]
    stays = _leave(game, mission, force)
    won = success or let_pass
    game.records.raids.append(Raided(plan.faction, world.owner, world.id, plan.type, won))
    made = RaidMade(
        place=world.id,
        world=world.name,
        type=plan.type,
        chance=chance,
        roll=roll,
        success=won,
        let_pass=let_pass,
        seen_as=seen_as,
        spoils=spoils,
        stays=stays,
    )
    game.report(plan, Verdict.DONE if won else Verdict.FAILED, made)
    sides = tuple(side for side in (seen_as, world.owner) if side)
    unmasked = plan.cover if seen_as != plan.cover and not success else None
    seen = RaidSeen(
        place=world.id, factions=sides, world=world.name, success=won, unmasked=unmasked
    )
    if not world.hidden:
        game.journal.announce(seen)
    # The victim sees what is missing, and not what was read or copied.
    known = spoils.model_copy(update={"papers": (), "search": None, "technology": ""})
    game.tell([world.owner], seen.model_copy(update={"type": plan.type, "spoils": known}))


def _seen_as(game: Game, plan: RaidPlan, force: Sequence[Unit], *, success: bool) -> str:
    """twr.raid-framing and tw.pirate.secrecy. Its units pass for that from now on."""
    seen_as = game.records.covers[force[0].id]
    if plan.cover and not success:
        blown = (
            game.percentile("cover", plan.target, plan.faction).total <= game.rules.raids.exposure
        )
        seen_as = plan.faction if blown else seen_as
    elif not plan.cover and (not success or game.orders_of(force[0]).calling_card):
        seen_as = plan.faction
    game.records.covers.update(dict.fromkeys(plan.units, seen_as))
    return seen_as


def _partner_reply(game: Game, plan: RaidPlan, seen_as: str) -> PartnerRaid | None:
    """tw.raid.ally."""
    owner = game.worlds[plan.target].owner
    if not owner or seen_as != plan.faction or not game.relations.between(owner, plan.faction):
        return None
    reply = game.standing(owner, plan.target).partner_raid
    if reply == PartnerRaid.END_TREATY:
        betray(game, plan.faction, owner, plan.target)
    return reply


def _break_out(game: Game, plan: RaidPlan, force: list[Unit], reply: PartnerRaid | None) -> Spoils:
    """tw.raid.failure."""
    world, at = game.worlds[plan.target], plan.spots[0]
    guards = [
        unit
        for unit in game.units_at(world.id, at)
        if unit.faction != plan.faction and unit.id not in game.records.safcon
        if game.relations.friendly(unit.faction, world.holder(at)) or unit.faction == REBELS
    ]
    if guards and reply != PartnerRaid.LET_PASS:
        bout = Bout(
            game=game,
            world=world.id,
            at=at,
            type=BattleType.RAID,
            attackers=troops(force),
            defenders=dug_in(game, guards),
            fortified=is_fortified(game, world.id, guards),
        )
        bout.modifiers += attack_bonuses(game, world.id, bout.attackers, bout.defenders)
        fight(bout)
        publish(bout)
    survivors = sum(len(game.gauge.ground(unit)) for unit in force)
    return loot(game, plan, survivors) if plan.type == RaidType.SMASH else Spoils()


def _leave(game: Game, mission: Mission, force: list[Unit]) -> bool:
    """tw.raid.return. Returns whether any stays on the world."""
    plan, gauge = mission.plan, game.gauge
    regiments = [unit for unit in force if not unit.hull]
    staying = any(game.orders_of(unit).after_raid == AfterRaid.STAY for unit in regiments)
    home = mission.came_from if plan.route else nearest_own(game, plan.target, plan.faction)
    if staying or not home or not Stowage(gauge, force).can_jump:
        for unit in (
            each for each in force if not gauge.is_a(each, Vessel.JUMPSHIP, Vessel.WARSHIP)
        ):
            ashore = staying or not unit.at.in_space
            game.place(unit, unit.world, plan.spots[0] if ashore else Spot.ORBIT)
            unit.raider = ashore and not unit.hull
            game.records.attacked.add(unit.id)
            if staying:
                # They will be fighting in plain sight.
                game.records.covers.pop(unit.id, None)
        return staying
    ports = refuges(game, home, plan.faction)
    for unit in force:
        lands = ports and not gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP)
        game.place(unit, home, ports[0] if lands else Spot.ZENITH)
        unit.away_until = game.turn + 1
    return False
