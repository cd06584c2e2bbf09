"""Reading the result of a game of MegaMek, as the GM types or pastes it."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import read_number
from loremaster.core.names import counted, did_you_mean, fold, listing, slug
from loremaster.core.questions import ATTACHMENT

DICE = "dice"
LONGEST_ANSWER = 10_000
"""Without its report."""
MOST_PLAYERS = 200

_NUMBER = r"\d[\d,.]{0,14}"
_BATTLE_VALUE = re.compile(
    rf"(?P<player>[^:\n]{{1,120}}): *(?P<left>{_NUMBER}) *(?:/ *(?P<of>{_NUMBER}) *)?BV remaining"
    rf"(?: *\((?:[^()\n]{{0,40}}?(?P<initial>{_NUMBER}) initially|[^()\n]{{0,40}})\))?"
    rf"(?:,? *(?P<fled>{_NUMBER}) BV fled)?",
    re.IGNORECASE,
)
_LOSS = re.compile(r"(.{1,120}?):? +(?:loses +|lost +)?([\d.,]{1,15}) *(%|fp)", re.IGNORECASE)
_WORDED = re.compile(r"(winner|sunk|warheads):? +(.+)", re.IGNORECASE)


class Player(NamedTuple):
    """A side, and the names that it answers to."""

    role: str
    names: tuple[str, ...]
    fp: Decimal
    whole_fp: Decimal
    """All that it has in the operation."""
    warheads: int = 0


@dataclass
class GameResult:
    lost: dict[str, Decimal] = field(default_factory=dict)
    """By role, the share of its FP."""
    winner: str | None = None
    sunk: list[str] = field(default_factory=list)
    warheads: dict[str, int] = field(default_factory=dict)
    whole_operation: bool = False


def read_result(text: str, sides: Sequence[Player], ships: Sequence[str]) -> GameResult | None:
    """None for dice. Raises `ValueError` with words for the GM."""
    if fold(text[:LONGEST_ANSWER]) == DICE:
        return None
    typed, _, pasted = text.partition(ATTACHMENT)
    if not pasted and "bv remaining" in text.lower():
        typed, pasted = "", text
    if len(typed) > LONGEST_ANSWER:
        raise ValueError(f"The limit is {LONGEST_ANSWER:,} characters. Give a report with --file.")
    reader = _Reader(sides, ships)
    statements = [each.strip() for each in re.split(r"[;\n]|,(?!\d)", typed) if each.strip()]
    reader.result.whole_operation = "operation" in map(fold, statements)
    for statement in statements:
        reader.read(statement)
    if pasted:
        reader.read_report(pasted)
    if missing := [side.names[0] for side in sides if side.role not in reader.result.lost]:
        raise ValueError(f"Give the losses of {listing(missing)}, as in “{missing[0]} 25%”.")
    return reader.result


class _Reader:
    def __init__(self, sides: Sequence[Player], ships: Sequence[str]) -> None:
        self.result = GameResult()
        self._sides, self._ships = sides, ships
        self._players: dict[str, Player] = {}

    def read(self, statement: str) -> None:
        result = self.result
        if "=" in statement:
            player, _, faction = statement.rpartition("=")
            self._players[fold(player)] = self._side(faction)
        elif worded := _WORDED.fullmatch(statement):
            self._read_word(worded[1].lower(), worded[2])
        elif loss := _LOSS.fullmatch(statement):
            side, amount = self._side(loss[1]), _number(loss[2])
            if side.role in result.lost:
                raise ValueError(f"Give the losses of {side.names[0]} once, for its whole side.")
            fp = side.whole_fp if result.whole_operation else side.fp
            most = 100 if loss[3] == "%" else fp
            if amount > most:
                raise ValueError(
                    f"{side.names[0]} cannot lose more than its {show(fp)} FP, or 100%."
                )
            result.lost[side.role] = amount / most if most else ZERO
        elif fold(statement) != "operation":
            raise ValueError(
                f"“{statement[:60]}” is not understood. Write losses as “FACTION 25%” or "
                "“FACTION 4.5 FP”, and add any of “winner FACTION”, “sunk SHIP”, "
                "“warheads FACTION 1”, “operation” and “PLAYER = FACTION”."
            )

    def _read_word(self, word: str, rest: str) -> None:
        if word == "winner":
            self.result.winner = self._side(rest).role
        elif word == "sunk":
            if fold(rest) not in map(fold, self._ships):
                raise ValueError(
                    f"No ship “{rest[:60]}” is in it.{did_you_mean(rest, self._ships)}"
                )
            self.result.sunk.append(fold(rest))
        elif fired := re.fullmatch(r"(.+) (\d{1,3})", rest):
            side, count = self._side(fired[1]), int(fired[2])
            if count > side.warheads:
                has = counted(side.warheads, "warhead")
                raise ValueError(f"{side.names[0]} has {has} there, and cannot fire {count}.")
            self.result.warheads[side.role] = count
        else:
            raise ValueError("Write “warheads FACTION 1”, with the number that it fired.")

    def read_report(self, report: str) -> None:
        """Each player's last line counts. Losses that the GM typed outrank the report's."""
        last = {}
        for line in _lines_of(report):
            last[line["player"]] = line
            if len(last) > MOST_PLAYERS:
                raise ValueError(f"The report names over {MOST_PLAYERS} players, the limit.")
        if not last:
            raise ValueError("The report has no line like “Red Lance: 8100 BV remaining (from…”.")
        kept: Counter[str] = Counter()
        initial: Counter[str] = Counter()
        for player, line in last.items():
            if start := _whole(line["of"] or line["initial"]):
                role = self._side_of(player).role
                initial[role] += start
                kept[role] += _whole(line["left"]) + _whole(line["fled"])
        for role, start in initial.items():
            self.result.lost.setdefault(role, max(ZERO, 1 - Decimal(kept[role]) / start))

    def _side_of(self, player: str) -> Player:
        words = f" {slug(player).replace('-', ' ')} "
        named = [
            side
            for side in self._sides
            if any(f" {slug(name).replace('-', ' ')} " in words for name in side.names)
        ]
        if side := self._players.get(fold(player)) or (named[0] if len(named) == 1 else None):
            return side
        example = self._sides[0].names[0]
        raise ValueError(f"Whose player is “{player}”? Add “{player} = {example}” or the like.")

    def _side(self, text: str) -> Player:
        for side in self._sides:
            if fold(text) in map(fold, side.names):
                return side
        known = listing([side.names[0] for side in self._sides], "or")
        raise ValueError(f"“{text.strip()[:60]}” is not in this fight. Name {known}.")


def _lines_of(report: str) -> Iterator[re.Match[str]]:
    """Those that give a player's battle value. The report may be HTML."""
    plain = re.sub(r"<[^<>]{0,300}>", "", re.sub(r"(?i)<br ?/?>", "\n", report))
    # Python refuses to read a very long number, even in a character reference.
    for line in html.unescape(re.sub(r"&#\d{9,}", "", plain)).splitlines():
        if ":" in line and (found := _BATTLE_VALUE.match(" ".join(line.split()))):
            yield found


def _number(text: str) -> Decimal:
    try:
        return Decimal(str(read_number(text)))
    except ValueError as error:
        raise ValueError(f"“{text}” {error}.") from None


def _whole(text: str | None) -> int:
    """Battle values are whole, so any mark in one parts its thousands."""
    return int(re.sub(r"\D", "", text or "0"))
