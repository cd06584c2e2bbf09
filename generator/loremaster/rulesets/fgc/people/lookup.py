"""Finding characters by name."""

from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.people.saved import Character
from loremaster.rulesets.fgc.state import Faction


def character_named(faction: Faction, name: str) -> tuple[str, Character | None]:
    for id_, each in sorted(faction.characters.items()):
        if name == id_ or fold(name) == fold(each.name):
            return id_, each
    return "", None


def own_character(desk: Desk, name: str, field: str) -> tuple[str, Character]:
    id_, found = character_named(desk.own, name)
    if not found:
        hint = did_you_mean(name, (each.name for each in desk.own.characters.values()))
        raise RefusalError(f"You have no character called “{name}”.{hint}", field)
    return id_, found


def require_vip(desk: Desk, rival: str, name: str, field: str) -> None:
    if not rival:
        raise RefusalError("Name the VIP's faction in “against”.", field)
    known = desk.view.vips.get(rival, [])
    if fold(name) not in map(fold, known):
        whose = desk.view.factions[rival].name
        raise RefusalError(f"{whose} has no VIP called “{name}”.{did_you_mean(name, known)}", field)
