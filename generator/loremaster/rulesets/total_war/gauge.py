"""A unit's figures: HP, damage, attack value, soak, price and upkeep."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import TypeVar

from loremaster.core.amounts import ZERO, cents, percent_of, total
from loremaster.core.errors import LoremasterError
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.rules.book import Rounding, Rules
from loremaster.rulesets.total_war.rules.ships import ShipType
from loremaster.rulesets.total_war.rules.units import TroopType
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Advance, Arm, Experience, Make, Track, Vessel

_TRACKS = {
    Arm.MECH: Track.MECH,
    Arm.LAM: Track.MECH,
    Arm.VEHICLE: Track.VEHICLE,
    Arm.INFANTRY: Track.INFANTRY,
    Arm.ARMOUR: Track.INFANTRY,
    Arm.FIGHTER: Track.FIGHTER,
}
_LEVELS = tuple(Experience)
T = TypeVar("T")
Part = Sequence[Battalion] | None
"""Part of a unit, or with None all of it."""


class _Types(dict[str, T]):
    def __missing__(self, name: str) -> T:
        raise LoremasterError(
            "A unit has a type that is not in the tables of units and ships. Add it under "
            "“more_types” in campaign.yaml, or correct the unit with `loremaster edit`."
        )


class Gauge:
    """`factions` are those whose technology is known. Any other's units count as having none."""

    def __init__(self, rules: Rules, factions: Mapping[str, Faction]) -> None:
        self.rules = rules
        self._factions = factions
        self._troops, self._ships = _Types(rules.troop_types), _Types(rules.ship_types)
        self._stars = [rules.units.experience[level].stars for level in _LEVELS]
        # These are keyed by all that their values depend on, so a change to a unit is no matter.
        self._ranks: dict[int, int] = {}
        self._full_hps: dict[Hashable, int] = {}
        self._attack_values: dict[Hashable, Decimal] = {}

    def troop(self, battalion: Battalion) -> TroopType:
        """What it fights as."""
        prize = battalion.prize
        return self._troops[prize.type if prize and prize.crewed else battalion.type]

    def ship(self, unit: Unit) -> ShipType:
        assert unit.hull
        return self._ships[unit.hull.type]

    def is_a(self, unit: Unit, *kinds: Vessel) -> bool:
        return bool(unit.hull and self.ship(unit).kind in kinds)

    def of_arm(self, unit: Unit, *arms: Arm) -> list[Battalion]:
        return [each for each in unit.battalions if self.troop(each).arm in arms]

    def ground(self, unit: Unit) -> list[Battalion]:
        """The battalions that can take and hold a location."""
        troops, flying = () if unit.hull else unit.battalions, Arm.FIGHTER
        return [each for each in troops if self.troop(each).arm != flying]

    def knows(self, unit: Unit, advance: Advance) -> bool:
        return unit.faction in self._factions and advance in self._factions[unit.faction].advances

    def grade(self, battalion: Battalion) -> Experience:
        """tw.xp.promotion."""
        return _LEVELS[self._rank(battalion)]

    def mean_level(self, unit: Unit) -> Decimal:
        """Green is 1 and elite is 4."""
        levels = [self._rank(each) + 1 for each in unit.battalions] or [1]
        return Decimal(sum(levels)) / len(levels)

    def experience(self, unit: Unit) -> Experience:
        """tw.xp.dilution."""
        count = len(unit.battalions) or 1
        whole, rest = divmod(sum(map(self._rank, unit.battalions)), count)
        rounds_up = rest and (self.rules.options.xp_rounding == Rounding.UP or rest / count >= 0.75)
        return _LEVELS[whole + rounds_up]

    def full_hps(self, unit: Unit, some: Part = None) -> list[int]:
        """Of each battalion, unhurt."""
        level, found = self.experience(unit), []
        for each in _of(unit, some):
            key = (level, each.type, each.make, each.prize and repr(each.prize))
            if key not in self._full_hps:
                hp = self.troop(each).hp * self._scale(each) * self._bonus(unit)
                self._full_hps[key] = max(1, int(hp))
            found.append(self._full_hps[key])
        return found

    def hps(self, unit: Unit, some: Part = None) -> list[int]:
        """A battalion that lives has at least 1, even if its regiment's level has fallen."""
        pairs = zip(self.full_hps(unit, some), _of(unit, some), strict=True)
        return [max(1, full - each.wounds) for full, each in pairs]

    def hp(self, unit: Unit, some: Part = None) -> int:
        """Of its troops. A hull is apart."""
        return sum(self.hps(unit, some))

    def hull_hp(self, unit: Unit) -> int:
        return max(0, self.ship(unit).hp - unit.hull.wounds) if unit.hull else 0

    def damage(self, unit: Unit, some: Part = None) -> Decimal:
        """Of its troops, hurt or not (twr.damaged-units)."""
        each = (
            self.troop(b).damage * self._scale(b) * self._refinement(unit, b)
            for b in _of(unit, some)
        )
        return cents(total(each) * self._bonus(unit))

    def crippled(self, unit: Unit) -> bool:
        """tw.ship.crippled."""
        if not unit.hull:
            return False
        ships = self.rules.ships
        sealed = self.knows(unit, Advance.HULL_SEALANT)
        limit = ships.sealed_crippled_at if sealed else ships.crippled_at
        return self.hull_hp(unit) * 100 <= self.ship(unit).hp * limit

    def guns(self, unit: Unit) -> Decimal:
        """A hull's damage, which is also its attack value."""
        return Decimal(self.ship(unit).damage) / (1 + self.crippled(unit)) if unit.hull else ZERO

    def collars(self, unit: Unit) -> int:
        return self.ship(unit).dropships // (1 + self.crippled(unit)) if unit.hull else 0

    def troops_av(self, unit: Unit, some: Part = None) -> Decimal:
        owner = self._factions.get(unit.faction)
        key = (
            self.experience(unit),
            tuple(owner.tech.items()) if owner else (),
            *[(b.type, b.make, b.wounds, b.prize and repr(b.prize)) for b in _of(unit, some)],
        )
        if (av := self._attack_values.get(key)) is None:
            av = self._attack_values[key] = (
                self.damage(unit, some) + Decimal(self.hp(unit, some)) / 2
            )
        return av

    def av(self, *units: Unit) -> Decimal:
        """tw.unit.attack-value."""
        return total([self.guns(unit) if unit.hull else self.troops_av(unit) for unit in units])

    def soak(self, unit: Unit, some: Part = None) -> int:
        """tw.soak.factor."""
        units = self.rules.units
        spirit = units.experience[self.experience(unit)].soak + units.loyalty_soak[unit.loyalty]
        return sum(self.troop(each).soak + spirit for each in _of(unit, some))

    def has_general(self, unit: Unit, turn: int) -> bool:
        """twr.general-who."""
        mechs = [each for each in self.of_arm(unit, Arm.MECH) if not each.prize]
        return (
            len(mechs) >= self.rules.combat.bonuses.general_mechs and unit.no_general_until < turn
        )

    def battalion_price(self, battalion: Battalion) -> Decimal:
        kind = self._troops[battalion.type]
        return cents(kind.price * self.rules.units.makes[battalion.make])

    def price(self, unit: Unit) -> Decimal:
        """What it would cost new, before any discount. A ship's own troops come with it."""
        return (
            self.ship(unit).price
            if unit.hull
            else total(map(self.battalion_price, unit.battalions))
        )

    def upkeep(self, unit: Unit) -> Decimal:
        """tw.unit.maintenance and tw.ship.maintenance."""
        ships = self.rules.ships
        kind = self.ship(unit) if unit.hull else None
        if kind and kind.kind == Vessel.WARSHIP:
            return ships.warship_upkeep * kind.cycles
        if kind and kind.kind == Vessel.DROPSHIP:
            rate, table = kind.batch // kind.cycles, ships.dropship_upkeep
            return table[max((step for step in table if step <= rate), default=min(table))]
        return Decimal(int(percent_of(self.price(unit), self.rules.units.upkeep)))

    def complement(self, hull: str, owner: Faction | None) -> list[Battalion]:
        """The integral troops that a ship of that type has when whole (tw.ship.integral)."""
        kind, types = self.rules.ship_types[hull], self.rules.ships.integral
        if kind.kind == Vessel.DROPSHIP:
            return []
        clan = bool(owner and owner.is_clan)
        names = [types.fighters] * kind.integral + [types.clan_marines if clan else types.marines]
        times = 2 if owner and Advance.EFFICIENT_HULL in owner.advances else 1
        make = Make.FRONT_LINE if clan else Make.INNER_SPHERE
        return [Battalion(type=name, make=make) for name in names for _ in range(times)]

    def _rank(self, battalion: Battalion) -> int:
        """Its place among the levels of experience."""
        if (stars := battalion.stars) not in self._ranks:
            reached = (rank for rank, least in enumerate(self._stars) if stars >= least)
            self._ranks[stars] = max(reached, default=0)
        return self._ranks[stars]

    def _bonus(self, unit: Unit) -> Decimal:
        return 1 + self.rules.units.experience[self.experience(unit)].bonus / 100

    def _scale(self, battalion: Battalion) -> Decimal:
        units, prize = self.rules.units, battalion.prize
        if prize and prize.crewed:
            return percent_of(units.makes[prize.make], units.captured_strength)
        return units.makes[battalion.make]

    def _refinement(self, unit: Unit, battalion: Battalion) -> Decimal:
        if battalion.make.clan or unit.faction not in self._factions:
            return Decimal(1)
        level = self._factions[unit.faction].level(_TRACKS[self.troop(battalion).arm])
        return 1 + (level - 1) * self.rules.units.damage_per_tech_level / 100


def _of(unit: Unit, some: Part) -> Sequence[Battalion]:
    return unit.battalions if some is None else some


def makeup(units: Iterable[Unit]) -> str:
    """`3 heavy mech, 1 union`."""
    kinds: list[str] = []
    for unit in units:
        kinds += [unit.hull.type] if unit.hull else map(_described, unit.battalions)
    return ", ".join([f"{kinds.count(kind)} {kind}" for kind in sorted(set(kinds))])


def model_of(battalion: Battalion) -> str:
    """`heavy mech`, or `omni heavy mech`."""
    made = "" if battalion.make == Make.INNER_SPHERE else f"{battalion.make} "
    return made + battalion.type


def _described(battalion: Battalion) -> str:
    prize = battalion.prize
    held = f" {'in' if prize.crewed else 'with'} captured {prize.type}" if prize else ""
    return model_of(battalion) + held
