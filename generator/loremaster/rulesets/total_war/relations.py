"""Who is at war with whom (twr.hostility)."""

from collections.abc import Mapping

from loremaster.rulesets.total_war.diplomacy.saved import Treaty
from loremaster.rulesets.total_war.words import Pact


class Relations:
    """Follows the treaties that it is given as they change."""

    def __init__(self, treaties: Mapping[str, Treaty]) -> None:
        self._treaties = treaties

    def between(self, a: str | None, b: str | None, *kinds: Pact) -> list[Treaty]:
        """Their treaties of these kinds, or of any."""
        if a == b:
            return []
        return [
            treaty
            for treaty in self._treaties.values()
            if a in treaty.parties and b in treaty.parties
            if not kinds or treaty.kind in kinds
        ]

    def friendly(self, a: str | None, b: str | None) -> bool:
        """The same side, or allies."""
        return bool(a and (a == b or self.between(a, b, Pact.ALLIANCE)))

    def hostile(self, a: str | None, b: str | None) -> bool:
        return a != b and not self.between(a, b, Pact.ALLIANCE, Pact.PEACE)

    def allies(self, faction: str) -> list[str]:
        alliances = (t for t in self._treaties.values() if t.kind == Pact.ALLIANCE)
        return sorted({p for t in alliances if faction in t.parties for p in t.parties} - {faction})
