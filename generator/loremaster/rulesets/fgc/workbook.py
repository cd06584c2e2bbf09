"""Fan Council's workbook, in the game's own words. A field that is not named here still gets a
column."""

from dataclasses import replace
from functools import partial

from loremaster.core import hexgrid
from loremaster.core.names import fold
from loremaster.core.workbook import COLOUR, Column, Workbook, Worksheet
from loremaster.rulesets.fgc.opening.force_row import HEADINGS, SHORT
from loremaster.rulesets.fgc.opening.moved_in import finish, settle
from loremaster.rulesets.fgc.opening.treaties import Treaty, treaties
from loremaster.rulesets.fgc.rules import Rules

FACTIONS, WORLDS, UNITS = "factions", "hexes.worlds", "factions.units"


def _in_full(text: str) -> str:
    return SHORT.get(fold(text), text)


def _class(text: str) -> str:
    return f"{text} world" if fold(text) in ("member", "control") else text


_FACTION = Column(refers=FACTIONS)
_WORLD = Column(refers=WORLDS, also=("planet", "system", "location", "at"))
_TECH = Column("technology", also=HEADINGS["technology"], read=_in_full)
_OWN_TECH = replace(_TECH, empty="Its faction's")
_ARM = Column(about="Where it fights.", empty="From words in its type, else ground")
_MOBILITY = Column(
    "movement class",
    empty="Transported; naval units by their type",
    also=HEADINGS["movement class"],
    read=_in_full,
)
_STANDING = Column("standing orders", "Such as “retreat_when: 40%, pursue: no”.")


def workbook(rules: Rules) -> Workbook:
    hex_ = Column(
        "hex", "A column and a row, as 0910.", read=partial(hexgrid.read_hex, rules.map.terra)
    )
    return Workbook(
        sheets=[*_realms(), *_map(hex_), *_forces(hex_), *_work(), *_dealings()],
        columns={
            "hex": hex_,
            "world": _WORLD,
            "engaged": replace(_WORLD, also=()),
            "blockading": replace(hex_, heading="", about=""),
            "blockaded_by": _FACTION,
            "provider": _FACTION,
        },
        settle=partial(settle, rules),
        finish=partial(finish, rules),
    )


def _realms() -> list[Worksheet]:
    factions = {
        "name": Column(about="What players call it.", also=("faction", "realm")),
        "capital": Column(about="Its seat.", empty="Its national capital, if any", refers=WORLDS),
        "tech": replace(_TECH, empty="Clan if its name starts with Clan, else Inner Sphere"),
        "colour": COLOUR,
        "standing": _STANDING,
    }
    balances = {
        "rp": Column("RP", "Banked, before this turn's income.", also=("treasury", "balance")),
        "permanent_mp": Column("permanent MP", "What is left in the pool.", "A full pool"),
        "debt": Column(about="RP to be taken from its next income."),
    }
    return [
        Worksheet("Factions", FACTIONS, "One row for each faction.", "faction", factions),
        Worksheet("Balances", FACTIONS, "What each faction has in hand.", columns=balances),
    ]


def _map(hex_: Column) -> list[Worksheet]:
    within = "A place in its hex"
    worlds = {
        "name": Column(about="Two worlds may share a name.", also=("world", "planet", "system")),
        "owner": Column(about="Empty if it is independent.", refers=FACTIONS, also=("faction",)),
        "status": Column(
            "class",
            empty="National capital if it is one; control world if its owner has none better "
            "in the hex; else member world",
            also=("world class", "type"),
            read=_class,
        ),
        "hidden": Column(),
        "hpg": Column("HPG", "The state of its station."),
        "x": Column(about="Light years east of the centre of the map.", empty=within),
        "y": Column(about="Light years north of the centre of the map.", empty=within),
    }
    improvements = {
        "kind": Column("improvement", "MF, SY, RS, IC and PF work too.", also=("facility", "type")),
        "tech": _TECH,
    }
    contested = {"contested": Column(empty="Worked out from the worlds, troops and treaties")}
    return [
        Worksheet(
            "Hexes", "hexes", "Needed only for a hex with a status.", "hex", contested, key=hex_
        ),
        Worksheet(
            "Worlds",
            WORLDS,
            "One row for each world, by its hex.",
            "world",
            worlds,
            hidden="hidden",
        ),
        Worksheet(
            "Improvements",
            f"{WORLDS}.improvements",
            "One row for each: a world with two factories has two rows.",
            columns=improvements,
        ),
    ]


