"""Sharing out the worlds that a star map gives to the Clans in general."""

import math
from dataclasses import replace

from loremaster.core.colours import fresh_colour
from loremaster.core.names import counted, fold, listing, slug
from loremaster.core.setup import Rank, Realm, Setup, System
from loremaster.rulesets.total_war.opening.rules import OpeningRules


def deal_enclaves(rules: OpeningRules, setup: Setup) -> Setup:
    """The shared realm's own capital is left to nobody, as the seat of the Grand Council."""
    shared = next((r for r in setup.realms if r.clan and r.name == rules.shared_realm), None)
    if not shared:
        return setup
    realms = [realm for realm in setup.realms if realm is not shared]
    systems = [system for system in setup.systems if system.owner != shared.id]
    pool = sorted((s for s in setup.systems if s.owner == shared.id), key=_order)
    founded = []
    for name, home in sorted(rules.clan_homes.items()):
        seat = next((system for system in pool if fold(system.name) == fold(home)), None)
        clan = next((realm for realm in realms if fold(realm.name) == fold(name)), None)
        if not seat or (
            clan and any(s.owner == clan.id and s.rank == Rank.CAPITAL for s in systems)
        ):
            continue
        if not clan:
            id_ = slug(name.removeprefix("Clan "), {realm.id for realm in realms})
            colour = fresh_colour([realm.colour for realm in realms])
            realms.append(clan := Realm(id=id_, name=name, colour=colour, clan=True))
            founded.append(f"{name} on {seat.name}")
        pool.remove(seat)
        systems.append(seat.model_copy(update={"owner": clan.id, "rank": Rank.CAPITAL}))
    clans = {realm.id for realm in realms if realm.clan}
    homes = [s for s in systems if s.owner in clans and not s.hidden and _near(rules, s, pool)]
    if pool and not homes:
        return setup
    neutral = [system for system in pool if system.rank == Rank.CAPITAL or system.hidden]
    dealt = _deal(sorted(homes, key=_order), [each for each in pool if each not in neutral])
    systems += [*dealt, *(system.model_copy(update={"owner": None}) for system in neutral)]
    if founded:
        setup.notes.append(f"Clans founded, which the map does not name: {listing(founded)}.")
    setup.notes.append(
        f"“{shared.name}” is no one Clan, so {counted(len(dealt), 'world')} of it were dealt to "
        "the nearest Clans as enclaves."
        + "".join(f" {system.name} is neutral." for system in neutral if not system.hidden)
    )
    return replace(setup, realms=realms, systems=systems)


def _deal(homes: list[System], pool: list[System]) -> list[System]:
    """In rounds, so that no Clan gets a second before each has had one. The nearest go first."""
    pairs = sorted(
        ((math.dist((h.x, h.y), (s.x, s.y)), h.owner, s) for h in homes for s in pool),
        key=lambda pair: pair[0],
    )
    dealt: dict[System, str | None] = {}
    while len(dealt) < len(set(pool)):
        served = set()
        for _, clan, system in pairs:
            if clan not in served and system not in dealt:
                served.add(clan)
                dealt[system] = clan
    return [system.model_copy(update={"owner": clan}) for system, clan in dealt.items()]


def _near(rules: OpeningRules, system: System, pool: list[System]) -> bool:
    return any(math.dist((system.x, system.y), (s.x, s.y)) <= rules.longest_bridge for s in pool)


def _order(system: System) -> tuple[float, float, str]:
    return system.x, system.y, system.name
