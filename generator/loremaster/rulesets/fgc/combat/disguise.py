"""Showing a disguised or framed attack as the lie (fgc.intel.disinformation)."""

from typing import Any

from loremaster.core.events import UNKNOWN
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.fights import Fight, factions_in
from loremaster.rulesets.fgc.economy.naming import HIGHEST_DRAWN, drawn_name
from loremaster.rulesets.fgc.events.combat import SHIP_NEWS, AfterAction, Force
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Arm

_PROSE = {"name", "world", "type", "place", "purpose", "reason", "action", "what", "result"}
_BY_FACTION = {"captures", "shares", "change_to", "dealt_to", "captured_by"}
_TITLES = {Arm.GROUND: "Guards", Arm.MARINE: "Marines", Arm.NAVAL: "Flotilla"}


def put_on_masks(game: Game, fight: Fight) -> None:
    """One unit under its own colours gives its faction away. No one can pass for a rival there."""
    present = {*factions_in(fight.members), fight.owner}
    worn = {
        faction: {game.masked.get(m.unit.id) for m in fight.members if m.unit.faction == faction}
        for faction in factions_in(fight.members)
    }
    alike = [faction for faction, masks in worn.items() if len(masks) == 1 and None not in masks]
    for faction in sorted(alike, key=lambda faction: fight.cup.lot("mask", faction)):
        shown = worn[faction].pop() or UNKNOWN
        while shown in present:
            shown = shown + UNKNOWN if shown.startswith(UNKNOWN) else UNKNOWN
        present.add(shown)
        fight.cup.masks[faction] = shown


def as_shown(game: Game, fight: Fight, account: AfterAction) -> AfterAction:
    masks = fight.cup.masks
    if not masks:
        return account
    forces = tuple(_renamed(game, fight, force) for force in account.forces)
    # A ship's name would tell whose it is.
    notes = tuple(
        note.model_copy(update={"name": ""})
        if note.what in SHIP_NEWS and masks.keys() & set(note.factions)
        else note
        for note in account.notes
    )
    honest = account.model_copy(update={"forces": forces, "notes": notes})
    data = _masked(honest.model_dump(), fight.cup)
    data["factions"] = [each for each in data["factions"] if not each.startswith(UNKNOWN)]
    return AfterAction.model_validate(data)


def false_name(game: Game, fight: Fight, unit: Unit) -> str:
    """As the faction that it passes for would name a new unit."""
    shown = fight.cup.masks[unit.faction]
    if shown not in game.desks:
        return "Unidentified unit"
    homes = sorted((w.id, w.name) for w in game.desks[shown].holdings if not w.hidden)
    lot = fight.cup.lot("false name", unit.id)
    home = homes[lot // HIGHEST_DRAWN % len(homes)][1] if homes else game.name(shown)
    return drawn_name(f"{home} {_TITLES.get(unit.arm, 'Aerospace Wing')}", lot, set())


def _renamed(game: Game, fight: Fight, force: Force) -> Force:
    units = {(member.unit.faction, member.name): member.unit for member in fight.members}
    lines = [
        line.model_copy(update={"name": false_name(game, fight, units[line.faction, line.name])})
        if line.faction in fight.cup.masks
        else line
        for line in force.units
    ]
    lines.sort(key=lambda line: (fight.cup.shown(line.faction), -line.before, line.name))
    return force.model_copy(update={"units": tuple(lines)})


def _masked(data: Any, cup: Cup, by_faction: bool = False) -> Any:
    if isinstance(data, dict):
        return {
            cup.shown(key) if by_faction else key: (
                value
                if key in _PROSE and not by_faction
                else _masked(value, cup, key in _BY_FACTION)
            )
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [_masked(item, cup) for item in data]
    return cup.shown(data) if type(data) is str else data
