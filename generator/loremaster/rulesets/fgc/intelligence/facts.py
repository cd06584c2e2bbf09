"""The truth that spies can reach. Whatever would give away a hidden world is beyond them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.logbook import Errands, holding, ordered_errands
from loremaster.rulesets.fgc.intelligence.saved import Errand
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import WorldClass


class Facts:
    """As the turn opened. Each index is made only if some spy needs it."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def within_reach(self, desk: Desk, units: Iterable[Unit]) -> list[Unit]:
        return [
            unit
            for unit in units
            if unit.faction != desk.me
            and not unit.unseen
            and (unit.world is None or unit.world in desk.worlds)
            and not self.uncharted(desk, unit.hex)
        ]

    def uncharted(self, desk: Desk, *hexes: str) -> bool:
        """Whether any of them holds only worlds that are hidden from this faction."""
        return any(h in self.game.state.hexes and h not in desk.view.hexes for h in hexes)

    def traceable(self, desk: Desk, errand: Errand) -> bool:
        hidden = errand.world is not None and errand.world not in desk.worlds
        return not hidden and not self.uncharted(desk, errand.start, errand.end, errand.hex)

    def army(self, desk: Desk, faction: str) -> list[Unit]:
        units = self.game.desks[faction].own.units
        return self.within_reach(desk, (units[id_] for id_ in sorted(units)))

    def present(self, desk: Desk, hex_id: str) -> list[Unit]:
        return self.within_reach(desk, self._by_hex.get(hex_id, ()))

    def named(self, desk: Desk, faction: str, name: str) -> list[Unit]:
        return self.within_reach(desk, self._by_name.get((faction, fold(name)), ()))

    def teams(self, desk: Desk, hex_id: str = "", rival: str = "", name: str = "") -> list[Unit]:
        """Special forces can be traced only in the turn after they act."""
        return [
            unit
            for unit in self._units
            if unit.team and unit.team.acted == self.game.turn - 1 and unit.faction != desk.me
            if unit.team.acted_in == hex_id
            or (unit.faction, fold(unit.name)) == (rival, fold(name))
        ]

    def arriving(self, desk: Desk, hex_id: str) -> list[Unit]:
        return [
            self._unit(key)
            for key, errand in self._by_last_hex.get(hex_id, ())
            if key[0] != desk.me and self.traceable(desk, errand) and not self._unit(key).unseen
        ]

    def departing(self, desk: Desk, hex_id: str) -> list[Unit]:
        errands = ((unit, self.errand(unit)) for unit in self.present(desk, hex_id))
        return [unit for unit, errand in errands if errand.route and self.traceable(desk, errand)]

    def errand(self, unit: Unit) -> Errand:
        return self._ordered.get((unit.faction, unit.id)) or holding(unit.hex)

    def history(self, unit: Unit) -> list[Errand]:
        """Last turn first, as far back as the logbook goes."""
        errands: list[Errand] = []
        for log in self._logged:
            where = errands[-1].start if errands else unit.hex
            errands.append(log.get((unit.faction, unit.id)) or holding(where))
        return errands

    def present_last_turn(self, desk: Desk, hex_id: str) -> list[Unit]:
        return self.within_reach(desk, self._by_old_hex.get(hex_id, ()))

    def _unit(self, key: tuple[str, str]) -> Unit:
        return self.game.desks[key[0]].own.units[key[1]]

    @cached_property
    def _units(self) -> list[Unit]:
        desks = self.game.desks.values()
        return [unit for desk in desks for _, unit in sorted(desk.own.units.items())]

    @cached_property
    def _ordered(self) -> Errands:
        return ordered_errands(self.game)

    @cached_property
    def _logged(self) -> list[Errands]:
        return [
            {(entry.faction, id_): entry.errand for entry in log.entries for id_ in entry.units}
            for log in self.game.state.logbook
        ]

    @cached_property
    def _by_hex(self) -> dict[str, list[Unit]]:
        found = defaultdict(list)
        for unit in self._units:
            found[unit.hex].append(unit)
        return found

    @cached_property
    def _by_old_hex(self) -> dict[str, list[Unit]]:
        found = defaultdict(list)
        for unit in self._units if self._logged else ():
            errand = self._logged[0].get((unit.faction, unit.id))
            found[errand.start if errand else unit.hex].append(unit)
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[Unit]]:
        found = defaultdict(list)
        for unit in self._units:
            found[unit.faction, fold(unit.name)].append(unit)
        return found

    @cached_property
    def _by_last_hex(self) -> dict[str, list[tuple[tuple[str, str], Errand]]]:
        found = defaultdict(list)
        for key, errand in self._ordered.items():
            if errand.route and errand.route[-1] != errand.start:
                found[errand.route[-1]].append((key, errand))
        return found


def seats_in(desk: Desk, hex_id: str) -> list[World]:
    """The worlds in a hex that are worth a garrison."""
    return [world for world in desk.worlds_in(hex_id) if world.status != WorldClass.MEMBER]


def hex_name(desk: Desk, hex_id: str) -> str:
    """`hex 3430 (Kathil)`."""
    names = listing(sorted(world.name for world in seats_in(desk, hex_id)))
    return f"hex {hex_id} ({names})" if names else f"hex {hex_id}"
