"""Who is whose friend. Hostility needs one side's word, and friendship needs both."""

from loremaster.rulesets.fgc.state import State, World
from loremaster.rulesets.fgc.words import Passage


def allied(state: State, a: str, b: str) -> bool:
    """A mercenary command is its employer's ally for as long as the contract runs."""
    pact = b in state.factions[a].friends and a in state.factions[b].friends
    return pact or employer(state, a) == b or employer(state, b) == a


def employer(state: State, command: str) -> str | None:
    contract = state.factions[command].contract
    return contract.employer if contract else None


def end_contract(state: State, command: str) -> None:
    """Passage ends with it, as with an alliance, unless the two have one of those as well."""
    if realm := employer(state, command):
        state.factions[command].contract = None
        if realm in state.factions and not allied(state, command, realm):
            state.factions[realm].passage.pop(command, None)
            state.factions[command].passage.pop(realm, None)


def friendly(state: State, a: str, b: str | None) -> bool:
    """The same faction, or allies."""
    return b is not None and (a == b or allied(state, a, b))


def passage(state: State, host: str, guest: str) -> Passage:
    """What `host` lets `guest` do. By default allies may move, and others are hostile."""
    if host == guest:
        return Passage.ATTACK
    default = Passage.MOVE if allied(state, host, guest) else Passage.NONE
    if employer(state, guest) == host:
        default = Passage.ATTACK
    return state.factions[host].passage.get(guest, default)


def welcome_on(state: State, faction: str, world: World) -> bool:
    """Its own world, or one where it may be a guest. Mercenaries may use an unowned one."""
    if any(each.guest == faction for each in world.improvements):
        return True
    if world.owner is None:
        return state.factions[faction].mercenary
    return passage(state, world.owner, faction) != Passage.NONE