def _forces(hex_: Column) -> list[Worksheet]:
    units = {
        "name": Column(about="What its orders call it.", also=("unit", "unit name", "regiment")),
        "world": replace(
            _WORLD,
            about="The world that it stands on or guards, or (none) in space.",
            empty="Its faction's greatest world in its hex, if any",
        ),
        "hex": replace(hex_, empty="Its world's. Give a world or a hex"),
        "fp": Column("FP", "Current FP, before skill.", also=HEADINGS["FP"]),
        "full_fp": Column("full FP", "FP at full strength.", "Its FP", also=HEADINGS["full FP"]),
        "type": Column(about="Any words. Name a WarShip's class here.", also=HEADINGS["type"]),
        "skill": Column(also=HEADINGS["skill"], read=_in_full),
        "arm": _ARM,
        "mobility": _MOBILITY,
        "tech": _OWN_TECH,
        "formation": Column(also=HEADINGS["formation"]),
        "standing": _STANDING,
    }
    ships = {
        "name": Column(about="The ship's own name.", also=("ship",)),
        "design": Column("class", "Five classes earn extra MP."),
        "fp": Column("FP", "Without its escorts. The unit's FP includes it."),
        "collars": Column(about="Docking collars.", also=HEADINGS["collars"]),
    }
    return [
        Worksheet("Units", UNITS, "One row for each unit.", "unit", units, secret_ids=""),
        Worksheet(
            "Ships",
            f"{UNITS}.hulls",
            "The ships within units. A WarShip with no row here is one hull, with no collars.",
            columns=ships,
        ),
    ]


def _work() -> list[Worksheet]:
    projects = {
        "world": _WORLD,
        "work": Column(empty="An improvement if one is named, else an upgrade"),
        "facility": Column("improvement"),
        "status": Column("new class", empty="For an upgrade, the next class", read=_class),
        "due": Column("due", "The turn at whose end it is finished.", "The first turn played"),
        "price": Column("RP paid", "Refunded if the work is overtaken.", "Its price in the rules"),
    }
    builds = {
        "world": replace(_WORLD, about="Where the plant is."),
        "type": Column(about="What is being built, such as heavy mech company."),
        "fp": Column("FP", "Of the whole build."),
        "price": Column("price", "In RP, for the whole build.", "By its FP and movement class"),
        "paid": Column("RP paid", "So far."),
        "delivered": Column("FP delivered", "Those already on the sheet Units."),
        "unit": Column(about="The unit that those formed, which the rest join.", refers=UNITS),
        "name": Column(about="For the new unit."),
        "arm": _ARM,
        "mobility": _MOBILITY,
        "tech": _OWN_TECH,
    }
    return [
        Worksheet(
            "Projects",
            "projects",
            "Work on worlds that is paid for and not finished.",
            columns=projects,
            secret_ids="p-",
        ),
        Worksheet(
            "Builds",
            f"{FACTIONS}.builds",
            "Units under construction.",
            columns=builds,
            secret_ids="b-",
        ),
    ]


def _dealings() -> list[Worksheet]:
    columns = {
        "faction": Column(about="Who offers or grants it.", refers=FACTIONS, also=("from",)),
        "treaty": Column(
            about="An alliance binds both, and lets each pass. The others go one way.",
            also=("type", "kind"),
        ),
        "other": Column("with", "The other faction.", refers=FACTIONS, also=("to",)),
    }
    return [
        Worksheet(
            "Treaties",
            FACTIONS,
            "Factions with no treaty are hostile.",
            columns=columns,
            model=Treaty,
            rows=treaties,
            covers=("friends", "passage"),
        ),
        Worksheet(
            "Communications",
            f"{FACTIONS}.comms",
            "A faction's HPG network and its contracts, if they are in play.",
            columns={"hpg": Column("HPG rating", "Empty for the usual rating.")},
        ),
    ]
