"""Fights on the way: who is stopped by whom. The fights themselves are in `combat.transit`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.arms import has_space_fp
from loremaster.rulesets.fgc.combat import transit
from loremaster.rulesets.fgc.events.movement import Ending
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.standing import When
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Passage


class Pickets:
    """The space units that have stopped in each hex. Only they can engage a passer-by."""

    def __init__(self, game: Game, forces: Iterable[Force]) -> None:
        self._game = game
        self._stopped: dict[tuple[str, str], list[Unit]] = defaultdict(list)
        busy = {
            (force.faction, id_)
            for force in forces
            if force.moving or force.plan.operation
            for id_ in force.column.units
        }
        self.post(unit for unit in game.state.units() if (unit.faction, unit.id) not in busy)

    def post(self, units: Iterable[Unit]) -> None:
        for unit in units:
            free = unit.in_line and not (unit.engaged or unit.id in self._game.standing_by)
            if unit.arm.in_space and free:
                self._stopped[unit.hex, unit.faction].append(unit)

    def engage(self, exposed: Iterable[Force], step: int, *, blockade: bool = False) -> None:
        """Fight those of these forces that their hosts choose to stop (fgc.move.hostile)."""
        by_hex: dict[str, list[Force]] = defaultdict(list)
        for force in exposed:
            by_hex[force.hex].append(force)
        for hex_id, forces in sorted(by_hex.items()):
            hex_ = self._game.state.hexes[hex_id]
            hosts = hex_.blockaded_by if blockade else hex_.owners
            if challenge := self._challenge(hex_id, hosts, forces):
                self.fight(hex_id, step, *challenge)

    def _challenge(
        self, hex_id: str, hosts: Sequence[str], forces: Sequence[Force]
    ) -> tuple[list[Unit], list[Force]] | None:
        """Of the hex's owners, the one that sends the most fights."""
        game = self._game
        challenges = {}
        for host in hosts:
            enemies = [f for f in forces if not relations.friendly(game.state, host, f.faction)]
            if game.strength(_units_of(enemies)) and (
                willing := self._willing(hex_id, host, enemies)
            ):
                challenges[host] = (willing, enemies)
        if not challenges:
            return None
        ranks = {
            host: (-game.strength(willing), game.lot("interceptor", hex_id, host))
            for host, (willing, _) in challenges.items()
        }
        return challenges[min(ranks, key=ranks.__getitem__)]

    def _willing(self, hex_id: str, host: str, enemies: Sequence[Force]) -> list[Unit]:
        game = self._game
        stances = [
            (unit, game.standing(host, hex_id, unit).engage_transit)
            for unit in sorted(self._stopped[hex_id, host], key=lambda unit: unit.id)
            if unit.fp
        ]
        ready = [unit for unit, when in stances if when != When.NEVER]
        # A host is shown only the total FP, so that is all that its standing order can test.
        if game.strength(ready) >= game.strength(_units_of(enemies)):
            return ready
        return [unit for unit, when in stances if when == When.ALWAYS]

    def fight(self, hex_id: str, step: int, willing: list[Unit], enemies: list[Force]) -> None:
        # A faction's forces that enter together fight as one, however they were ordered.
        sides: dict[str, list[Force]] = defaultdict(list)
        for force in enemies:
            sides[force.faction].append(force)
        movers = [_units_of(side) for side in sides.values()]
        results = transit.intercept(self._game, hex_id, step, movers, willing)
        for side, goes_on in zip(sides.values(), results, strict=True):
            for force in side:
                _after_fight(force, hex_id)
                if not (goes_on or force.halted):
                    force.fall_back(Ending.TURNED_BACK)


def clash_swaps(game: Game, forces: Iterable[Force]) -> None:
    """Option `swap: clash`: enemies that each end where the other starts fight as they set out."""
    lanes: dict[tuple[str, str], dict[str, list[Force]]] = defaultdict(lambda: defaultdict(list))
    for force in (force for force in forces if not force.hidden):
        lanes[force.column.route[0], force.column.route[-1]][force.faction].append(force)
    meetings = [
        (game.covert.lot("swap", f"{start} {end}", role=f"{a} {b}"), (start, end), ours, theirs)
        for (start, end), outward in lanes.items()
        if start < end
        for a, ours in outward.items()
        for b, theirs in lanes.get((end, start), {}).items()
        if _at_odds(game, ours, theirs)
    ]
    for lot, hexes, ours, theirs in sorted(meetings, key=lambda meeting: meeting[0]):
        if has_space_fp(_units_of(ours)) and has_space_fp(_units_of(theirs)):
            hex_id = hexes[lot % 2]
            transit.clash(game, hex_id, 0, _units_of(ours), _units_of(theirs))
            for force in (*ours, *theirs):
                _after_fight(force, hex_id)


def _at_odds(game: Game, ours: Sequence[Force], theirs: Sequence[Force]) -> bool:
    """A host and its guest pass in peace, unless either is on its way to an attack."""
    a, b = ours[0].faction, theirs[0].faction
    if relations.friendly(game.state, a, b):
        return False
    passages = {relations.passage(game.state, a, b), relations.passage(game.state, b, a)}
    return passages == {Passage.NONE} or any(force.plan.operation for force in (*ours, *theirs))


def _after_fight(force: Force, hex_id: str) -> None:
    if force.halted:
        return
    force.fought_in.append(hex_id)
    if not force.units:
        force.halted, force.hex = Ending.DESTROYED, hex_id


def _units_of(forces: Iterable[Force]) -> list[Unit]:
    return sorted((unit for force in forces for unit in force.units), key=lambda unit: unit.id)
