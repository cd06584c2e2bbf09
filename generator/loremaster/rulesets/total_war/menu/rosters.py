"""The tables of a faction's units and worlds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from loremaster.core.menu import Offer, Piece, Roster
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.industry.designs import design_of
from loremaster.rulesets.total_war.phrases import industry, status, troubles

Offers = Mapping[str, Sequence[Offer]]


def unit_roster(desk: Desk, offers: Offers) -> Roster:
    names = {
        id_: desk.spelling(desk.worlds[id_]) for id_ in {u.world for u in desk.own.units.values()}
    }
    units = sorted(
        desk.own.units.values(), key=lambda u: (names[u.world], bool(u.hull), u.name, u.id)
    )
    pieces = [
        Piece(
            desk.unit_spelling(unit),
            unit.world,
            (
                unit.name,
                makeup([unit]),
                desk.gauge.av(unit),
                unit.formation,
                names[unit.world],
                str(unit.at),
                ", ".join(status(desk, unit)),
            ),
            offers.get(unit.id, ()),
        )
        for unit in units
    ]
    columns = ("Unit", "Made of", "Attack value", "Formation", "Where", "Location", "Status")
    return Roster(columns, pieces)


def world_roster(desk: Desk, offers: Offers) -> Roster:
    """With the worlds of others on which it holds the factories, since it can build there."""
    work = _work_in_hand(desk)
    worlds = (desk.worlds[id_] for id_ in {*offers, *(world.id for world in desk.holdings)})
    pieces = [
        Piece(
            desk.spelling(world),
            world.id,
            (
                world.name,
                world.hex,
                world.population,
                str(world.loyalty),
                world.pd,
                industry(world),
                sum(
                    not (u.hull or u.at.in_space) and len(u.battalions)
                    for u in desk.forces.get(world.id, ())
                ),
                ", ".join(work.get(world.id, ())),
                ", ".join(troubles(desk.view, world)),
            ),
            offers.get(world.id, ()),
        )
        for world in sorted(worlds, key=lambda world: (world.name, world.id))
    ]
    columns = ("World", "Hex", "Population", "Loyalty", "PD", "Factories", "Garrison battalions")
    return Roster((*columns, "Work in hand", "Notes"), pieces)


def _work_in_hand(desk: Desk) -> Mapping[str, list[str]]:
    works, found = desk.view.works, defaultdict(list)
    batches: Counter[tuple[str, str]] = Counter()
    for batch in works.batches:
        batches[batch.world, str(design_of(desk.rules, batch))] += batch.count
    for (id_, design), count in sorted(batches.items()):
        found[id_].append(f"{count} {design}")
    for world in desk.holdings:
        for factory in world.factories.values():
            if max(factory.ready, factory.upgrade_ready) > desk.turn:
                found[world.id].append(factory.kind.noun)
            lines = (line for line in factory.lines if line.ready > desk.turn)
            found[world.id] += (f"{design_of(desk.rules, line)} line" for line in lines)
    if lab := works.labs.get(desk.me):
        found[lab.world] += ["lab"] * (lab.ready > desk.turn)
        found[lab.world] += [f"{lab.project} research"] * bool(lab.project)
    return found
