"""Phase 8: terror and collateral damage (fgc.nuke.terror, fgc.nuke.collateral)."""

from loremaster.core import hexgrid
from loremaster.core.names import fold
from loremaster.rulesets.fgc.combat.orbital import lay_waste, terrorize
from loremaster.rulesets.fgc.economy.conquest import lose_capital
from loremaster.rulesets.fgc.events.tactics import NuclearTerror, Ruin
from loremaster.rulesets.fgc.game import Fallout, Game
from loremaster.rulesets.fgc.rules.special import result_for
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import WorldClass

_LOWER = {
    WorldClass.NATIONAL_CAPITAL: WorldClass.REGIONAL_CAPITAL,
    WorldClass.REGIONAL_CAPITAL: WorldClass.CONTROL,
    WorldClass.CONTROL: WorldClass.MEMBER,
}


def settle_fallout(game: Game) -> None:
    table = game.rules.nuclear.collateral
    for hex_id, fallout in sorted(game.fallout.items()):
        _spread_terror(game, hex_id, fallout)
        warheads = fallout.on_ground.total()
        for world in (game.worlds[id_] for id_ in sorted(fallout.on_ground)):
            if warheads >= table.bombards_from:
                lay_waste(game, world, None)
            if warheads >= table.ruins_from and world.status in _LOWER:
                _ruin(game, world, warheads - table.ruins_from)


def _spread_terror(game: Game, hex_id: str, fallout: Fallout) -> None:
    table, turns = game.rules.nuclear.terror, game.rules.special.terror_turns
    roll = game.open.roll("nuclear terror", hex_id, dice=2, sides=6)
    modifier = fallout.warheads * table.per_warhead
    modifier += table.ground * bool(fallout.on_ground) + table.civilians * fallout.civilians
    score = roll.total + modifier
    spread = result_for(table.neighbours, score)
    around = sorted(hexgrid.neighbours(hex_id), key=lambda near: game.lot("terror", near, hex_id))
    neighbours = sorted(around[: spread or 0])
    capitals = _capitals(game, hex_id, fallout) if score >= table.capitals_from else []
    if spread is not None:
        for each in (hex_id, *neighbours, *(world.hex for world in capitals)):
            terrorize(game, each, turns)
    event = NuclearTerror(
        place=hex_id,
        warheads=fallout.warheads,
        roll=roll,
        modifier=modifier,
        total=score,
        terrorized=spread is not None,
        neighbours=tuple(neighbours),
        capitals=tuple(sorted(world.name for world in capitals)),
        turns=turns,
    )
    game.journal.announce(event)


def _capitals(game: Game, hex_id: str, fallout: Fallout) -> list[World]:
    """The closest of each faction that the public takes to be involved."""
    homeworlds = game.rules.map.homeworlds
    known = [world for _, world in sorted(game.worlds.items()) if not world.hidden]
    if homeworlds.holds(hex_id):
        return [world for world in known if fold(world.name) == fold(homeworlds.seat)]
    found = []
    for faction in sorted(fallout.factions):
        seats = [world for world in known if world.owner == faction and world.status.capital]
        seats.sort(
            key=lambda w: (hexgrid.distance(w.hex, hex_id), game.lot("terror", w.id, hex_id))
        )
        found += seats[:1]
    return found


def _ruin(game: Game, world: World, bonus: int) -> None:
    table = game.rules.nuclear.collateral
    roll = game.open.roll("nuclear ruin", world.id, dice=2, sides=6)
    ruined = roll.total + bonus >= table.ruined_on
    if ruined:
        if world.owner and world.status == WorldClass.NATIONAL_CAPITAL:
            lose_capital(game, world, world.owner)
        world.status, world.upgrade_from = _LOWER[world.status], game.turn + table.turns + 1
        if world.status == WorldClass.MEMBER:
            world.improvements = []
            projects = game.state.projects
            game.state.projects = {i: p for i, p in projects.items() if p.world != world.id}
    status = world.status if ruined else None
    game.journal.announce(
        Ruin(place=world.hex, world=world.name, roll=roll, modifier=bonus, status=status)
    )
