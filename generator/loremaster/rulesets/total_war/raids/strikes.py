"""Phase 10: raiders roll, fight if they fail, and leave."""

from collections.abc import Sequence

from loremaster.core.dice import Roll
from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.combat.bodies import troops
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.defences import dug_in, is_fortified
from loremaster.rulesets.total_war.combat.events import BattleType
from loremaster.rulesets.total_war.combat.report import publish
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.events import Hitch, tell_where
from loremaster.rulesets.total_war.orders.raid import RaidPlan
from loremaster.rulesets.total_war.raids.chance import is_deep, raid_chance
from loremaster.rulesets.total_war.raids.events import RaidMade, RaidSeen, RaidSuffered
from loremaster.rulesets.total_war.raids.getaway import dig_in, go_home, ship_prize, will_stay
from loremaster.rulesets.total_war.raids.spoils import (
    LOOT,
    Spoils,
    head_is_there,
    loot,
    take_spoils,
)
from loremaster.rulesets.total_war.records import Raided
from loremaster.rulesets.total_war.standing import PartnerRaid
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import CREDITS, RaidType


def run_raids(game: Game) -> None:
    """By lot, since two raids may be after the same thing."""
    raids = [(each.plan, each) for each in game.missions if isinstance(each.plan, RaidPlan)]
    for plan, mission in sorted(raids, key=lambda raid: game.covert.lot("raid order", raid[0].key)):
        force = game.force(mission)
        if (hitch := _hitch(game, plan, force)) == Hitch.NONE:
            _raid(game, plan, force)
        elif go_home(game, plan, force):
            tell_where(game, plan, Verdict.FAILED, plan.home, force, hitch, back=game.turn + 1)
        else:
            tell_where(game, plan, Verdict.FAILED, plan.target, force, hitch)
    # Paid in last, so that no one is robbed of this turn's loot.
    for raid, amount in game.records.loot:
        game.post(raid.faction, CREDITS, amount, raid.summary, LOOT)


def _hitch(game: Game, plan: RaidPlan, force: Sequence[Unit]) -> Hitch:
    """Why it is called off. An order from an earlier turn does not openly raid a new partner."""
    owner, regiments = game.worlds[plan.target].owner, list(filter(game.gauge.ground, force))
    if not regiments:
        return Hitch.GONE
    if any(unit.at.in_space for unit in regiments) and not Stowage(game.gauge, force).can_land:
        return Hitch.NO_LANDER
    partner = not game.relations.hostile(plan.faction, owner)
    if owner == plan.faction or (partner and plan.carried_as and not plan.on_partner):
        return Hitch.TREATY
    return Hitch.NONE


def _raid(game: Game, plan: RaidPlan, force: list[Unit]) -> None:
    world = game.worlds[plan.target]
    deep = is_deep(game.worlds, game.starways, game.relations, plan.faction, world.id)
    chance = raid_chance(game.gauge, plan.type, force, deep=deep)
    roll = game.percentile("raid", world.id, plan.faction) if head_is_there(game, plan) else None
    success = bool(roll and roll.total <= chance.total)
    stays = will_stay(game, plan, force)
    seen_as, cover_roll = _seen_as(game, plan, force, success=success, stays=stays)
    game.records.covers.update(dict.fromkeys(plan.units, seen_as))
    unopposed = _partner_reply(game, plan, seen_as) == PartnerRaid.LET_PASS
    let_pass = unopposed and bool(roll) and not success
    won, prizes = success or let_pass, list[Unit]()
    if won:
        spoils = take_spoils(game, plan, force, prizes)
    else:
        spoils = Spoils() if unopposed else _break_out(game, plan, force)
    force = [unit for unit in force if game.unit(unit.id)]
    wiped_out = not any(map(game.gauge.ground, force))
    stays &= not wiped_out
    leaves = not stays and go_home(game, plan, force)
    if stays:
        dig_in(game, plan, [*force, *prizes])
    for prize in () if stays else prizes:
        ship_prize(game, plan, prize)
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
        unmasked=bool(plan.cover) and seen_as != plan.cover,
        cover_roll=cover_roll,
        exposure=game.rules.raids.exposure,
        spoils=spoils,
        stays=stays,
        home=game.worlds[plan.home].name if leaves else "",
        back=(game.turn + 1) * leaves,
        wiped_out=wiped_out,
    )
    game.report(plan, Verdict.DONE if won else Verdict.FAILED, made)
    _spread_the_news(game, plan, made)


def _spread_the_news(game: Game, plan: RaidPlan, made: RaidMade) -> None:
    """Nothing here may name the raider, except as `seen_as` does."""
    owner = game.worlds[plan.target].owner
    sides = tuple(side for side in (made.seen_as, owner) if side)
    where = {"place": plan.target, "factions": sides, "world": made.world}
    unmasked = plan.cover if made.unmasked else None
    game.announce(plan.target, [], RaidSeen(**where, success=made.success, unmasked=unmasked))
    known = made.spoils.model_copy(update={"papers": (), "search": None, "technology": ""})
    suffered = RaidSuffered(**where, type=plan.type, let_pass=made.let_pass, spoils=known)
    game.tell([owner, known.whose], suffered)


def _seen_as(
    game: Game, plan: RaidPlan, force: Sequence[Unit], *, success: bool, stays: bool
) -> tuple[str, Roll | None]:
    """Who is blamed, with any roll to see through a cover (twr.raid-framing, tw.pirate.secrecy)."""
    if stays:
        return plan.faction, None
    if not plan.cover:
        signed = not success or any(game.orders_of(unit).calling_card for unit in force)
        return plan.faction if signed else game.records.covers[force[0].id], None
    roll = None if success else game.percentile("cover", plan.target, plan.faction)
    return plan.faction if roll and roll.total <= game.rules.raids.exposure else plan.cover, roll


def _partner_reply(game: Game, plan: RaidPlan, seen_as: str) -> PartnerRaid | None:
    """tw.raid.ally."""
    owner = game.worlds[plan.target].owner
    if not owner or seen_as != plan.faction or not game.relations.between(owner, plan.faction):
        return None
    reply = game.standing(owner, plan.target).partner_raid
    if reply == PartnerRaid.END_TREATY:
        betray(game, plan.faction, owner, plan.target)
    return reply


def _break_out(game: Game, plan: RaidPlan, force: list[Unit]) -> Spoils:
    """tw.raid.failure."""
    world, at, relations = game.worlds[plan.target], plan.spots[0], game.relations
    guards = [
        unit
        for unit in game.units_at(world.id, at)
        if unit.faction != plan.faction and unit.id not in game.records.safcon
        if relations.friendly(unit.faction, world.holder(at))
        or relations.hostile(unit.faction, plan.faction)
    ]
    if guards:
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
    return loot(game, plan, force) if plan.type == RaidType.SMASH else Spoils()
