"""Who serves whom, and how large each network is by the public map."""

from collections.abc import Iterator, Mapping

from loremaster.rulesets.fgc.comms.saved import Dealings, Peering
from loremaster.rulesets.fgc.state import Hex, State, World
from loremaster.rulesets.fgc.words import Facility, WorldClass

Map = Mapping[str, Hex]


def charted(hexes: Map) -> Iterator[World]:
    return (world for hex_ in hexes.values() for world in hex_.worlds.values() if not world.hidden)


def has_ic(world: World) -> bool:
    return any(each.kind == Facility.IC for each in world.improvements)


def ic_hexes(hexes: Map) -> set[str]:
    return {world.hex for world in charted(hexes) if has_ic(world)}


def size(hexes: Map, faction: str) -> int:
    return len({world.hex for world in charted(hexes) if world.owner == faction})


def billable_ics(hexes: Map, provider: str, for_homeworlds: int) -> int:
    held = [world for world in charted(hexes) if world.owner == provider]
    zone = any(world.status == WorldClass.ZONE for world in held)
    return sum(map(has_ic, held)) + (for_homeworlds if zone else 0)


def operator(state: State, faction: str) -> str:
    """Whose network a faction is on."""
    return state.factions[faction].comms.provider or faction


def peering(state: State, a: str, b: str) -> Peering:
    """The stricter of what two networks allow each other."""
    allowed = (state.factions[x].comms.peering.get(y, Peering.FULL) for x, y in ((a, b), (b, a)))
    return max(allowed, key=list(Peering).index)


def dealings(state: State, me: str) -> Dealings:
    others = {id_: faction.comms for id_, faction in sorted(state.factions.items())}
    clients = {id_: each for id_, each in others.items() if each.provider == me}
    return Dealings(
        offers={id_: each.offers[me] for id_, each in others.items() if me in each.offers},
        clients={id_: each.terms for id_, each in clients.items()},
        cut_off=tuple(id_ for id_, each in clients.items() if each.cut_off_since is not None),
        peering={id_: each.peering[me] for id_, each in others.items() if me in each.peering},
    )
