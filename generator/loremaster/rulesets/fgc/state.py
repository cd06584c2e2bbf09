"""The true state of a war. What anyone else may know of it is chosen in `view`."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from loremaster.core import model
from loremaster.core.amounts import ZERO, Number, Stock
from loremaster.core.model import Derived, Folder, Frozen, Id, Model, Name, Position
from loremaster.core.names import did_you_mean
from loremaster.core.plans import Carried
from loremaster.rulesets.fgc.combat.saved import SavedInvasion
from loremaster.rulesets.fgc.comms.saved import Comms, HpgStatus, Networks, Outage
from loremaster.rulesets.fgc.intelligence.saved import Log
from loremaster.rulesets.fgc.mercenaries.saved import Commission
from loremaster.rulesets.fgc.navy.saved import Disruption, Survey, Wreck
from loremaster.rulesets.fgc.people.saved import Character
from loremaster.rulesets.fgc.places import HexId
from loremaster.rulesets.fgc.projects import Blueprint, Build, Project, StationSite
from loremaster.rulesets.fgc.special.saved import Recruits, Team
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.words import (
    Arm,
    Facility,
    Mobility,
    Passage,
    Skill,
    Stealth,
    Tech,
    WorldClass,
)


class Improvement(Model):
    kind: Facility
    tech: Tech | None = None
    """What a captured plant is tooled for, where that is not its owner's technology."""
    spent: bool = False
    """A captured plant that has had its one turn of use, and waits for retooling."""
    offline_until: int = 0
    """The last turn in which it does not work."""
    guest: Id | None = None
    """Who gets its output, if not the world's owner (fgc.econ.guest)."""
    share: Annotated[Number, Field(gt=0, le=1)] = Decimal(1)
    """Less than 1 for a small yardship's yard."""
    afloat: bool = False
    """It was unpacked from a yardship."""
    fixed: bool = False
    """It can never be packed: a station's own PF."""
    moved: bool = False
    """It was built somewhere else, so it earns a station no PF."""


class World(Model):
    id: Derived = ""
    hex: Derived = ""
    name: Name
    status: WorldClass = WorldClass.MEMBER
    owner: Id | None = None
    x: float = 0
    y: float = 0
    improvements: list[Improvement] = []
    hidden: bool = False
    """Known only to its owner (fgc.admin.map)."""
    hpg: HpgStatus = HpgStatus.WORKING
    outage: Outage | None = None
    """The worst that reaches it, which interdicts its hex. Worked out as each turn closes."""
    upgrade_from: int = 0
    """The first turn in which a world that was newly found, or ruined, can be upgraded."""
    station: bool = False
    """A space station: a control world that only marines can fight on."""
    rebels: Stock = ZERO
    """FP in revolt (fgc.sf.revolt)."""

    def operator(self, improvement: Improvement) -> str | None:
        """Who gets the output of one of its improvements (fgc.econ.guest)."""
        return improvement.guest or self.owner


class Hex(Model):
    """Only hexes that hold a world are stored."""

    id: Derived = ""
    worlds: dict[Id, World] = {}
    contested: bool = False
    terrorized_until: int = 0
    """The last turn in which it earns nothing."""
    blockaded_by: list[Id] = []
    """Those whose units are on station here (fgc.order.blockade)."""
    biohazard: bool = False
    station_pf_claimed: bool = False

    @property
    def owners(self) -> list[str]:
        """Those who openly hold a world here."""
        return sorted({w.owner for w in self.worlds.values() if w.owner and not w.hidden})


class Hull(Model):
    """A ship within a unit. The rest of the unit's FP is its escorts."""

    name: Name
    design: str = ""
    fp: Stock
    collars: int = 0
    damage: Stock = ZERO
    """FP that the ship has lost, and that repairs can give back."""
    yard: Annotated[Number, Field(ge=0, le=1)] = ZERO
    """The share of a shipyard that a yardship carries."""

    @property
    def full_fp(self) -> Decimal:
        return self.fp + self.damage


