"""What the ledger counts."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from loremaster.core.ledger import Balances, Ledger
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import BATTALIONS, CREDITS, HONOR, SALVAGE, SHIPS


def size_of(unit: Unit) -> tuple[str, int]:
    return (SHIPS, 1) if unit.hull else (BATTALIONS, len(unit.battalions))


def balances(factions: Iterable[Faction]) -> Balances:
    found: dict[tuple[str, str], Decimal] = defaultdict(Decimal)
    for faction in factions:
        found[faction.id, CREDITS] = faction.credits
        if faction.honor is not None:
            found[faction.id, HONOR] = faction.honor
            found[faction.id, SALVAGE] = faction.salvage
        found[faction.id, BATTALIONS] = found[faction.id, SHIPS] = Decimal(0)
        for resource, size in map(size_of, faction.units.values()):
            found[faction.id, resource] += size
    return found


def open_ledger(factions: Iterable[Faction]) -> Ledger:
    return Ledger(balances(factions), signed=[HONOR])
