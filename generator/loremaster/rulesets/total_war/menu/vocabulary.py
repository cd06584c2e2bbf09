"""The words that a form suggests for each field of an order."""

from collections import Counter
from collections.abc import Iterable

from loremaster.core import hexgrid
from loremaster.core.menu import PLACES, UNITS, WORLDS
from loremaster.core.names import fold
from loremaster.core.offers import hints_from, spelt
from loremaster.rulesets.total_war.clans.saved import ELECTION
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.gauge import model_of
from loremaster.rulesets.total_war.industry.lines import own_lines, spare_lines
from loremaster.rulesets.total_war.industry.order_build import ALL
from loremaster.rulesets.total_war.industry.order_research import LAB, PROJECTS, research_bar
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.repairs import FACTORIES
from loremaster.rulesets.total_war.orders.attack import INDUSTRY
from loremaster.rulesets.total_war.orders.organise import NONE
from loremaster.rulesets.total_war.orders.transport import LEADER
from loremaster.rulesets.total_war.words import Location, Pact, Vessel

_FIELDS = {
    UNITS: "into detach rename lead",
    WORLDS: "at from home fortify upgrade convert buy.to relocate.to",
    PLACES: "to via assault raid bombard challenge propaganda hire.attack spy.at treaty.at deal.at",
    "forces": "with move ride deploy join group stance train voyage settle",
    "passengers": "transport",
    "repairs": "repair",
    "formations": "group.as",
    "battalions": "take",
    "locations": "assault.at",
    "marks": "bombard.at",
    "sighted": "unit",
    "factions": "treaty deal renounce against of raid.as sell.to reveal.to invest.with",
    "allies": "ally construct.with",
    "clans": "enemy clan by vote.for",
    "products": "build",
    "types": "lines retool.to supply receive",
    "lines": "retool relocate",
    "works": "construct",
    "factories": "factory",
    "razable": "raze",
    "projects": "research",
    "commands": "hire",
    "contracts": "dismiss equip",
    "wares": "sell",
    "offers": "buy",
    "proposals": "accept",
    "agreements": "only",
    "turncoats": "command",
    "hexes": "search",
    "hidden worlds": "reveal",
    "motions": "vote",
    "decisions": "contest",
    "bondsmen": "bondsmen",
    "carried": "cancel",
    # Any other “to” is a place.
    "new names": "rename.to",
}
HINTS = hints_from(_FIELDS)


def rivals(desk: Desk) -> list[str]:
    """Every other faction."""
    return sorted(name for id_, name in spelt(desk.view.factions).items() if id_ != desk.me)


def vocabularies(desk: Desk) -> dict[str, list[str]]:
    found = _military(desk) | _industrial(desk) | _political(desk) | {"new names": ()}
    return {name: list(dict.fromkeys(map(str, words))) for name, words in found.items()}


def _military(desk: Desk) -> dict[str, Iterable[str]]:
    own, units = desk.own, desk.own.units.values()
    formations = sorted({unit.formation for unit in units} - {""})
    forces = [*formations, *sorted(map(desk.unit_spelling, units))]
    sighted = sorted(name for seen in own.sightings for name in seen.units)
    fleets = {u.world for u in units if desk.gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP)}
    hexes = {desk.worlds[id_].hex for id_ in fleets}
    for _ in range(desk.rules.pirates.reach):
        hexes = hexes.union(*map(hexgrid.neighbours, hexes))
    spare = sorted(f"{ref.design} line" for ref in spare_lines(desk))
    listed = sorted(tag for tag, lot in desk.view.markets.offers.items() if lot.seller == desk.me)
    bondsmen = sorted(desk.unit_spelling(unit) for unit in units if unit.bondsmen)
    return {
        "forces": forces,
        "passengers": [LEADER, *forces],
        "repairs": [FACTORIES, *forces],
        "wares": [*listed, *spare, *forces],
        "lines": spare,
        "formations": [*formations, NONE],
        "battalions": sorted({model_of(b) for u in units if not u.hull for b in u.battalions}),
        "locations": Location,
        "marks": [*Location, INDUSTRY, *sighted],
        "sighted": sighted,
        "hexes": sorted(hexes),
        "bondsmen": [*desk.rules.clans.bondsmen.prices, *bondsmen] if own.is_clan else [],
        "carried": [*sorted(own.carried), "all"],
    }


def _industrial(desk: Desk) -> dict[str, Iterable[str]]:
    types = [*desk.rules.troop_types, *desk.rules.ship_types]
    plants = [world for world in desk.holdings if world.factories]
    return {
        "products": [ALL, *sorted({str(line.design) for line in own_lines(desk)})],
        "types": types,
        "works": [LAB, *(kind.noun for kind in Plant), *(f"{name} line" for name in types)],
        "factories": sorted(id_ for world in plants for id_ in world.factories),
        "razable": [LAB, *sorted(map(desk.spelling, plants))],
        "projects": [each for each in PROJECTS if not research_bar(desk, each)],
    }


def _political(desk: Desk) -> dict[str, Iterable[str]]:
    view, names = desk.view, spelt(desk.view.factions)
    markets, council = view.markets, view.council
    commands = spelt({**markets.contracts, **markets.hall})
    hired = (id_ for id_, each in markets.contracts.items() if each.employer == desk.me)
    assets = view.contacts.turncoats
    namesakes = Counter(fold(asset.name) for asset in assets.values())
    return {
        "factions": rivals(desk),
        "allies": sorted(names[id_] for id_ in desk.relations.allies(desk.me)),
        "clans": sorted(names[id_] for id_, each in view.factions.items() if each.is_clan),
        "commands": sorted(commands[id_] for id_ in markets.hall),
        "contracts": sorted(commands[id_] for id_ in hired),
        "offers": sorted(tag for tag, lot in markets.offers.items() if lot.seller != desk.me),
        "proposals": sorted(view.dispatches.proposals),
        "agreements": [*Pact, *sorted(view.dispatches.deals)],
        "turncoats": [a.name if namesakes[fold(a.name)] == 1 else t for t, a in assets.items()],
        "hidden worlds": sorted(desk.spelling(w) for w in desk.worlds.values() if w.hidden),
        "motions": [*sorted(council.motions), *[ELECTION] * bool(council.election)],
        "decisions": sorted(k for k, d in council.decisions.items() if d.turn == desk.turn - 1),
    }
