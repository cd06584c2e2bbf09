"""Warheads fired in a fight. All of a step's land together (fgc.nuke.use, r.nuke-use)."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, craft, factions_in, troops
from loremaster.rulesets.fgc.combat.harm import hurt
from loremaster.rulesets.fgc.combat.interdiction import LANDINGS, exposed, screen
from loremaster.rulesets.fgc.combat.raids import arena_of
from loremaster.rulesets.fgc.combat.sinking import sink
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.special.sabotage import sabotage
from loremaster.rulesets.fgc.standing import Release
from loremaster.rulesets.fgc.state import Unit, World

RULE = "fgc.nuke.use"
REASON = "Lost to a nuclear strike"
Effect = Callable[[], object]


def spend_warhead(game: Game, fight: Fight, unit: Unit, *, on_ground: bool) -> None:
    unit.warheads -= 1
    fallout = game.fallout[fight.hex]
    fallout.warheads += 1
    fallout.factions.update(map(fight.cup.shown, factions_in(fight.members)))
    if on_ground and fight.world:
        fallout.on_ground[fight.world.id] += 1


def fire_warheads(game: Game, fights: Sequence[Fight], arena: Arena) -> None:
    """A unit fires one a round: in space if it has a target there, and else at the ground."""
    if not game.rules.options.nuclear_weapons:
        return
    effects: list[Effect] = []
    for fight in fights:
        armed = [
            (side, member)
            for side in fight.sides
            for member in fight.ready(fight.holding(side))
            if member.unit.warheads and member.fired_in != fight.round
            if side.attacking or not (member.unit.arm.in_space and _is_unseen_raid(game, fight))
        ]
        # A Trial is fought with what was bid, and nothing else (r.trial).
        if fight.action == Action.TRIAL or (fight.raid and fight.attackers[0].result):
            continue
        for side, member in sorted(armed, key=lambda each: fight.cup.lot("fires", each[1].unit.id)):
            aim = _aim_in_space if arena == Arena.SPACE else _aim_at_ground
            if member.unit.warheads and (effect := aim(game, fight, side, member)):
                spend_warhead(game, fight, member.unit, on_ground=arena == Arena.GROUND)
                member.fired_in, member.fought, member.closing_fp = (
                    fight.round,
                    True,
                    member.unit.fp,
                )
                effects.append(effect)
    for effect in effects:
        effect()


def _is_unseen_raid(game: Game, fight: Fight) -> bool:
    """Its raiders reach the ground without ever meeting the space forces above it."""
    return bool(fight.raid and not fight.raid.detected) and arena_of(game, fight) == Arena.GROUND


def _aim_in_space(game: Game, fight: Fight, side: Side, member: Member) -> Effect | None:
    if not member.unit.arm.in_space or _is_unseen_raid(game, fight):
        return None
    enemies = [each for enemy in side.enemies for each in craft(fight.present(enemy))]
    if fight.action in LANDINGS:
        # Air defence and a force that came by a pirate point never meet.
        enemies = [] if member.slipped else exposed(enemies)
    if member.standing.nuclear_release == Release.FORCES:
        return _blast(game, fight, member, enemies)
    ships = [(m, hull) for m in enemies if m.unit.mobility.warship for hull in m.unit.hulls]
    if member.standing.nuclear_release != Release.WARSHIPS or not ships:
        return None
    victim, hull = max(ships, key=lambda each: (each[1].fp, fight.cup.lot("ship", each[0].unit.id)))
    roll = fight.cup.roll("nuclear survival", victim.unit.faction)
    fight.note(Happening.NUKES_SHIP, [member.unit.faction], roll=roll)

    def strike() -> None:
        if roll.total <= game.rules.combat.hull_hit_to and hull.fp and victim.unit.fp:
            sink(game, fight, victim, hull, REASON, RULE)

    return strike


def _aim_at_ground(game: Game, fight: Fight, side: Side, member: Member) -> Effect | None:
    world, release = fight.world, member.standing.nuclear_release
    if member.unit.arm.in_space:
        in_reach = member.slipped or not any(screen(fight, enemy) for enemy in side.enemies)
    else:
        in_reach = member in _ashore(fight, side)
    if not (world and in_reach):
        return None
    if release == Release.FORCES:
        return _blast(game, fight, member, [m for e in side.enemies for m in _ashore(fight, e)])
    if release == Release.CIVILIANS and side.attacking:
        fight.note(Happening.NUKES_CIVILIANS, [member.unit.faction])
        return lambda: setattr(game.fallout[fight.hex], "civilians", True)
    if release == Release.FACILITIES and side.attacking and world.improvements:
        return partial(_wreck_facility, game, fight, world, member)
    return None


def _ashore(fight: Fight, side: Side) -> list[Member]:
    """Raiders are on the ground without ever landing."""
    raiding = fight.action == Action.RAID and side.attacking
    return troops(fight.present(side)) if raiding else fight.landed(fight.present(side))


def _blast(game: Game, fight: Fight, member: Member, targets: Sequence[Member]) -> Effect | None:
    if not targets:
        return None
    roll = fight.cup.roll("nuclear strike", member.unit.faction)
    fight.note(Happening.NUKES_FORCES, [member.unit.faction], roll=roll)
    return partial(hurt, game, fight, targets, Decimal(roll.total), REASON, RULE)


def _wreck_facility(game: Game, fight: Fight, world: World, member: Member) -> None:
    if not world.improvements:
        return
    faction = member.unit.faction
    target = world.improvements[game.lot("nuclear target", world.id) % len(world.improvements)]
    roll = fight.cup.roll("nuclear sabotage", faction)
    turns = sabotage(
        game, world, target, roll.total, lambda dice: fight.cup.roll("offline", faction, dice)
    )
    fight.note(Happening.NUKES_FACILITY, [faction], name=target.kind, roll=roll, turns=turns)
