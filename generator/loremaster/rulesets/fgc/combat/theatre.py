"""The map as combat sees it: who is in each hex, and who would defend it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from loremaster.rulesets.fgc.combat.fights import Fight, Member
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.sides import member_for
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Arm, WorldClass

RANKS = list(WorldClass)


class Theatre:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._units: dict[str, dict[str, Unit]] = defaultdict(dict)
        for unit in game.state.units():
            self.place(unit, unit.hex, unit.world)
        self.attacking = set(game.standing_by)
        """Units that came to attack, or wait in reserve, and so defend nothing."""
        self.patrolling: set[str] = set()
        """Units that came to answer a raid, which they meet only if it is detected."""
        self.invasions: dict[str, Fight] = {}
        """By world."""
        self._lots: dict[tuple[str, str], int] = {}

    def place(self, unit: Unit, hex_id: str, world: str | None) -> None:
        key = f"{unit.faction} {unit.id}"
        self._units[unit.hex].pop(key, None)
        unit.hex, unit.world = hex_id, world
        self._units[hex_id][key] = unit

    def units_in(self, hex_id: str) -> list[Unit]:
        here = sorted(self._units[hex_id].items())
        return [unit for _, unit in here if unit.in_line and exists(self._game, unit)]

    def residents(self, hex_id: str) -> list[Unit]:
        return [unit for unit in self.units_in(hex_id) if unit.id not in self.attacking]

    def invaded(self, world: str) -> bool:
        return world in self.invasions and not self.invasions[world].over

    def best_haven(self, faction: str, worlds: Sequence[World]) -> World:
        """Its own before a friend's, then the most important, then by a lot that lasts the turn."""

        def rank(world: World) -> tuple[bool, int, int]:
            if (faction, world.id) not in self._lots:
                lot = self._game.covert.lot("haven", world.id, role=faction)
                self._lots[faction, world.id] = lot
            return world.owner != faction, -RANKS.index(world.status), self._lots[faction, world.id]

        return min(worlds, key=rank)

    def defenders(
        self, fight: Fight, units: Iterable[Unit], attackers: Sequence[str]
    ) -> list[Member]:
        """Those of these units that stand against the attackers (fgc.order.defense)."""
        state = self._game.state
        members = (
            member_for(self._game, unit, fight.hex)
            for unit in units
            if unit.faction not in attackers
            and self._guards(unit, fight.world)
            and not all(friendly(state, unit.faction, attacker) for attacker in attackers)
        )
        # In space there is nowhere to stand aside.
        return fight.enlist(m for m in members if m.standing.defend or not fight.world)

    def _guards(self, unit: Unit, world: World | None) -> bool:
        if world and world.station and not unit.arm.in_space:
            return unit.arm == Arm.MARINE and unit.world == world.id
        if unit.arm == Arm.GROUND:
            return world is not None and unit.world == world.id
        if world is None or unit.world == world.id:
            return True
        return friendly(self._game.state, unit.faction, world.owner)


def worlds_in(game: Game, hex_id: str) -> list[World]:
    """The most important first."""
    hex_ = game.state.hexes.get(hex_id)
    worlds = hex_.worlds.values() if hex_ else ()
    return sorted(worlds, key=lambda world: (-RANKS.index(world.status), world.id))


def havens(game: Game, faction: str, hex_id: str) -> list[World]:
    """The worlds of a hex that would take a faction's units in, its own first."""
    known = [w for w in worlds_in(game, hex_id) if not w.hidden or w.owner == faction]
    open_to_it = [world for world in known if friendly(game.state, faction, world.owner)]
    return sorted(open_to_it, key=lambda world: world.owner != faction)


def label(game: Game, hex_id: str, world: str | None) -> str:
    return f"{game.worlds[world].name} ({hex_id})" if world else f"hex {hex_id}"


def scene(game: Game, fight: Fight) -> str:
    return label(game, fight.hex, fight.world_id)
