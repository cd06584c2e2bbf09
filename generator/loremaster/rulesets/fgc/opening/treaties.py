"""Alliances and passage as a list of treaties, which is how a GM keeps them."""

from collections.abc import Iterator, Sequence

from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen, Id
from loremaster.core.workbook import Entry
from loremaster.rulesets.fgc.relations import allied
from loremaster.rulesets.fgc.state import State
from loremaster.rulesets.fgc.words import Passage


class Pact(Keyword):
    ALLIANCE = "alliance"
    OFFER = "alliance offered"
    PASSAGE = "passage"
    ATTACK = "passage to attack"
    CLOSED = "no passage"


_GRANTS = {Pact.PASSAGE: Passage.MOVE, Pact.ATTACK: Passage.ATTACK, Pact.CLOSED: Passage.NONE}


class Treaty(Frozen):
    faction: Id
    treaty: Pact
    other: Id


def treaties(state: State) -> Iterator[Treaty]:
    pacts = {passage: pact for pact, passage in _GRANTS.items()}
    for id_, faction in state.factions.items():
        for other in faction.friends:
            if other not in state.factions or not allied(state, id_, other):
                yield Treaty(faction=id_, treaty=Pact.OFFER, other=other)
            elif id_ < other:
                yield Treaty(faction=id_, treaty=Pact.ALLIANCE, other=other)
        for other, passage in faction.passage.items():
            yield Treaty(faction=id_, treaty=pacts[passage], other=other)


def check_treaties(rows: Sequence[Entry]) -> None:
    granted: dict[tuple[str, str], Pact] = {}
    for row in rows:
        host, pact, guest = (row.values.get(name) for name in Treaty.model_fields)
        if not (host and pact and guest):
            continue
        if host == guest:
            row.fault("other", "a treaty needs two different factions.")
        elif pact in _GRANTS and (first := granted.setdefault((host, guest), pact)) != pact:
            row.fault("treaty", f"an earlier row gives the same two “{first}”. Keep one of them.")


def sign_treaties(state: State, rows: Sequence[Entry]) -> None:
    for treaty in (Treaty(**row.values) for row in rows):
        pair = treaty.faction, treaty.other
        if treaty.treaty in _GRANTS:
            state.factions[treaty.faction].passage[treaty.other] = _GRANTS[treaty.treaty]
            continue
        for one, other in (pair, pair[::-1]) if treaty.treaty == Pact.ALLIANCE else (pair,):
            state.factions[one].friends = sorted({*state.factions[one].friends, other})
