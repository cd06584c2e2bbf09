"""Keyed dice. Every roll is an HMAC of a seed and its own key, so no roll can shift another.

The encoding is frozen: `docs/dice.md` specifies it, and campaigns are verified against it.
"""

import hashlib
import hmac
import json
import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from loremaster.core.model import Frozen

SEED_BYTES = 32
# Crockford's base 32 leaves out i, l, o and u, which people misread.
TOKEN_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"


class Key(NamedTuple):
    """What a roll is for. Made of permanent ids and game facts, never of names or positions."""

    purpose: str
    place: str = ""
    round: int = 0
    role: str = ""
    count: int = 0  # type: ignore[assignment]  # hides tuple.count, which nothing uses


class Roll(Frozen):
    purpose: str
    place: str = ""
    round: int = 0
    role: str = ""
    count: int = 0
    sides: int = 6
    faces: tuple[int, ...]
    forced: int | None = None
    """The total that the GM put in place of the faces."""
    reason: str = ""

    @property
    def key(self) -> Key:
        return Key(self.purpose, self.place, self.round, self.role, self.count)

    @property
    def total(self) -> int:
        return sum(self.faces) if self.forced is None else self.forced

    def __str__(self) -> str:
        rolled = str(sum(self.faces))
        if len(self.faces) > 1:
            rolled += f" ({'+'.join(map(str, self.faces))})"
        if self.forced is None:
            return rolled
        return f"{self.forced} (the GM overrode {rolled}: {self.reason})"


class Override(Frozen):
    """Forces the total of every roll that matches. A field left out matches anything."""

    purpose: str
    place: str | None = None
    round: int | None = None
    role: str | None = None
    count: int | None = None
    roll: int
    reason: str = "no reason given"

    @property
    def selector(self) -> tuple[str | int | None, ...]:
        return (self.purpose, self.place, self.round, self.role, self.count)

    def matches(self, key: Key) -> bool:
        return all(want in (None, got) for want, got in zip(self.selector, key, strict=True))


class ReusedKeyError(Exception):
    """A ruleset asked twice for one key. That is a bug: the two results would be the same."""


def commitment(seed: bytes) -> str:
    """What is published when a turn opens, to bind the GM to `seed`."""
    return hashlib.sha256(seed).hexdigest()


def _number(seed: bytes, key: Key, index: int) -> int:
    message = json.dumps([*key, index], separators=(",", ":")).encode("ascii")
    return int.from_bytes(hmac.digest(seed, message, "sha256"), "big")


def faces(seed: bytes, key: Key, dice: int, sides: int) -> tuple[int, ...]:
    return tuple(_number(seed, key, index) % sides + 1 for index in range(dice))


class Dice:
    """The dice of one seed. Every method takes a key's fields, and each key serves once."""

    def __init__(self, seed: bytes, overrides: Sequence[Override] = ()) -> None:
        self._seed = seed
        # The narrowest override wins.
        self._overrides = sorted(overrides, key=lambda override: override.selector.count(None))
        self._used: set[Key] = set()
        self.rolls: list[Roll] = []

    def roll(
        self,
        purpose: str,
        place: str = "",
        round: int = 0,
        role: str = "",
        count: int = 0,
        *,
        dice: int,
        sides: int,
    ) -> Roll:
        key = self._claim(Key(purpose, place, round, role, count))
        override = next((each for each in self._overrides if each.matches(key)), None)
        roll = Roll(
            **key._asdict(),
            sides=sides,
            faces=faces(self._seed, key, dice, sides),
            forced=override.roll if override else None,
            reason=override.reason if override else "",
        )
        self.rolls.append(roll)
        return roll

    def lot(
        self, purpose: str, place: str = "", round: int = 0, role: str = "", count: int = 0
    ) -> int:
        """A large number for breaking a tie: the lowest lot goes first."""
        return _number(self._seed, self._claim(Key(purpose, place, round, role, count)), 0)

    def token(
        self, purpose: str, place: str = "", round: int = 0, role: str = "", count: int = 0
    ) -> str:
        """Eight characters for a new id, which say nothing of how many others there are."""
        number = self.lot(purpose, place, round, role, count)
        return "".join(TOKEN_ALPHABET[(number >> 5 * index) & 31] for index in range(8))

    def stream(self, purpose: str, place: str = "", role: str = "") -> random.Random:
        """A private generator for set-up and bots. Never for resolving: its draws are not keyed."""
        return random.Random(self.lot(purpose, place, role=role))

    def _claim(self, key: Key) -> Key:
        if key in self._used:
            raise ReusedKeyError(key)
        self._used.add(key)
        return key


class Numbered:
    """Dice whose keys are counted off, for rolls that have nothing else to tell them apart."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._made: Counter[tuple[str, str, str]] = Counter()

    def roll(self, purpose: str, place: str, role: str = "", *, dice: int, sides: int) -> Roll:
        return self._dice.roll(*self._next(purpose, place, role), dice=dice, sides=sides)

    def lot(self, purpose: str, place: str, role: str = "") -> int:
        return self._dice.lot(*self._next(purpose, place, role))

    def token(self, purpose: str, place: str, role: str = "") -> str:
        return self._dice.token(*self._next(purpose, place, role))

    def _next(self, purpose: str, place: str, role: str) -> Key:
        self._made[purpose, place, role] += 1
        return Key(purpose, place, 0, role, self._made[purpose, place, role] - 1)
