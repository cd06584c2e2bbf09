"""A unit's figures: HP, damage, attack value, soak, price and upkeep."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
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


class Gauge:
    """`factions` are those whose technology is known. Any other's units count as having none."""

    def __init__(self, rules: Rules, factions: Mapping[str, Faction]) -> None:
        self.rules = rules
        self._factions = factions

    def troop(self, battalion: Battalion) -> TroopType:
        """What it fights as."""
        prize = battalion.prize
        return self._type(
            self.rules.troop_types, prize.type if prize and prize.crewed else battalion.type
        )

    def ship(self, unit: Unit) -> ShipType:
        assert unit.hull
        return self._type(self.rules.ship_types, unit.hull.type)

    def is_a(self, unit: Unit, *kinds: Vessel) -> bool:
        return bool(unit.hull and self.ship(unit).kind in kinds)

    def of_arm(self, unit: Unit, *arms: Arm) -> list[Battalion]:
        return [each for each in unit.battalions if self.troop(each).arm in arms]

    def ground(self, unit: Unit) -> list[Battalion]:
        """The battalions that can take and hold a location."""
        troops = () if unit.hull else unit.battalions
        return [each for each in troops if self.troop(each).arm != Arm.FIGHTER]

    def knows(self, unit: Unit, advance: Advance) -> bool:
        return unit.faction in self._factions and advance in self._factions[unit.faction].advances

    def grade(self, battalion: Battalion) -> Experience:
        """tw.xp.promotion."""
        grades = self.rules.units.experience
        return next((x for x in _LEVELS[::-1] if battalion.stars >= grades[x].stars), _LEVELS[0])

    def mean_level(self, unit: Unit) -> Decimal:
        """Green is 1 and elite is 4."""
        levels = [_LEVELS.index(self.grade(each)) + 1 for each in unit.battalions] or [1]
        return Decimal(sum(levels)) / len(levels)

    def experience(self, unit: Unit) -> Experience:
        """tw.xp.dilution."""
        whole, part = divmod(self.mean_level(unit), 1)
        rounds_up = part > 0 if self.rules.options.xp_rounding == Rounding.UP else part * 4 >= 3
        return _LEVELS[int(whole) + rounds_up - 1]

    def full_hps(self, unit: Unit, some: Part = None) -> list[int]:
        """Of each battalion, unhurt."""
        bonus = self._bonus(unit)
        return [max(1, int(self.troop(b).hp * self._scale(b) * bonus)) for b in _of(unit, some)]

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
        ships = self.rules.ships
        sealed = self.knows(unit, Advance.HULL_SEALANT)
        limit = ships.sealed_crippled_at if sealed else ships.crippled_at
        return bool(unit.hull) and self.hull_hp(unit) <= percent_of(self.ship(unit).hp, limit)

    def guns(self, unit: Unit) -> Decimal:
        """A hull's damage, which is also its attack value."""
        return Decimal(self.ship(unit).damage) / (1 + self.crippled(unit)) if unit.hull else ZERO

    def collars(self, unit: Unit) -> int:
        return self.ship(unit).dropships // (1 + self.crippled(unit)) if unit.hull else 0

    def troops_av(self, unit: Unit, some: Part = None) -> Decimal:
        return self.damage(unit, some) + Decimal(self.hp(unit, some)) / 2

    def av(self, *units: Unit) -> Decimal:
        """tw.unit.attack-value."""
        return total(self.guns(unit) if unit.hull else self.troops_av(unit) for unit in units)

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
        kind = self._type(self.rules.troop_types, battalion.type)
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
        if self.is_a(unit, Vessel.WARSHIP):
            return ships.warship_upkeep * self.ship(unit).cycles
        if self.is_a(unit, Vessel.DROPSHIP):
            rate, table = self.ship(unit).batch // self.ship(unit).cycles, ships.dropship_upkeep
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

    @staticmethod
    def _type(types: Mapping[str, T], name: str) -> T:
        if name not in types:
            raise LoremasterError(
                "A unit has a type that is not in the tables of units and ships. Add it under "
                "“more_types” in campaign.yaml, or correct the unit with `loremaster edit`."
            )
        return types[name]


def _of(unit: Unit, some: Part) -> Sequence[Battalion]:
    return unit.battalions if some is None else some


def makeup(units: Iterable[Unit]) -> str:
    """`3 heavy mech, 1 union`."""
    counts: Counter[str] = Counter()
    for unit in units:
        counts.update([unit.hull.type] if unit.hull else map(_described, unit.battalions))
    return ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items()))


def model_of(battalion: Battalion) -> str:
    """`heavy mech`, or `omni heavy mech`."""
    made = "" if battalion.make == Make.INNER_SPHERE else f"{battalion.make} "
    return made + battalion.type


def _described(battalion: Battalion) -> str:
    prize = battalion.prize
    held = f" {'in' if prize.crewed else 'with'} captured {prize.type}" if prize else ""
    return model_of(battalion) + held
