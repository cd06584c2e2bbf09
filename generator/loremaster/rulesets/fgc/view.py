"""What the public, or one faction, knows of the state."""

from typing import Self

from pydantic import model_validator

from loremaster.core.events import Audience
from loremaster.core.model import Folder, Id, Position
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.comms.network import dealings
from loremaster.rulesets.fgc.comms.saved import Dealings
from loremaster.rulesets.fgc.mercenaries.saved import Commission
from loremaster.rulesets.fgc.navy.saved import Wreck
from loremaster.rulesets.fgc.projects import Project
from loremaster.rulesets.fgc.state import Faction, Hex, PublicFaction, State, link, link_units
from loremaster.rulesets.fgc.words import Passage


class View(Position):
    """Shares its parts with the state that it came from, so it must not be changed."""

    factions: Folder[PublicFaction]
    hexes: Folder[Hex]

    # The rest is empty for the public.
    viewer: Id | None = None
    own: Faction | None = None
    projects: dict[Id, Project] = {}
    """Those on its own worlds."""
    allies: list[Id] = []
    suitors: list[Id] = []
    """Those whose offer of an alliance it has not returned."""
    passage: dict[Id, Passage] = {}
    """What other factions let it do, where they let it do anything."""
    comms: Dealings = Dealings()
    wrecks: dict[Id, Wreck] = {}
    """Those in hexes where it has a world or a unit."""
    vips: dict[Id, list[str]] = {}
    """The names of other factions' VIPs."""
    captives: dict[Id, list[str]] = {}
    """By their faction, the names of the characters that it holds."""
    commands: dict[Id, Commission] = {}
    """The mercenary commands that it employs."""

    @model_validator(mode="after")
    def _link(self) -> Self:
        link(self.factions, self.hexes)
        if self.own and self.viewer:
            self.own.id = self.viewer
            link_units(self.own)
        return self


def view_of(state: State, who: Audience) -> View:
    me = who.faction
    hexes = dict(sorted(state.hexes.items()))
    known: set[str] = set()
    held: set[str] = set()
    for hex_id, hex_ in state.hexes.items():
        for id_, world in hex_.worlds.items():
            if me and world.owner == me:
                held.add(id_)
            elif world.hidden:
                _conceal(hexes, hex_id, id_)
                continue
            known.add(id_)
    for hex_id, hex_ in hexes.items() if state.outdated else ():
        hexes[hex_id] = _as_last_reported(state, hex_, me)
    factions = {
        id_: PublicFaction(
            id=id_,
            name=faction.name,
            colour=faction.colour,
            capital=faction.capital if faction.capital in known else None,
            tech=faction.tech,
            mercenary=faction.mercenary,
            unlisted=faction.unlisted,
        )
        for id_, faction in sorted(state.factions.items())
    }
    view = View.model_construct(turn=state.turn, factions=factions, hexes=hexes)
    if me:
        others = sorted(set(state.factions) - {me})
        granted = {host: relations.passage(state, host, me) for host in others}
        view.viewer = me
        view.own = _without_the_departed(state, state.factions[me])
        view.comms = dealings(state, me)
        view.projects = {
            id_: p for id_, p in state.projects.items() if p.world in held or p.guest == me
        }
        view.allies = [other for other in others if relations.allied(state, me, other)]
        view.suitors = [
            o for o in others if me in state.factions[o].friends and o not in view.allies
        ]
        view.passage = {host: kind for host, kind in granted.items() if kind != Passage.NONE}
        _add_dealings(state, view, me, others)
    return view


def _without_the_departed(state: State, own: Faction) -> Faction:
    """A faction that the GM has removed pays no fee and holds no one, from that moment."""
    update: dict[str, object] = {}
    if own.contract and own.contract.employer not in state.factions:
        update["contract"] = None
    if freed := {
        id_: who.model_copy(update={"held_by": None})
        for id_, who in own.characters.items()
        if who.held_by and who.held_by not in state.factions
    }:
        update["characters"] = own.characters | freed
    return own.model_copy(update=update) if update else own


def _add_dealings(state: State, view: View, me: str, others: list[str]) -> None:
    present = {unit.hex for unit in state.factions[me].units.values() if not unit.away_until}
    for id_, wreck in state.wrecks.items():
        worlds = view.hexes[wreck.hex].worlds.values() if wreck.hex in view.hexes else ()
        if wreck.hex in present or any(world.owner == me for world in worlds):
            view.wrecks[id_] = wreck
    for other in others:
        people = state.factions[other].characters.values()
        if vips := sorted(each.name for each in people if each.vip):
            view.vips[other] = vips
        if held := sorted(each.name for each in people if each.held_by == me):
            view.captives[other] = held
        if (contract := state.factions[other].contract) and contract.employer == me:
            view.commands[other] = contract


def _as_last_reported(state: State, hex_: Hex, me: str | None) -> Hex:
    """Disinformation keeps a world's changes off everyone else's map (fgc.admin.map).

    Its guests see the truth, or they would draw on a facility that they no longer have.
    """
    old = {
        id_: world.model_copy(update={"status": was.status, "improvements": list(was.improvements)})
        for id_, world in hex_.worlds.items()
        if (was := state.outdated.get(id_)) and me != was.owner == world.owner
        if not (me and any(each.guest == me for each in (*was.improvements, *world.improvements)))
    }
    return hex_.model_copy(update={"worlds": hex_.worlds | old}) if old else hex_


def _conceal(hexes: dict[str, Hex], hex_id: str, world: str) -> None:
    """A hex with no other world leaves the map too."""
    hex_ = hexes[hex_id]
    if rest := {id_: each for id_, each in hex_.worlds.items() if id_ != world}:
        hexes[hex_id] = hex_.model_copy(update={"worlds": rest})
    else:
        del hexes[hex_id]
