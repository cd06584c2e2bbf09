"""What the public, or one faction, knows of the state."""

from collections.abc import Container
from typing import Self

from pydantic import model_validator

from loremaster.core.events import Audience
from loremaster.core.model import Folder, Id, Position
from loremaster.rulesets.total_war.clans.saved import Council
from loremaster.rulesets.total_war.clans.sight import council_as_seen
from loremaster.rulesets.total_war.covert.saved import Contacts
from loremaster.rulesets.total_war.covert.sight import contacts_of, on_map
from loremaster.rulesets.total_war.diplomacy.saved import Dispatches, Treaty
from loremaster.rulesets.total_war.diplomacy.sight import dispatches_for, treaties_as_seen
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.industry.saved import Works
from loremaster.rulesets.total_war.industry.sight import works_of
from loremaster.rulesets.total_war.markets.saved import Markets
from loremaster.rulesets.total_war.markets.sight import markets_as_seen
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.standing import Standing
from loremaster.rulesets.total_war.state import Faction, PublicFaction, State, enlist, index_map
from loremaster.rulesets.total_war.worlds import Hex, World

_NO_ORDERS = Standing()


class View(Position):
    """Shares its parts with the state that it came from, so it must not be changed."""

    factions: Folder[PublicFaction]
    hexes: Folder[Hex]
    treaties: dict[Id, Treaty] = {}
    markets: Markets = Markets()
    council: Council = Council()

    # The rest is empty for the public.
    viewer: Id | None = None
    own: Faction | None = None
    allied_units: dict[Id, dict[Id, Unit]] = {}
    """By ally (tw.treaty.alliance)."""
    works: Works = Works()
    contacts: Contacts = Contacts()
    dispatches: Dispatches = Dispatches()

    def worlds(self) -> list[World]:
        return [world for hex_ in self.hexes.values() for world in hex_.worlds.values()]

    @model_validator(mode="after")
    def _link(self) -> Self:
        index_map(self.factions, self.hexes)
        for ally, units in self.allied_units.items():
            enlist(ally, units)
        if self.own and self.viewer:
            self.own.id = self.viewer
            enlist(self.viewer, self.own.units)
        return self


def view_of(state: State, who: Audience) -> View:
    me = who.faction
    uncharted = _uncharted(state, me)
    hexes = {id_: hex_ for id_, hex_ in sorted(state.hexes.items()) if hex_.worlds}
    for id_ in set(uncharted.values()):
        if seen := {key: w for key, w in hexes[id_].worlds.items() if key not in uncharted}:
            hexes[id_] = Hex.model_construct(worlds=seen)
        else:
            del hexes[id_]
    view = View.model_construct(
        turn=state.turn,
        factions={id_: _public(each, uncharted) for id_, each in sorted(state.factions.items())},
        hexes=hexes,
        treaties=treaties_as_seen(state, me),
        markets=markets_as_seen(state, me),
        council=council_as_seen(state, me),
    )
    if me:
        view.viewer, view.own = me, state.factions[me]
        view.works, view.contacts = (
            works_of(state, me, uncharted),
            contacts_of(state, me, uncharted),
        )
        view.dispatches = dispatches_for(state, me)
        view.allied_units = {
            ally: {
                id_: unit.model_copy(update={"standing": _NO_ORDERS})
                for id_, unit in sorted(state.factions[ally].units.items())
                if unit.world not in uncharted and unit.away_until < state.turn
            }
            for ally in Relations(state.treaties).allies(me)
        }
    return view


def _uncharted(state: State, me: str | None) -> dict[str, str]:
    """The worlds that are hidden from it, with their hexes."""
    return {
        key: id_
        for id_, hex_ in state.hexes.items()
        for key, world in hex_.worlds.items()
        if world.hidden and not (me and on_map(state.factions[me], world))
    }


def _public(faction: Faction, uncharted: Container[str | None]) -> PublicFaction:
    fields = {name: getattr(faction, name) for name in PublicFaction.model_fields}
    return PublicFaction(**fields | ({"capital": None} if faction.capital in uncharted else {}))
