"""Whose space each hex is, to one faction on one kind of journey (r.passage)."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, Self

from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.state import Hex, State
from loremaster.rulesets.fgc.words import Passage


class Footing(Enum):
    HOME = auto()
    """The faction holds a world here."""
    GUEST = auto()
    """One who holds a world here lets it through."""
    UNOWNED = auto()
    HOSTILE = auto()


class Reception(NamedTuple):
    footing: Footing
    hosts: tuple[str, ...] = ()
    """Those who see the faction enter: all owners of a hostile hex, or those who let it in."""


class Territory:
    """It reads only what the faction's view shows, so the check and the resolver agree."""

    def __init__(self, hexes: Mapping[str, Hex], faction: str, welcoming: Collection[str]) -> None:
        self._hexes = hexes
        self._faction = faction
        self._welcoming = welcoming
        self._known: dict[str, Reception] = {}

    @classmethod
    def as_known(cls, desk: Desk, need: Passage, foes: Collection[str] = ()) -> Self:
        """With the passage that the faction had as the turn opened, except from its `foes`."""
        hosts = {host for host, given in desk.view.passage.items() if _covers(given, need)}
        return cls(desk.view.hexes, desk.me, hosts.difference(foes))

    @classmethod
    def as_agreed(
        cls, state: State, faction: str, need: Passage, foes: Collection[str] = ()
    ) -> Self:
        """With the passage in force now, except from its `foes`."""
        hosts = {h for h in state.factions if _covers(relations.passage(state, h, faction), need)}
        return cls(state.hexes, faction, hosts.difference(foes))

    def reception(self, hex_id: str) -> Reception:
        if hex_id not in self._known:
            self._known[hex_id] = self._judge(self._hexes.get(hex_id))
        return self._known[hex_id]

    def footing(self, hex_id: str) -> Footing:
        return self.reception(hex_id).footing

    def hostile(self, hexes: Iterable[str]) -> list[str]:
        """Those of these hexes that are hostile."""
        return [hex_id for hex_id in hexes if self.footing(hex_id) == Footing.HOSTILE]

    def closed(self, hex_id: str) -> bool:
        """Blockaded by one who does not let the faction by."""
        hex_ = self._hexes.get(hex_id)
        return hex_ is not None and not all(map(self.welcomes, hex_.blockaded_by))

    def welcomes(self, owner: str | None) -> bool:
        """Whether the faction's units may land on this owner's worlds."""
        return owner == self._faction or owner in self._welcoming

    def _judge(self, hex_: Hex | None) -> Reception:
        if hex_ and any(world.owner == self._faction for world in hex_.worlds.values()):
            return Reception(Footing.HOME)
        owners = tuple(hex_.owners) if hex_ else ()
        if friends := tuple(owner for owner in owners if owner in self._welcoming):
            return Reception(Footing.GUEST, friends)
        return Reception(Footing.HOSTILE if owners else Footing.UNOWNED, owners)


def _covers(given: Passage, need: Passage) -> bool:
    return given in (need, Passage.ATTACK)
