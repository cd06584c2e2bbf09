"""What any game does with a star map at the start: name its worlds by id, and find capitals."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from loremaster.core.errors import LoremasterError
from loremaster.core.names import listing, slug
from loremaster.core.setup import Rank, Realm, Setup, System

Placed = tuple[System, str]
"""A system, and the cell of the map that it is in."""

_PRECEDENCE = (Rank.CAPITAL, Rank.MAJOR_CAPITAL, Rank.MINOR_CAPITAL, Rank.ORDINARY)


def by_id(placed: Sequence[Placed]) -> dict[str, Placed]:
    """Namesakes get their cell in their id. A hidden world never changes a public one's id."""

    def order(pair: Placed) -> tuple[bool, str, float, float, str]:
        system = pair[0]
        return system.hidden, system.name, system.x, system.y, system.owner or ""

    uses = Counter(slug(system.name) for system, _ in placed if not system.hidden)
    found: dict[str, Placed] = {}
    for system, cell in sorted(placed, key=order):
        stem = slug(system.name)
        shared = uses[stem] + system.hidden > 1
        found[slug(f"{stem[:40]} {cell}" if shared else stem, found)] = system, cell
    return found


def seat_realms(setup: Setup, sites: Mapping[str, Placed]) -> list[tuple[Realm, str]]:
    """Each realm that is on the map, in order of id, with the id of its capital."""
    held: dict[str | None, dict[str, System]] = {}
    for id_, (system, _) in sorted(sites.items(), key=lambda item: (item[1][1], item[0])):
        held.setdefault(system.owner, {})[id_] = system
    if landless := [realm.name for realm in setup.realms if realm.id not in held]:
        setup.notes.append(f"Realms left out, with no world on the map: {listing(landless)}.")
    seated, chosen = [], []
    for realm in sorted((r for r in setup.realms if r.id in held), key=lambda realm: realm.id):
        systems = held[realm.id]
        seat = _capital(systems)
        seated.append((realm, seat))
        claims = sum(system.rank == Rank.CAPITAL for system in systems.values())
        if not systems[seat].hidden and (systems[seat].rank != Rank.CAPITAL or claims > 1):
            chosen.append(f"{systems[seat].name} for {realm.name}")
    if not seated:
        raise LoremasterError(
            "No realm has a world on the map. Coordinates are light years from its centre, 0,0."
        )
    if chosen:
        setup.notes.append(f"Capitals chosen, where the map gave no single one: {listing(chosen)}.")
    return seated


def note_left_out(setup: Setup, off_grid: int, outlying: int, radius: float | None) -> None:
    if off_grid:
        setup.notes.append(f"Systems left out beyond the edge of the hex grid: {off_grid:,}.")
    if outlying:
        setup.notes.append(
            f"Systems left out to keep the map compact, being over {radius:g} light years "
            f"from its centre (the setting opening.radius): {outlying:,}."
        )


def _capital(systems: Mapping[str, System]) -> str:
    """The highest in rank, and then the nearest to the middle of the realm."""
    known = {id_: each for id_, each in systems.items() if not each.hidden} or systems
    spots = {id_: (round(each.x, 2), round(each.y, 2)) for id_, each in known.items()}
    middle = [sum(axis) / len(spots) for axis in zip(*spots.values(), strict=True)]
    return min(known, key=lambda i: (_PRECEDENCE.index(known[i].rank), math.dist(spots[i], middle)))
