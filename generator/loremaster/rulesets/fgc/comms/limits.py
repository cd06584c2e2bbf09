"""What a faction's rating lets it order (fgc.comms.provider)."""

from collections.abc import Iterable

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.comms.network import Map, has_ic, size
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.rules.comms import Provider
from loremaster.rulesets.fgc.state import Faction
from loremaster.rulesets.fgc.words import Facility


def check_in_play(desk: Desk, field: str) -> None:
    if not desk.rules.comms.in_play:
        raise RefusalError("This campaign does not use the communications rules.", field)


def check_serves_others(desk: Desk, field: str) -> None:
    provider = desk.rules.comms.provider(desk.own.comms)
    if not (provider and provider.serves_others):
        raise RefusalError(f"{_rated(desk)}, too low to work for another faction.", field)


def check_diplomacy(desk: Desk, field: str) -> None:
    """The diplomatic effect of an outage, where the GM has ruled one (fgc.comms.black-box)."""
    comms = desk.own.comms
    if comms.realm_outage and comms.silent_until >= desk.turn:
        when = f"turn {comms.silent_until + 1}"
        raise RefusalError(f"Your HPGs are down, and no envoy gets through until {when}.", field)


def builder(desk: Desk, what: str, field: str) -> Provider:
    provider = desk.rules.comms.provider(desk.own.comms)
    if not provider:
        raise RefusalError(f"{_rated(desk)}, and only a provider can build {what}.", field)
    return provider


def room_for(rules: Rules, hexes: Map, provider: Faction, clients: Iterable[str]) -> bool:
    row = rules.comms.provider(provider.comms)
    if not (row and row.serves_others):
        return False
    if row.network is None:
        return True
    own = size(hexes, provider.id)
    return own + sum(size(hexes, client) for client in set(clients)) <= own * row.network


def ic_terms(desk: Desk) -> tuple[int, dict[str, str]]:
    """How many times its usual turns an IC takes this faction, and what the order claims."""
    if not desk.rules.comms.in_play:
        return 1, {}
    provider = builder(desk, "an IC", "with")
    if provider.most_ics is None:
        return provider.build_time, {}
    begun = sum(project.facility == Facility.IC for project in desk.view.projects.values())
    if begun + sum(map(has_ic, desk.holdings)) >= provider.most_ics:
        raise RefusalError(f"{_rated(desk)}, too low to keep up another IC.", "with")
    return provider.build_time, {"next ic": "the one IC that your rating allows"}


def _rated(desk: Desk) -> str:
    return f"Your HPG rating is “{desk.rules.comms.rating(desk.own.comms)}”"
