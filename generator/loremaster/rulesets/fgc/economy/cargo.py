"""Improvements on the move, and yardships' yards."""

from collections.abc import Collection

from loremaster.core.amounts import ZERO
from loremaster.core.events import Verdict
from loremaster.core.inventing import given_name
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.comms.network import has_ic
from loremaster.rulesets.fgc.economy.development import announce_opening, publish
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.economy.plants import change_operator
from loremaster.rulesets.fgc.events.works import Dismantled, Hauled
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.haul import MendPlan, PackPlan, UnpackPlan, bulk, yard_of
from loremaster.rulesets.fgc.people.fates import capture_passengers
from loremaster.rulesets.fgc.relations import welcome_on
from loremaster.rulesets.fgc.standing import Seize, Standing
from loremaster.rulesets.fgc.state import Improvement, Unit, World
from loremaster.rulesets.fgc.words import Facility, Passage

RULE = "fgc.move.infrastructure"


def finish_hauling(game: Game, contested: Collection[str]) -> None:
    for mend_ in game.plans_of(MendPlan):
        name = game.desks[mend_.faction].own.units[mend_.unit].name
        units = game.units(mend_.faction, [mend_.unit])
        for unit in units:
            game.change_fp(unit, unit.full_fp - unit.fp, "Repaired", mend_.rule)
        _report(game, mend_, Hauled(what="mended" if units else "interrupted", name=name))
    for pack in game.plans_of(PackPlan):
        _report(game, pack, _pack(game, pack, contested))
    for unpack in game.plans_of(UnpackPlan):
        _report(game, unpack, _unpack(game, unpack, contested))


def _report(game: Game, plan: Plan, event: Hauled) -> None:
    game.report(plan, Verdict.FAILED if event.what == "interrupted" else Verdict.DONE, event)


def _pack(game: Game, plan: PackPlan, contested: Collection[str]) -> Hauled:
    world, was, own = game.worlds[plan.world], plan.improvement, game.state.factions[plan.faction]
    like = [
        each
        for each in world.improvements
        if (each.kind, each.afloat, each.share, each.fixed)
        == (was.kind, was.afloat, was.share, False)
        and world.operator(each) == plan.faction
    ]
    ship = own.units.get(plan.ship)
    if not like or world.hex in contested or (plan.ship and not ship):
        return Hauled(what="interrupted", name=f"the {was.kind}")
    packed = max(like, key=lambda each: each == was)
    world.improvements = [each for each in world.improvements if each is not packed]
    event = Dismantled(place=world.hex, factions=(own.id,), world=world.name, facility=was.kind)
    publish(game, world, event)
    if ship:
        ship.unpacked_at = None
        return Hauled(what="packed", name=f"The yard of {ship.name}", where=world.name)
    packed.guest, packed.tech, packed.moved = None, packed.tech or own.tech, True
    stem = f"Packed {was.kind}" if world.hidden else f"{world.name[:80]} {was.kind}"
    unit = Unit(
        name=given_name(stem, names_in_use(own)),
        type=f"packed {was.kind}",
        tech=packed.tech,
        fp=bulk(game.rules, packed),
        hex=world.hex,
        world=world.id,
        cargo=packed,
    )
    game.add_unit(own.id, unit, plan.key, f"Packed at {world.name}", RULE)
    return Hauled(what="packed", name=unit.name, where=world.name)


def _unpack(game: Game, plan: UnpackPlan, contested: Collection[str]) -> Hauled:
    world, before = game.worlds[plan.world], game.desks[plan.faction].own.units[plan.unit]
    unit = game.state.factions[plan.faction].units.get(plan.unit)
    settled = world.hex not in contested and welcome_on(game.state, plan.faction, world)
    if not (unit and settled and unit.hex == world.hex and (unit.cargo or yard_of(unit))):
        return Hauled(what="interrupted", name=before.name)
    improvement = unit.cargo or Improvement(kind=Facility.SY, share=yard_of(unit), afloat=True)
    if unit.cargo:
        if unit.fp < unit.full_fp or (improvement.kind == Facility.IC and _has_ic(game, world)):
            return Hauled(what="interrupted", name=before.name)
        change_operator(game.state, improvement, None, plan.faction)
        game.remove_unit(unit, f"Unpacked at {world.name}", RULE)
    else:
        unit.unpacked_at = unit.world = world.id
    improvement.guest = None if world.owner == plan.faction else plan.faction
    world.improvements.append(improvement)
    announce_opening(game, world, improvement.kind, retooled=False)
    return Hauled(what="unpacked", name=before.name, where=world.name)


def _has_ic(game: Game, world: World) -> bool:
    return any(map(has_ic, game.state.hexes[world.hex].worlds.values()))


def match_yards(game: Game) -> None:
    """A yard is lost with its ship, or when that is driven off. So is one that was destroyed."""
    ships = sorted((u for u in game.state.units() if u.unpacked_at), key=lambda unit: unit.id)
    kept: list[Improvement] = []
    for ship in ships:
        world = game.worlds.get(ship.unpacked_at or "")
        yards = [
            each
            for each in (world.improvements if world and world.hex == ship.hex else ())
            if each.afloat and each.share == yard_of(ship)
            if world
            and world.operator(each) == ship.faction
            and not any(each is other for other in kept)
        ]
        kept += yards[:1]
        if not yards:
            ship.unpacked_at = None
            for hull in sorted(ship.hulls, key=lambda hull: -hull.yard)[:1]:
                hull.yard = ZERO
            game.journal.tell(ship.faction, Hauled(what="yard lost", name=ship.name))
    for world in game.worlds.values():
        if any(each.afloat for each in world.improvements):
            manned = (i for i in world.improvements if not i.afloat or any(i is k for k in kept))
            world.improvements = list(manned)


def seize_cargo(game: Game, contested: Collection[str]) -> None:
    """Cargo and hulks in another's uncontested hex (fgc.move.infrastructure-capture)."""
    for unit in sorted((u for u in game.state.units() if u.cargo or u.hulk), key=lambda u: u.id):
        hex_ = game.state.hexes.get(unit.hex)
        if not hex_ or hex_.id in contested or unit.faction in hex_.owners or unit.away_until:
            continue
        if game.on_hidden_world(unit):
            continue
        takers = [owner for owner in hex_.owners if _would_seize(game, owner, unit)]
        if not takers:
            continue
        taker = min(takers, key=lambda owner: game.lot("seizure", unit.id, owner))
        names = names_in_use(game.state.factions[taker])
        fresh = {"name": given_name(unit.name, names), "formation": "", "standing": Standing()}
        prize, reason = unit.model_copy(update=fresh, deep=True), f"Seized in hex {unit.hex}"
        capture_passengers(game, [unit], taker)
        game.remove_unit(unit, reason, f"{RULE}-capture")
        game.add_unit(taker, prize, f"seized {unit.id}", reason, f"{RULE}-capture")
        game.journal.tell(
            taker, Hauled(place=unit.hex, what="seized", name=prize.name, other=unit.faction)
        )
        game.journal.tell(
            unit.faction, Hauled(place=unit.hex, what="lost", name=unit.name, other=taker)
        )


def _would_seize(game: Game, owner: str, unit: Unit) -> bool:
    choice = game.standing(owner, unit.hex).seize_cargo
    trespassing = relations.passage(game.state, owner, unit.faction) == Passage.NONE
    return choice == Seize.ALWAYS or (choice == Seize.TRESPASSERS and trespassing)