class Unit(Model):
    id: Derived = ""
    faction: Derived = ""
    name: Name
    formation: str = ""
    """The larger body that it belongs to, which orders can name."""
    type: str = ""
    """What it is made of, for people to read."""
    arm: Arm = Arm.GROUND
    mobility: Mobility = Mobility.TRANSPORTED
    skill: Skill = Skill.REGULAR
    tech: Tech = Tech.INNER_SPHERE
    fp: Stock
    """Current FP, before skill (r.which-fp)."""
    full_fp: Stock = ZERO
    """FP at full strength. Never less than `fp`."""
    hulls: list[Hull] = []
    shuttles: int = 0
    """Assault shuttles, which can board a ship (fgc.combat.boarding)."""
    hex: HexId
    world: Id | None = None
    """The world that it stands on or guards. None in open space or in orbit."""
    engaged: Id | None = None
    """The world whose unfinished invasion it is fighting in."""
    blockading: HexId | None = None
    """The hex that it keeps closed, until it leaves or is told to stop."""
    operations: list[int] = []
    """The turn of each recent operation that counts toward training."""
    standing: Standing = Standing()
    stealth: Stealth = Stealth.NONE
    warheads: Annotated[int, Field(ge=0)] = 0
    hired: bool = False
    """Mercenaries whom the faction pays each turn (fgc.merc.npc)."""
    bays: Stock = ZERO
    """The FP of troops that a mercenary command's ship can carry (fgc.merc.movement)."""
    upkeep_weight: Annotated[Number, Field(ge=0)] | None = None
    """In place of the one worked out from its type (fgc.merc.upkeep)."""
    unpacked_at: Id | None = None
    """The world where this yardship's yard is at work."""
    recovering: bool = False
    """A wreck that is not back to full strength (fgc.naval.recovery-stages)."""
    team: Team | None = None
    cargo: Improvement | None = None
    """The improvement that this unit is, packed (fgc.move.infrastructure)."""
    guerrilla: bool = False
    away_until: int = 0
    """The last turn of its voyage between the maps. Its hex is where it will arrive."""

    @property
    def hulk(self) -> bool:
        """A recovered ship that can move, and cannot fight."""
        return self.recovering and any(hull.damage for hull in self.hulls)

    @property
    def unseen(self) -> bool:
        """No spy or scout counts it among the forces in its hex."""
        return bool(self.team or self.guerrilla or self.away_until)

    @property
    def in_line(self) -> bool:
        """An ordinary unit, which guards its post and can be sent to war."""
        return not (self.unseen or self.cargo or self.hulk)

    def model_post_init(self, _: Any) -> None:
        if self.full_fp < self.fp:
            self.full_fp = self.fp


class Sighting(Model):
    """What a faction saw of another's forces. It stays as seen, however stale."""

    turn: int
    hex: HexId
    world: Id | None = None
    faction: Id
    fp: Stock
    """With skill."""
    how: str
    """Such as `in battle` or `passing through`."""
    units: list[str] = []


class Breakthrough(Model):
    turn: int
    text: str


class PublicFaction(model.Faction):
    id: Derived = ""
    capital: Id | None = None
    tech: Tech = Tech.INNER_SPHERE
    mercenary: bool = False
    """A command that a player runs, which holds no worlds."""
    unlisted: bool = False
    """A command that the MRBC has struck off."""


