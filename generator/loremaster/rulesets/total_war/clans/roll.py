"""Which Clans there are, and how they stand with each other."""

from collections.abc import Iterable
from decimal import Decimal

from loremaster.core.amounts import ZERO
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.clans.saved import Council
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import PublicFaction, State
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.words import HONOR
from loremaster.rulesets.total_war.worlds import World


def khans(game: Game) -> list[str]:
    """The Clans that are still in the war."""
    landed = {world.owner for world in game.worlds.values()}
    return [i for i, own in game.factions.items() if own.is_clan and (i in landed or own.units)]


def known_clans(desk: Desk) -> list[PublicFaction]:
    """The others that have a world."""
    landed = {world.owner for world in desk.worlds.values()} - {desk.me}
    return [each for i, each in sorted(desk.view.factions.items()) if each.is_clan and i in landed]


def is_clan(position: State | View, side: str | None) -> bool:
    return side is not None and side in position.factions and position.factions[side].is_clan


def honor_of(clan: PublicFaction) -> Decimal:
    return clan.honor or ZERO


def bloodnames_of(rules: Rules, clan: PublicFaction) -> int:
    return rules.clans.bloodnames if clan.bloodnames is None else clan.bloodnames


def by_honor(game: Game, clans: Iterable[str], purpose: str) -> list[str]:
    """The highest first, and equals by lot."""
    return sorted(clans, key=lambda i: (-game.has(i, HONOR), game.covert.lot(purpose, i)))


def require_clan(desk: Desk, field: str) -> None:
    if not desk.own.is_clan:
        raise RefusalError("Only a Clan can give this order.", field)


def find_clan(desk: Desk, text: str, field: str) -> PublicFaction:
    clan = desk.faction(text, field)
    if not clan.is_clan:
        raise RefusalError(f"{clan.name} is not a Clan.", field)
    return clan


def owes_batchall(council: Council, attacker: str, defender: str) -> bool:
    """tw.clan.enemy. None is owed to a Clan that is being annihilated."""
    sentence = council.sentences.get(defender)
    return not (
        council.enemies.get(attacker) == defender
        or council.enemies.get(defender) == attacker
        or attacker in council.old_enemies.get(defender, ())
        or (sentence and not sentence.absorber)
    )


def is_closed_to(position: State | View, world: World, faction: str) -> bool:
    """Whether custom keeps it from taking the world by any means. Only Clans are bound."""
    return is_clan(position, faction) and is_sanctuary(position, world, faction)


def is_sanctuary(position: State | View, world: World, attacker: str) -> bool:
    """Whether it is a capital enclave that this Clan may not attack (tw.clan.capital)."""
    owner = position.factions.get(world.owner or "")
    if not (owner and owner.is_clan and owner.capital == world.id and owner.id != attacker):
        return False
    sentence = position.council.sentences.get(owner.id)
    return not (sentence and sentence.absorber in (None, attacker))
