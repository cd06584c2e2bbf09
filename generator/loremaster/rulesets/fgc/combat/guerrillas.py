"""A turn in hiding (fgc.order.guerrilla-upkeep, r.guerrilla)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from loremaster.core.amounts import cents, percent_of, total
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.combat.engagement import Party, engage, whole
from loremaster.rulesets.fgc.combat.fire import exchange_fire
from loremaster.rulesets.fgc.combat.hiding import band, resize
from loremaster.rulesets.fgc.combat.sides import add_side, member_for
from loremaster.rulesets.fgc.combat.theatre import Theatre, label
from loremaster.rulesets.fgc.combat.transit import close_skirmish, open_skirmish
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action, Result
from loremaster.rulesets.fgc.events.tactics import Underground
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.standing import When
from loremaster.rulesets.fgc.state import Unit, World

RULE = "fgc.order.guerrilla-upkeep"


def hunt_guerrillas(game: Game, theatre: Theatre) -> None:
    """Those who went to ground in this turn are safe until the next."""
    bands = {
        (unit.hex, faction)
        for faction, desk in game.desks.items()
        for unit in desk.own.units.values()
        if unit.guerrilla
    }
    for hex_id, faction in sorted(bands, key=lambda each: game.lot("band", *each)):
        _emerge(game, band(game, faction, hex_id))
        if not (units := band(game, faction, hex_id)):
            continue
        world = game.worlds[units[0].world or ""]
        garrisons: dict[str, list[Unit]] = defaultdict(list)
        for unit in theatre.units_in(hex_id):
            hostile = not friendly(game.state, faction, unit.faction)
            if hostile and unit.world and has_ground_fp([unit]):
                garrisons[unit.faction].append(unit)
        if garrisons and not _search(game, world, units, garrisons):
            _endure(game, units)


def _tell(game: Game, faction: str, units: Sequence[Unit], **facts: Any) -> None:
    where = label(game, units[0].hex, units[0].world)
    game.journal.tell(faction, Underground(place=units[0].hex, where=where, **facts))


def _emerge(game: Game, units: Sequence[Unit]) -> None:
    """A band may be spread over several worlds, and each is freed on its own."""
    freed: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        world = game.worlds.get(unit.world or "")
        if not world or friendly(game.state, unit.faction, world.owner):
            unit.guerrilla = False
            freed[unit.world or ""].append(unit)
    for _, group in sorted(freed.items()):
        _tell(game, group[0].faction, group, what="emerged", force=force_name(group))


def _search(game: Game, world: World, units: list[Unit], garrisons: dict[str, list[Unit]]) -> bool:
    owner, strength = units[0].faction, game.strength(units)
    willing: dict[str, list[Unit]] = {}
    found = False
    for faction, garrison in sorted(garrisons.items()):
        roll = game.throw("guerrilla search", f"{world.hex} {owner}", faction)
        if roll.total < game.rules.tactics.guerrillas.found_from:
            continue
        found = True
        _tell(game, faction, units, what="found", factions=(owner,), roll=roll, fp=strength)
        orders = {u.id: game.standing(faction, world.hex, u).attack_guerrillas for u in garrison}
        ready = [unit for unit in garrison if orders[unit.id] != When.NEVER]
        if game.strength(ready) <= strength:
            ready = [unit for unit in ready if orders[unit.id] == When.ALWAYS]
        willing[faction] = ready
    if found:
        _tell(game, owner, units, what="uncovered")
    if hunters := _sweepers(game, world, willing):
        fight = open_skirmish(game, Action.SWEEP, world.hex, 1)
        fight.world, fight.owner = world, world.owner
        attack, defence = (
            add_side(game, fight, [member_for(game, unit, world.hex) for unit in side], attacking)
            for side, attacking in ((hunters, True), (units, False))
        )
        parties = (Party(attack, whole(attack.members)), Party(defence, whole(defence.members)))
        exchange_fire(game, engage(fight, Arena.GROUND, [parties]))
        attack.result = Result.WON if attack.record.won_last else Result.LOST
        close_skirmish(game, fight)
    return found


def _sweepers(game: Game, world: World, willing: dict[str, list[Unit]]) -> list[Unit]:
    """The strongest garrison, and those that are friends with all who go. Rivals never unite."""
    ranks = {f: (-game.strength(u), game.lot("sweep", world.hex, f)) for f, u in willing.items()}
    going: list[str] = []
    for faction in sorted(willing, key=ranks.__getitem__):
        if all(friendly(game.state, faction, other) for other in going):
            going.append(faction)
    return [unit for faction in going for unit in willing[faction]]


def _endure(game: Game, units: Sequence[Unit]) -> None:
    table, faction = game.rules.tactics.guerrillas, units[0].faction
    roll = game.throw("guerrilla losses", units[0].hex, faction)
    before = total(unit.fp for unit in units)
    after = min(table.most, cents(percent_of(before, 100 - row(table.losses, roll.total))))
    resize(game, units, after, "Guerrilla war", RULE)
    _tell(game, faction, units, what="endured", roll=roll, change=after - before, fp=after)
