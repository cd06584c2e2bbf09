"""The little that the tests which every game must pass need to know of each."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    money: str
    """The field of a faction that holds its treasury."""
    public: tuple[str, ...]
    """The other fields of a faction that anyone may know, beside its name and colour."""
    empty_hex: str
    world: dict
    unit: dict
    """What a world in that hex, and a unit on it, need beside a name."""
    secret_orders: str
    """Legal orders for them, one of which makes something called Zqxsecretbuild."""
    confidants: Callable
    """Given the state and a faction, the others who are shown its units."""


def treaty_allies(state, faction):
    alliances = [t for t in state.get("treaties", {}).values() if t["kind"] == "alliance"]
    return [party for each in alliances if faction in each["parties"] for party in each["parties"]]


GAMES = {
    "fgc": Game(
        money="rp",
        public=("capital", "tech"),
        empty_hex="0203",
        world={"status": "control world", "improvements": [{"kind": "military factory"}]},
        unit={"fp": 3, "hex": "0203"},
        secret_orders="""\
  - build: heavy mech company
    at: Zqxsecretworld
    name: Zqxsecretbuild
  - move: Zqxsecretunit
    to: "0204"
  - improve: Zqxsecretworld
    with: military factory
""",
        confidants=lambda state, faction: [],
    ),
    "total-war": Game(
        money="credits",
        public=("capital", "kind", "honor", "bloodnames", "blackout", "mourning_until"),
        empty_hex="002003",
        world={"x": -6400, "y": 7400},
        unit={"battalions": [{"type": "heavy mech"}, {"type": "light mech"}]},
        secret_orders="""\
  - detach: Zqxsecretunit
    take: light mech
    name: Zqxsecretbuild
  - deploy: Zqxsecretformation
    to: city
  - fortify: Zqxsecretworld
""",
        confidants=treaty_allies,
    ),
}
