"""Finding the factory that an order names, and the room in it."""

from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.plant import Factory, Plant
from loremaster.rulesets.total_war.orders.base import Quota
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World


def find_factory(world: World, text: str | None, field: str) -> tuple[str, Factory]:
    """By id or kind. It need not be named if it is the only one."""
    if not world.factories:
        raise RefusalError(f"{world.name} has no factory.", field)
    every, typed = sorted(world.factories.items()), fold(text or "")
    found = [(id_, each) for id_, each in every if fold(id_) == typed] or [
        (id_, each) for id_, each in every if not text or read_plant(text) == each.kind
    ]
    if len(found) != 1:
        ids = listing([f"“{id_}”" for id_, _ in found or every], "or")
        raise RefusalError(f"Say which factory on {world.name} with “factory”: {ids}.", field)
    return found[0]


def read_plant(text: str) -> Plant | None:
    endings = ("", "factory", "yard", "shipyard")
    return next((kind for kind in Plant if fold(text) in (kind + end for end in endings)), None)


def held_factories(desk: Desk, text: str, field: str) -> World:
    """The world, if the faction can use its factories."""
    world = desk.world(text, field)
    if not world.factories:
        raise RefusalError(f"{world.name} has no factory.", field)
    if world.holder(Spot.FACTORY) != desk.me:
        raise RefusalError(f"You do not hold the factories on {world.name}.", field)
    return world


def room(rules: Rules, factory: Factory) -> int:
    """For new lines, which are ready no sooner than an upgrade is."""
    size = rules.industry.next_class(factory.size) if factory.upgrade_ready else None
    return max(0, (size or factory.size) - len(factory.lines))


def room_quota(rules: Rules, world: World, kind: Plant, count: int) -> Quota:
    free = sum(room(rules, each) for each in world.factories.values() if each.kind == kind)
    return Quota(f"room {world.id} {kind}", count, free, f"places for {kind} lines on {world.name}")


def has_yard(world: World, faction: str, turn: int) -> bool:
    working = (each for each in world.factories.values() if each.ready <= turn)
    return world.holder(Spot.FACTORY) == faction and any(each.kind.is_yard for each in working)


def claim_factory(world: World, id_: str) -> dict[str, str]:
    return {f"factory {world.id} {id_}": f"the {world.factories[id_].kind.noun} on {world.name}"}