class Faction(PublicFaction):
    rp: Stock = ZERO
    debt: Stock = ZERO
    """Loot that the bank could not cover, taken from the next income (r.resource-raid)."""
    permanent_mp: Stock = ZERO
    units: dict[Id, Unit] = {}
    builds: dict[Id, Build] = {}
    no_income_until: dict[HexId, int] = {}
    """Hexes near a lost capital, with the last turn in which they pay it nothing."""
    friends: list[Id] = []
    """Those it has offered an alliance. Two factions are allies if each names the other."""
    passage: dict[Id, Passage] = {}
    """What it grants each guest, where that is not the default."""
    standing: Standing = Standing()
    hex_standing: dict[HexId, Standing] = {}
    circuits: list[list[HexId]] = []
    """The hexes of each command circuit that it ran last turn."""
    carried: dict[Id, Carried] = {}
    sightings: list[Sighting] = []
    comms: Comms = Comms()
    breakthroughs: list[Breakthrough] = []
    prisoners: dict[Id, Stock] = {}
    """The crews that it holds, by their faction, as their ransom in RP (fgc.combat.surrender)."""
    stripped_until: dict[HexId, int] = {}
    """Hexes that sent unplanned reinforcements, with the last turn in which they pay nothing."""
    frozen_rp: dict[HexId, Stock] = {}
    """RP that a blockade holds back."""
    disruptions: list[Disruption] = []
    surveys: list[Survey] = []
    station_sites: list[StationSite] = []
    recruits: list[Recruits] = []
    warheads: dict[Id, Annotated[int, Field(ge=0)]] = {}
    """Its stockpiles, by world."""
    designs: list[Blueprint] = []
    """Those that it can use, beyond what everyone has."""
    plans: list[Blueprint] = []
    """Those that it was given or stole, and has not finished developing."""
    characters: dict[Id, Character] = {}
    contract: Commission | None = None
    """For a mercenary command."""


class Outdated(Frozen):
    """A world as the public map shows it, while disinformation delays the news."""

    owner: Id
    status: WorldClass
    improvements: tuple[Improvement, ...]


class State(Position):
    factions: Folder[Faction]
    hexes: Folder[Hex]
    projects: dict[Id, Project] = {}
    """Work on worlds. It passes with the world, so it belongs to no faction."""
    invasions: dict[Id, SavedInvasion] = {}
    """Those that spilled over, by world."""
    comms: Networks = Networks()
    logbook: list[Log] = []
    """What units did in the last few turns, the latest first (fgc.intel.formation)."""
    wrecks: dict[Id, Wreck] = {}
    outdated: dict[Id, Outdated] = {}
    """By world, for one turn (fgc.admin.map)."""
    forged_plans: dict[Id, list[str]] = {}
    """By faction, the plans that false intelligence gave it."""

    def units(self) -> Iterator[Unit]:
        return (unit for faction in self.factions.values() for unit in faction.units.values())

    def in_the_war(self, faction: str) -> bool:
        """Whether it still has a unit or a world."""
        worlds = (world for hex_ in self.hexes.values() for world in hex_.worlds.values())
        return bool(self.factions[faction].units) or any(w.owner == faction for w in worlds)

    @model_validator(mode="after")
    def _link(self) -> Self:
        worlds = link(self.factions, self.hexes)
        for faction in self.factions.values():
            link_units(faction)
            for unit in faction.units.values():
                if unit.world and (unit.world not in worlds or worlds[unit.world].hex != unit.hex):
                    raise ValueError(f"A unit stands on “{unit.world}”, which is not in its hex.")
            if faction.contract and not faction.mercenary:
                raise ValueError("Only a faction with “mercenary: true” can have a contract.")
        return self


def link(factions: Mapping[str, PublicFaction], hexes: Mapping[str, Hex]) -> dict[str, World]:
    """Fill in the derived fields, check the map's references, and return the worlds by id."""
    worlds: dict[str, World] = {}
    for hex_id, hex_ in hexes.items():
        if not (hex_id.isdigit() and len(hex_id) in (4, 6)):
            raise ValueError(f"“{hex_id}” is not a hex: it should be a column and a row, as 3629.")
        hex_.id = hex_id
        for world_id, world in hex_.worlds.items():
            if world_id in worlds:
                raise ValueError(f"“{world_id}” is in both {worlds[world_id].hex} and {hex_id}.")
            if world.owner and world.owner not in factions:
                raise ValueError(
                    f"The owner of “{world_id}” in hex {hex_id} is “{world.owner}”, "
                    f"which is no faction's id.{did_you_mean(world.owner, factions)}"
                )
            world.id, world.hex = world_id, hex_id
            worlds[world_id] = world
    for faction_id, faction in factions.items():
        faction.id = faction_id
        if faction.capital and faction.capital not in worlds:
            raise ValueError(f"The capital of {faction_id}, “{faction.capital}”, is no world's id.")
    return worlds


def link_units(faction: Faction) -> None:
    for unit_id, unit in faction.units.items():
        unit.id, unit.faction = unit_id, faction.id
