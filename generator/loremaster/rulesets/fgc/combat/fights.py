"""A fight in progress: its sides, their units, and all that has happened in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from loremaster.core.amounts import ZERO
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.saved import Leaving, Record, Tally
from loremaster.rulesets.fgc.combat.volley import Exchange
from loremaster.rulesets.fgc.events.combat import Action, Happening, Note, Raid, Result, Salvage
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Arm, Objective, Operation


@dataclass(kw_only=True, eq=False)
class Member:
    """A unit's part in one fight. A defender can have a part in several at once."""

    unit: Unit
    standing: Standing
    """In force, with no field left empty."""
    name: str
    opening_fp: Decimal
    """Its name and base FP on joining, since the fight may change both."""
    closing_fp: Decimal = ZERO
    """What it had left after its last exchange here, which is all that its enemies saw."""
    lost: Decimal = ZERO
    lost_with_skill: Decimal = ZERO
    """In this fight alone, after damage control."""
    orders: Standing = field(default_factory=Standing)
    route: Sequence[str] = ()
    home: str | None = None
    slipped: bool = False
    """Came by a pirate point, so air defence cannot touch it."""
    on_station: bool = False
    """Its fight is for a space station."""
    prize: bool = False
    """Captured here. It goes where its captors go, and does not fight."""
    veteran_of_fight: bool = False
    """Fought here in an earlier turn."""
    fought: bool = False
    screening: bool = False
    disrupted_in: int = 0
    fired_in: int = 0
    """The last round in which it used a warhead."""
    leaving: Leaving | None = None
    leaves_in: int = 0
    gone: bool = False
    homeward: bool = False
    surrendered: bool = False
    obstacle: str = ""
    """What last kept it from leaving."""
    repaired: Decimal = ZERO


@dataclass(kw_only=True, eq=False)
class Side:
    factions: tuple[str, ...]
    attacking: bool
    members: list[Member]
    commander: str
    standing: Standing
    """For the choices that a side makes as one."""
    record: Record = field(default_factory=Record)
    enemies: list["Side"] = field(default_factory=list)
    result: Result | None = None
    barred: bool = False
    """An interdiction stood in its way as this round began."""
    cornered: bool = False
    beaten: bool = False
    break_attempts: int = 0
    escape_attempts: int = 0
    share: Decimal = Decimal(1)
    """The part of each unit that was bid in a Trial."""

    @property
    def role(self) -> str:
        return "+".join(self.factions)


@dataclass(kw_only=True, eq=False)
class Fight:
    action: Action
    hex: str
    world: World | None
    """None for a fight in space."""
    owner: str | None
    """Of the world, as the fight began."""
    cup: Cup
    missions: list[Mission] = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    tallies: dict[str, Tally] = field(default_factory=dict)
    exchanges: list[Exchange] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    damage: Decimal = ZERO
    ground_battles: int = 0
    idle_turns: int = 0
    resumed: bool = False
    over: bool = False
    conqueror: str | None = None
    raid: Raid | None = None
    salvage: Salvage | None = None
    earned: dict[str, Decimal] = field(default_factory=dict)
    """Salvage and captures by faction, in RP."""
    repairs: dict[str, Decimal] = field(default_factory=dict)
    forced_rounds: int = 0
    """No one may choose to leave before these are fought."""
    prize: str = ""
    honourable: bool = False
    """A Trial in which both sides keep zellbrigen."""
    rolled: bool = False
    """Whether dice have decided any exchange."""
    played: bool | None = None
    """Whether its next exchange is played in MegaMek. None until that is first asked."""
    blockaded: frozenset[str] = frozenset()
    """The factions that a blockade of its hex is aimed at."""

    @property
    def round(self) -> int:
        return self.cup.round

    @property
    def operation(self) -> Operation:
        kinds = {Action.INVASION: Operation.INVASION, Action.RAID: Operation.RAID}
        return kinds.get(self.action, Operation.BATTLE)

    @property
    def in_transit(self) -> bool:
        return self.action in (Action.INTERCEPTION, Action.CLASH)

    @property
    def attackers(self) -> list[Side]:
        return [side for side in self.sides if side.attacking]

    @property
    def defenders(self) -> list[Side]:
        return [side for side in self.sides if not side.attacking]

    @property
    def members(self) -> list[Member]:
        return [member for side in self.sides for member in side.members]

    @property
    def world_id(self) -> str | None:
        return self.world.id if self.world else None

    def enlist(self, members: Iterable[Member]) -> list[Member]:
        """Make ready to join this fight."""
        joining = list(members)
        for member in joining:
            member.on_station = bool(self.world and self.world.station)
        return joining

    def present(self, side: Side) -> list[Member]:
        """Those that can still fight. A unit of no FP never counts (r.fp-table)."""
        return [
            member
            for member in side.members
            if member.unit.fp
            and not (member.gone or member.prize)
            and (member.unit.hex == self.hex or self.in_transit)
        ]

    def withdrawing(self, side: Side) -> list[Member]:
        return [m for m in self.present(side) if m.leaving and m.leaves_in <= self.round]

    def holding(self, side: Side) -> list[Member]:
        """Those that fight this round, even if they must leave in the next."""
        return [m for m in self.present(side) if not m.leaving or m.leaves_in > self.round]

    def ready(self, members: Iterable[Member]) -> list[Member]:
        """Disrupted units return fire, but start nothing (r.withdrawal)."""
        return [member for member in members if member.disrupted_in != self.round]

    def landed(self, members: Iterable[Member]) -> list[Member]:
        return [m for m in troops(members) if self.world and m.unit.world == self.world.id]

    def aboard(self, members: Iterable[Member]) -> list[Member]:
        return [m for m in troops(members) if not self.world or m.unit.world != self.world.id]

    def hides(self, side: Side) -> bool:
        """A raid shows how much of the garrison mustered, and no more."""
        return self.action == Action.RAID and not side.attacking

    def note(self, what: Happening, factions: Iterable[str], **details: Any) -> None:
        who = tuple(sorted(set(factions)))
        after = len(self.exchanges)
        self.notes.append(Note(round=self.round, after=after, what=what, factions=who, **details))


def troops(members: Iterable[Member]) -> list[Member]:
    """Marines cannot fight on a planet, and only they can on a station (fgc.fp.marines)."""
    return [m for m in members if m.unit.arm == (Arm.MARINE if m.on_station else Arm.GROUND)]


def marines(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.unit.arm == Arm.MARINE]


def craft(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.unit.arm.in_space]


def units_of(members: Iterable[Member]) -> list[Unit]:
    return [member.unit for member in members]


def factions_in(members: Iterable[Member]) -> tuple[str, ...]:
    return tuple(sorted({member.unit.faction for member in members}))


def order_out(members: Iterable[Member], why: Leaving, round_: int) -> None:
    """Have units leave in that round. An earlier or a more pressing reason stands."""
    for member in members:
        if not member.leaving or (member.leaving.chosen and not why.chosen):
            member.leaving, member.leaves_in = why, round_
        member.leaves_in = min(member.leaves_in, round_)
        if why.chosen:
            member.leaves_in = max(member.leaves_in, member.disrupted_in + 1)


def missions_for(
    fights: Iterable[Fight], objective: Objective
) -> list[tuple[Fight, Mission, Side]]:
    """Each mission of one kind, with its fight and its side."""
    return [
        (fight, mission, side)
        for fight in fights
        for mission in fight.missions
        if mission.objective == objective
        for side in fight.attackers
        if mission.plan.faction in side.factions
    ]
