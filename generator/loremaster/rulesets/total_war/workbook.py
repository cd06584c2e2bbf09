"""Total War's workbook, in the game's own words. A field that is not named here still gets a
column."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from loremaster.core import hexgrid
from loremaster.core.model import Model
from loremaster.core.names import did_you_mean, fold
from loremaster.core.workbook import COLOUR, Column, Entries, Workbook, Worksheet
from loremaster.rulesets.total_war.diplomacy.saved import Due
from loremaster.rulesets.total_war.opening import counts
from loremaster.rulesets.total_war.opening.force_list import HEADINGS, SHORT
from loremaster.rulesets.total_war.opening.moved_in import finish, settle
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Experience, Vessel

FACTIONS, WORLDS, UNITS = "factions", "hexes.worlds", "factions.units"

HALL, CONTRACTS = "markets.hall", "markets.contracts"
OFFERS, SHIPMENTS = "markets.offers", "markets.shipments"

_FACTION = Column(refers=FACTIONS)
_WHOSE = Column("faction", "Whose it is.", refers=FACTIONS, also=("owner",))
_WORLD = Column(refers=WORLDS)
_STANDING = Column("standing orders", "Such as “withdraw_below: 40%, after_raid: stay”.")
_BY_RANK = "a capital, a factory world or any other"


class _Seasoning(Model):
    experience: Experience | None = None


def _in_full(text: str) -> str:
    return SHORT.get(fold(text), text)


def workbook(rules: Rules) -> Workbook:
    sides = ("ilkhan", "unseated", "ilclan", "dezgra", "invaders", "samples", "employer")
    return Workbook(
        sheets=[*_realms(), *_map(rules), *_forces(rules), *_work(rules), *_dealings()],
        columns={
            "world": replace(_WORLD, also=HEADINGS["world"]),
            **dict.fromkeys(("charted", "signed_at"), _WORLD),
            **dict.fromkeys(sides, _FACTION),
        },
        settle=partial(_settle, rules),
        finish=partial(finish, rules),
    )


def _settle(rules: Rules, rows: Entries, turn: int) -> None:
    goods = [*rows["Units for sale"], *rows["Units in transit"]]
    for unit in goods:
        # These rows have no ids, and an exported ship must not get its lost troops back.
        unit.new = not unit.parent or unit.parent.new
    # Goods are units out of play, as those for hire are, and are settled in the same way.
    settle(rules, {**rows, "Units for hire": [*rows["Units for hire"], *goods]}, turn)
    products, stocked = [*rules.troop_types, *rules.ship_types], {unit.parent for unit in goods}
    for lot in (*rows["Market"], *rows["Shipments"]):
        if "line" not in lot.faults and (lot in stocked) == bool(lot.values.get("line")):
            lot.fault("line", "it needs either a line or rows of units, and not both.")
        if (line := lot.values.get("line")) and line.product not in products:
            hint = did_you_mean(line.product, products)
            lot.fault("line", f"“{line.product}” is no type of battalion or ship.{hint}")
    for deal in rows["Deals"]:
        for fault in _unknown_goods(rules, deal.values.get("dues", {})):
            deal.fault("dues", fault)
    for chancery in rows["Diplomacy"]:
        for proposal in chancery.values.get("proposals", {}).values():
            for fault in _unknown_goods(rules, proposal.dues):
                chancery.fault("proposals", fault)


def _unknown_goods(rules: Rules, dues: dict[str, Due]) -> Iterator[str]:
    dropships = (name for name, ship in rules.ship_types.items() if ship.kind == Vessel.DROPSHIP)
    known = [*rules.troop_types, *dropships]
    for due in dues.values():
        if due.goods and due.goods not in known:
            hint = did_you_mean(due.goods, known)
            yield f"“{due.goods}” is no type of battalion or dropship.{hint}"


def _realms() -> list[Worksheet]:
    factions = {
        "name": Column(about="What players call it.", also=("faction", "realm")),
        "kind": Column(empty="Clan if its name starts with Clan, else by its size", also=("type",)),
        "capital": Column(empty="Its most populous world", refers=WORLDS, also=("home world",)),
        "colour": COLOUR,
        "tech": Column("technology", "Its levels above 1, such as “mech: 3, jumpship: 2”."),
        "advances": Column(about="The technologies that it knows, such as warships."),
        "standing": _STANDING,
    }
    balances = {
        "credits": Column(about="Before this turn's income.", also=("cash", "treasury", "c-bills")),
        "honor": Column(about="For a Clan. If empty, what Clans start with.", also=("honour",)),
        "salvage": Column(about="A Clan's points towards bondsmen."),
    }
    leaders = {
        "name": Column(about="With any title.", also=("leader",)),
        "world": replace(_WORLD, empty="Their unit's, or the capital", also=HEADINGS["world"]),
        "unit": Column(refers=UNITS),
    }
    return [
        Worksheet("Factions", FACTIONS, "One row for each faction.", "faction", factions),
        Worksheet("Balances", FACTIONS, "What each faction has in hand.", columns=balances),
        Worksheet("Leaders", f"{FACTIONS}.leader", "One row for each faction.", columns=leaders),
    ]


def _map(rules: Rules) -> list[Worksheet]:
    terra, within = rules.map.terra, "A place in its hex"
    hex_ = Column("hex", f"A column and a row, as {terra}.", read=partial(hexgrid.read_hex, terra))
    worlds = {
        "name": Column(about="Two worlds may share a name.", also=("world", "planet", "system")),
        "owner": Column(about="Empty if it is independent.", refers=FACTIONS, also=("faction",)),
        "population": Column(about="It sets the income.", empty=f"As a new game gives {_BY_RANK}"),
        "loyalty": Column(empty="Loyal for a capital, else content"),
        "pd": Column("PD", empty=f"As a new game gives {_BY_RANK}", also=("planetary defence",)),
        "links": Column(
            about="The worlds one jump away. Either end can list a link. A typed world with no "
            "link at either end is linked to those in range.",
            refers=WORLDS,
            also=("borders", "neighbours"),
        ),
        "hidden": Column(),
        "x": Column(about="Light years east of the centre of the map.", empty=within),
        "y": Column(about="Light years north of the centre of the map.", empty=within),
    }
    factories = {
        "lines": Column(
            about="Such as “2 heavy mech, omni light mech”.",
            also=("line", "products"),
            parse=partial(counts.read_lines, rules),
            show=counts.show_lines,
        ),
        "kind": Column(empty="What its lines need, else ground", also=("type",)),
        "size": Column("class", empty="The least that holds its lines", also=("level",)),
    }
    return [
        Worksheet("Hexes", "hexes", "It can stay empty: Worlds names them.", "hex", key=hex_),
        Worksheet("Worlds", WORLDS, "One row for each world.", "world", worlds, hidden="hidden"),
        Worksheet(
            "Factories", f"{WORLDS}.factories", "One row for each factory or yard.", "", factories
        ),
    ]


def _forces(rules: Rules) -> list[Worksheet]:
    units = {
        "name": Column(about="What its orders call it.", also=("unit", "unit name", "regiment")),
        "world": replace(_WORLD, about="The system that it is in.", also=HEADINGS["world"]),
        "at": Column("position", about="A ship is in orbit unless at a jump point.", read=_in_full),
        "battalions": Column(
            about="Such as “3 heavy mech, 1 elite light vehicle (4 wounds)”. A typed jumpship or "
            "warship gets its own troops unless they are given.",
            also=HEADINGS["battalions"],
            parse=partial(counts.read_battalions, rules),
            show=counts.show_battalions,
        ),
        "hull": Column(
            "ship",
            "For a ship, its type, such as “overlord” or “union (10 wounds)”.",
            also=HEADINGS["ship"],
            parse=partial(counts.read_hull, rules),
            show=counts.show_hull,
        ),
        "experience": Column(
            about="For the battalions that give neither a level nor stars.",
            empty="Green",
            also=HEADINGS["experience"],
            read=_in_full,
        ),
        "loyalty": Column(),
        "formation": Column(also=("fleet",)),
        "built": Column(also=("turn", "turn built")),
        "parent": Column("detached from", refers=UNITS),
        "command": Column("mercenary command", refers=CONTRACTS, also=("command",)),
        "standing": _STANDING,
    }
    sheet = Worksheet(
        "Units",
        UNITS,
        "One row for each regiment, wing, galaxy or ship.",
        "unit",
        units,
        secret_ids="u-",
        extras=_Seasoning,
    )
    outfits = ("name", "battalions", "hull", "experience", "loyalty")
    return [
        sheet,
        replace(sheet, title="Rebels", path="rebels", about="Units of no faction."),
        Worksheet("Contracts", CONTRACTS, "Mercenary commands that have been hired.", "command"),
        Worksheet("Hiring hall", HALL, "Those that are for hire.", "command"),
        Worksheet(
            "Units for hire",
            f"{HALL}.units",
            "The regiments and ships of the commands in the hiring hall.",
            columns={name: units[name] for name in outfits},
            extras=_Seasoning,
        ),
        *_market({name: units[name] for name in outfits}),
    ]


def _work(rules: Rules) -> list[Worksheet]:
    product = Column(
        about="A type of battalion or ship.",
        also=("type",),
        read=partial(counts.read_product, rules),
    )
    goods = {"faction": _WHOSE, "world": _WORLD, "product": product}
    batches = goods | {
        "due": Column(empty="The first turn played"),
        "factory": Column(about="Its id on the sheet Factories.", empty="The one with such a line"),
    }
    return [
        Worksheet("Production", "works.batches", "What lines are building.", columns=batches),
        Worksheet("Stored lines", "works.stored", "Lines that wait at a port.", columns=goods),
        Worksheet("Labs", "works.labs", "At most one for each faction.", "lab", key=_WHOSE),
        Worksheet("Academies", "works.academies", "The same.", "academy", key=_WHOSE),
    ]


def _market(outfits: dict[str, Column]) -> list[Worksheet]:
    line = Column(about="In place of units, such as “product: heavy mech”.")
    goods = {"seller": _FACTION, "line": line}
    offers = Worksheet(
        "Market", OFFERS, "Goods for sale.", "offer", goods | {"to": _FACTION}, secret_ids="o-"
    )
    shipments = Worksheet(
        "Shipments",
        SHIPMENTS,
        "Goods that are paid for and on their way.",
        "shipment",
        {"buyer": _FACTION, **goods, "to": _WORLD},
        secret_ids="o-",
    )

    def units(title: str, lots: Worksheet) -> Worksheet:
        about = f"The regiments and ships of each {lots.noun}, which they name by its id."
        return Worksheet(title, f"{lots.path}.units", about, columns=outfits, extras=_Seasoning)

    return [
        offers,
        units("Units for sale", offers),
        shipments,
        units("Units in transit", shipments),
    ]


def _dealings() -> list[Worksheet]:
    treaties = {
        "parties": Column(about="The two factions.", refers=FACTIONS, also=("between",)),
        "kind": Column("treaty", also=("type",)),
    }
    return [
        Worksheet(
            "Treaties",
            "treaties",
            "Factions with no alliance or non-aggression treaty are hostile.",
            columns=treaties,
            secret_ids="t-",
        ),
        Worksheet(
            "Deals",
            "deals",
            "Payments, sales of equipment and other terms that are agreed.",
            columns={"parties": treaties["parties"]},
            secret_ids="d-",
        ),
        Worksheet("Diplomacy", f"{FACTIONS}.chancery", "A faction's stakes in trade, and offers."),
        Worksheet("Intelligence", f"{FACTIONS}.agency", "A faction's cells."),
        Worksheet("Council", "council", "The Clans' Grand Council, in one row."),
    ]
