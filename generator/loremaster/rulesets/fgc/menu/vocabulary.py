"""The words that a form suggests for each field of an order."""

from collections.abc import Iterable, Mapping

from loremaster.core.menu import PLACES, UNITS, WORLDS
from loremaster.core.offers import hints_from, spelt
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.designs import known_designs
from loremaster.rulesets.fgc.economy.catalogue import all_designs
from loremaster.rulesets.fgc.orders.haul import yard_of
from loremaster.rulesets.fgc.words import Facility

HINTS = hints_from(
    {
        UNITS: "train repair refit sample commands aboard",
        WORLDS: "improve upgrade capital retool build.at pack.at host.at warheads.at recruit.at",
        PLACES: "to via at also reserve.for invade raid attack trial recon strike blockade disrupt "
        "bombard station explore circuit hpg.hpg",
        "forces": "move with except reserve patrol voyage regroup rename give_units",
        "forces or worlds": "stance arm from",
        "formations": "formation into",
        "teams": "team",
        "packable": "pack",
        "packed": "unpack",
        "ships": "ship",
        "wrecks": "recover scuttle",
        "fronts": "withdraw",
        "refuges": "retreat_to",
        "sighted": "hunt unit strike.target",
        "factions": "against of blame host trade contract shared_with ally passage serve subscribe "
        "blackout peer calibrate deliver.to",
        "foes": "target_priority",
        "claimants": "claimant",
        "commanders": "commander",
        "products": "build as",
        "designs": "class give_plans",
        "foreign designs": "design get_plans",
        "plans": "develop",
        "builds": "abandon",
        "characters": "character travel duel",
        "VIPs": "spy.name opponent",
        "marks": "mission.target",
        "captives": "captive",
        "carried": "cancel",
        # Any other “with” names forces, and any other “to” a place.
        "improvements": "improve.with",
        "new names": "name recruit rename.to",
    }
)


def vocabularies(desk: Desk, units: Mapping[str, str]) -> dict[str, list[str]]:
    """`units` has each unit's spelling, by its id."""
    found = _military(desk, units) | _industrial(desk) | _political(desk) | {"new names": ()}
    return {name: list(dict.fromkeys(map(str, words))) for name, words in found.items()}


def _military(desk: Desk, names: Mapping[str, str]) -> dict[str, Iterable[str]]:
    own, units = desk.own, desk.own.units.values()
    formations = sorted({unit.formation for unit in units} - {""})
    forces = [*formations, *sorted(names.values())]
    worlds = sorted(desk.twins.get(world.id, world.name) for world in desk.holdings)
    fronts = {unit.engaged for unit in units if unit.engaged} & desk.worlds.keys()
    return {
        "forces": forces,
        "forces or worlds": [*forces, *worlds],
        "formations": formations,
        "teams": sorted(names[unit.id] for unit in units if unit.team),
        "packable": [*Facility, *sorted(names[unit.id] for unit in units if unit.unpacked_at)],
        "packed": sorted(
            names[u.id] for u in units if u.cargo or (yard_of(u) and not u.unpacked_at)
        ),
        "ships": sorted(hull.name for unit in units for hull in unit.hulls),
        "wrecks": [*sorted(desk.view.wrecks), *sorted(names[u.id] for u in units if u.recovering)],
        "fronts": sorted(desk.spelling(desk.worlds[id_]) for id_ in fronts),
        "refuges": ["safest", *worlds],
        "sighted": sorted(name for seen in own.sightings for name in seen.units),
        "carried": [*sorted(own.carried), "all"],
    }


def _industrial(desk: Desk) -> dict[str, Iterable[str]]:
    rules, known = desk.rules, [each.name for each in known_designs(desk)]
    guarded = (*rules.works.yardships, *rules.movement.cyclical_pool.special_warships)
    return {
        "products": [design.name for design in all_designs(rules.forces)],
        "improvements": [kind for kind, row in rules.economy.facilities.items() if row.price],
        "designs": known,
        "foreign designs": [name for name in guarded if name not in known],
        "plans": [each.name for each in desk.own.plans if each.due is None],
        "builds": [*sorted(desk.own.builds), "all"],
    }


def _political(desk: Desk) -> dict[str, Iterable[str]]:
    view, names = desk.view, spelt(desk.view.factions)
    others = sorted(name for id_, name in names.items() if id_ != desk.me)
    friends = sorted(names[id_] for id_ in (desk.me, *view.allies))
    people = sorted(who.name for who in desk.own.characters.values())
    vips = sorted(name for listed in view.vips.values() for name in listed)
    return {
        "factions": others,
        "foes": ["none", *others],
        "claimants": ["strongest", *friends],
        "commanders": ["largest", *friends],
        "characters": people,
        "VIPs": vips,
        "marks": [*Facility, *vips, *people],
        "captives": sorted(name for listed in view.captives.values() for name in listed),
    }
