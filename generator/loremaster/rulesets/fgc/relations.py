"""Who is whose friend. Hostility needs one side's word, and friendship needs both."""

from loremaster.rulesets.fgc.state import State
from loremaster.rulesets.fgc.words import Passage


def allied(state: State, a: str, b: str) -> bool:
    return b in state.factions[a].friends and a in state.factions[b].friends


def friendly(state: State, a: str, b: str | None) -> bool:
    """The same faction, or allies."""
    return b is not None and (a == b or allied(state, a, b))


def passage(state: State, host: str, guest: str) -> Passage:
    """What `host` lets `guest` do. By default allies may move, and others are hostile."""
    if host == guest:
        return Passage.ATTACK
    default = Passage.MOVE if allied(state, host, guest) else Passage.NONE
    return state.factions[host].passage.get(guest, default)
