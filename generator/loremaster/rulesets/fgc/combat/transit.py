"""Fights on the way: interceptions, and clashes between forces that swap hexes."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.combat import debrief, interdiction
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.disguise import put_on_masks
from loremaster.rulesets.fgc.combat.engagement import Party, engage, whole
from loremaster.rulesets.fgc.combat.fights import Fight, Side, craft, factions_in, units_of
from loremaster.rulesets.fgc.combat.fire import exchange_fire
from loremaster.rulesets.fgc.combat.salvage import pay_salvage
from loremaster.rulesets.fgc.combat.saved import Interdiction
from loremaster.rulesets.fgc.combat.sides import add_side, member_for
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action, Result
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Unit


def intercept(
    game: Game,
    hex_id: str,
    step: int,
    movers: Sequence[Sequence[Unit]],
    interceptors: Sequence[Unit],
) -> list[bool]:
    """The forced fight of r.transit-fight. Returns, for each force, whether it goes on.

    A faction's forces fight as one, so that sending them by separate orders changes nothing.
    """
    guards = [member_for(game, unit, hex_id) for unit in interceptors if unit.fp]
    passing = [member_for(game, unit, hex_id) for force in movers for unit in force if unit.fp]
    if not (craft(guards) and passing):
        return [True for _ in movers]
    fight = open_skirmish(game, Action.INTERCEPTION, hex_id, step)
    for faction in factions_in(passing):
        add_side(game, fight, [m for m in passing if m.unit.faction == faction], attacking=True)
    wall = add_side(game, fight, guards, attacking=False)
    put_on_masks(game, fight)
    escorted = [side for side in wall.enemies if craft(side.members)]
    runs = [(side, side.members, [wall]) for side in wall.enemies if side not in escorted]
    line = Interdiction(opening_fp=game.strength(units_of(craft(guards))))
    guns = _craft_of(wall)
    hits = exchange_fire(
        game,
        engage(fight, Arena.SPACE, [(_craft_of(side), guns) for side in escorted])
        + interdiction.run_at(game, fight, runs, {wall: craft(guards)}),
    )
    wall.record.pursuit = line
    unescorted = [side for side in wall.enemies if not craft(fight.present(side))]
    if unescorted:
        interdiction.wear_down(game, fight, hits)
    for side in fight.attackers:
        routed = any(member.leaving for member in side.members)
        stopped = routed or not fight.present(side) or (side in unescorted and not line.broken)
        side.result = Result.LOST if stopped else Result.WON
    close_skirmish(game, fight)
    stopped_factions = [side.commander for side in fight.attackers if side.result == Result.LOST]
    return [not any(unit.faction in stopped_factions for unit in force) for force in movers]


def clash(game: Game, hex_id: str, step: int, a: Sequence[Unit], b: Sequence[Unit]) -> None:
    """One space exchange, if both forces have craft to fight it. Both then go on."""
    forces = [[member_for(game, unit, hex_id) for unit in force if unit.fp] for force in (a, b)]
    if not all(craft(force) for force in forces):
        return
    fight = open_skirmish(game, Action.CLASH, hex_id, step)
    first, second = (
        add_side(game, fight, force, attacking=True) for force in sorted(forces, key=factions_in)
    )
    put_on_masks(game, fight)
    exchange_fire(game, engage(fight, Arena.SPACE, [(_craft_of(first), _craft_of(second))]))
    for side in fight.sides:
        side.result = Result.WON if side.record.won_last else Result.LOST
    close_skirmish(game, fight)


def open_skirmish(game: Game, action: Action, hex_id: str, step: int) -> Fight:
    taken = {roll.place for roll in game.open.rolls if roll.round == step}
    place, number = f"{hex_id}/{action}", 1
    while place in taken:
        number += 1
        place = f"{hex_id}/{action}/{number}"
    cup = Cup(game.open, game.covert, place)
    cup.round = step
    return Fight(action=action, hex=hex_id, world=None, owner=None, cup=cup)


def _craft_of(side: Side) -> Party:
    return Party(side, whole(craft(side.members)))


def close_skirmish(game: Game, fight: Fight) -> None:
    fight.over = True
    pay_salvage(game, fight)
    debrief.report_fight(game, fight)
