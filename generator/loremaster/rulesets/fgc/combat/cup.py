"""The dice of one fight."""

from collections import Counter

from loremaster.core.dice import Dice, Roll


class Cup:
    """Keys each roll by the fight's place and round, and counts repeats within the round."""

    def __init__(self, open_dice: Dice, covert: Dice, place: str) -> None:
        self.place = place
        self.round = 0
        self.masks: dict[str, str] = {}
        """Whom each disguised faction passes for."""
        self._open = open_dice
        self._covert = covert
        self._rolled: Counter[tuple[str, int, str]] = Counter()
        self._lots: dict[tuple[str, int, str], int] = {}

    def roll(self, purpose: str, role: str = "", dice: int = 2) -> Roll:
        """In public, so `role` names factions, as the public knows them, and never units."""
        role = self.shown(role)
        count = self._rolled[purpose, self.round, role]
        self._rolled[purpose, self.round, role] += 1
        return self._open.roll(purpose, self.place, self.round, role, count, dice=dice, sides=6)

    def shown(self, role: str) -> str:
        return "+".join(self.masks.get(faction, faction) for faction in role.split("+"))

    def lot(self, purpose: str, role: str) -> int:
        """A covert tie-breaker, which stays the same for the round."""
        key = (purpose, self.round, role)
        if key not in self._lots:
            self._lots[key] = self._covert.lot(purpose, self.place, self.round, role)
        return self._lots[key]
