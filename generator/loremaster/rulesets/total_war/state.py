"""The true state of a war. Each chapter's own part is in its `saved.py`."""

from collections.abc import Iterator, Mapping
from typing import Self

from pydantic import BaseModel, model_validator

from loremaster.core import model
from loremaster.core.amounts import ZERO, Amount, Stock
from loremaster.core.model import Derived, Folder, Id, Model, Name, Position
from loremaster.core.names import did_you_mean
from loremaster.core.plans import Carried
from loremaster.rulesets.total_war.clans.saved import Council, Heritage
from loremaster.rulesets.total_war.covert.saved import Agency, Underworld
from loremaster.rulesets.total_war.diplomacy.saved import Chancery, Deal, Treaty
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.industry.saved import Works
from loremaster.rulesets.total_war.markets.saved import Markets
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.standing import Standing
from loremaster.rulesets.total_war.words import (
    REBELS,
    Advance,
    FactionRef,
    Power,
    Spot,
    Track,
    WorldId,
    WorldRef,
)
from loremaster.rulesets.total_war.worlds import Hex, World


class Leader(Model):
    name: Name
    world: WorldId
    unit: Id | None = None
    """The unit that they travel and fight with."""


class Sighting(Model):
    turn: int
    world: Id
    at: Spot
    faction: str
    units: list[str] = []
    """The names of those that could be told apart."""
    what: str = ""
    """Such as `3 heavy mech, 1 union`."""
    strength: Amount
    """Their attack value."""


class PublicFaction(model.Faction):
    id: Derived = ""
    kind: Power = Power.PERIPHERY
    capital: Id | None = None
    """Its home world."""
    honor: Amount | None = None
    """For a Clan."""
    bloodnames: Some | None = None
    """For a Clan, if it is not the number that every Clan starts with."""
    merchant: bool = False
    """Whether it is the Clan that may trade with outsiders (twr.clan-trade)."""
    blackout: bool = False
    """Whether ComStar has cut it off."""
    mourning_until: int = 0
    """The last turn in which it attacks at a penalty for a dead leader."""

    @property
    def is_clan(self) -> bool:
        return self.kind == Power.CLAN


class Faction(PublicFaction):
    credits: Stock = ZERO
    salvage: Stock = ZERO
    tech: dict[Track, int] = {}
    """Its level in each track, where that is above 1."""
    advances: list[Advance] = []
    leader: Leader | None = None
    units: dict[Id, Unit] = {}
    charted: list[Id] = []
    """The hidden worlds of others that it has found."""
    standing: Standing = Standing()
    world_standing: dict[WorldId, Standing] = {}
    carried: dict[Id, Carried] = {}
    sightings: list[Sighting] = []
    chancery: Chancery = Chancery()
    agency: Agency = Agency()
    heritage: Heritage = Heritage()

    def level(self, track: Track) -> int:
        return self.tech.get(track, 1)


class Engagement(Model):
    """A fight on a world, or at one spot in space, that has not ended."""

    world: WorldId
    at: Spot | None = None
    """None for the whole surface."""
    strength: dict[str, Amount] = {}
    """By side, the greatest attack value that it has had there."""


class State(Position):
    factions: Folder[Faction]
    hexes: Folder[Hex]
    rebels: dict[Id, Unit] = {}
    engagements: dict[Id, Engagement] = {}
    treaties: dict[Id, Treaty] = {}
    deals: dict[Id, Deal] = {}
    works: Works = Works()
    markets: Markets = Markets()
    underworld: Underworld = Underworld()
    council: Council = Council()

    def units(self) -> Iterator[Unit]:
        for faction in self.factions.values():
            yield from faction.units.values()
        yield from self.rebels.values()

    @model_validator(mode="after")
    def _link(self) -> Self:
        worlds = index_map(self.factions, self.hexes)
        for id_, faction in self.factions.items():
            enlist(id_, faction.units)
            if faction.is_clan and faction.honor is None:
                raise ValueError(f"{faction.name} is a Clan, so it needs “honor”.")
        enlist(REBELS, self.rebels)
        parts = [vars(each) | {"units": None, "sightings": None} for each in self.factions.values()]
        rest = vars(self) | {"factions": parts, "hexes": [unit.world for unit in self.units()]}
        for ref in references(rest):
            known = worlds if isinstance(ref, WorldRef) else self.factions
            if ref not in known:
                what = "world" if isinstance(ref, WorldRef) else "faction"
                raise ValueError(f"“{ref}” is no {what}'s id.{did_you_mean(ref, known)}")
        return self


def references(value: object) -> Iterator[str]:
    if isinstance(value, WorldRef | FactionRef):
        yield value
    elif isinstance(value, BaseModel):
        yield from references(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from references([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            if each:
                yield from references(each)


def enlist(faction: str, units: Mapping[str, Unit]) -> None:
    for id_, unit in units.items():
        unit.id, unit.faction = id_, faction


def index_map(factions: Mapping[str, PublicFaction], hexes: Mapping[str, Hex]) -> dict[str, World]:
    """Fill in the derived fields, check what the map refers to, and return its worlds by id."""
    worlds: dict[str, World] = {}
    for hex_id, hex_ in hexes.items():
        if not hex_id.isdigit() or len(hex_id) % 2:
            raise ValueError(
                f"“{hex_id}” is not a hex: it should be a column and a row, as 500500."
            )
        for id_, world in hex_.worlds.items():
            if worlds.setdefault(id_, world) is not world:
                raise ValueError(f"Two hexes have a world with the id “{id_}”.")
            world.id, world.hex = id_, hex_id
    for world in worlds.values():
        for holder in filter(None, (world.owner, *world.held.values())):
            if holder not in factions:
                hint = did_you_mean(holder, factions)
                raise ValueError(f"“{holder}”, on {world.name}, is no faction's id.{hint}")
        for link in world.links:
            if link not in worlds or worlds[link].hidden:
                hint = did_you_mean(link, (id_ for id_, each in worlds.items() if not each.hidden))
                raise ValueError(f"{world.name} links to “{link}”, which is not on the map.{hint}")
    for id_, faction in factions.items():
        faction.id = id_
        if faction.capital and faction.capital not in worlds:
            raise ValueError(f"The capital of {faction.name} is no world's id.")
    return worlds
