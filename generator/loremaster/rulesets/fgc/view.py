"""What the public, or one faction, knows of the state."""

from typing import Self

from pydantic import model_validator

from loremaster.core.events import Audience
from loremaster.core.model import Folder, Id, Position
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.comms.network import dealings
from loremaster.rulesets.fgc.comms.saved import Dealings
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

    @model_validator(mode="after")
    def _link(self) -> Self:
        link(self.factions, self.hexes)
        if self.own and self.viewer:
            self.own.id = self.viewer
            link_units(self.own)
        return self


def view_of(state: State, who: Audience) -> View:
    me = who.faction
    hexes = {id_: seen for id_, hex_ in state.hexes.items() if (seen := _visible(hex_, me))}
    known = {world for hex_ in hexes.values() for world in hex_.worlds}
    factions = {
        id_: PublicFaction(
            id=id_,
            name=faction.name,
            colour=faction.colour,
            capital=faction.capital if faction.capital in known else None,
            tech=faction.tech,
        )
        for id_, faction in state.factions.items()
    }
    view = View.model_construct(turn=state.turn, factions=factions, hexes=hexes)
    if me:
        others = sorted(set(state.factions) - {me})
        held = {w.id for hex_ in hexes.values() for w in hex_.worlds.values() if w.owner == me}
        granted = {host: relations.passage(state, host, me) for host in others}
        view.viewer = me
        view.own = state.factions[me]
        view.comms = dealings(state, me)
        view.projects = {id_: p for id_, p in state.projects.items() if p.world in held}
        view.allies = [other for other in others if relations.allied(state, me, other)]
        view.suitors = [
            o for o in others if me in state.factions[o].friends and o not in view.allies
        ]
        view.passage = {host: kind for host, kind in granted.items() if kind != Passage.NONE}
    return view


def _visible(hex_: Hex, me: str | None) -> Hex | None:
    worlds = {i: w for i, w in hex_.worlds.items() if not w.hidden or (me and w.owner == me)}
    if len(worlds) == len(hex_.worlds):
        return hex_
    return hex_.model_copy(update={"worlds": worlds}) if worlds else None
