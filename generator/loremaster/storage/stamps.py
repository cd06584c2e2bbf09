"""When orders were sent, which decides which of a faction's files counts.

The time is sealed inside as well as being the file's name. Anyone can copy a sealed file under
another name, and must not be able to bring back orders that were revised.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from loremaster.core.errors import LoremasterError

BY_GM = "# Entered by the GM\n"
_CLOCK_ERROR = timedelta(days=1)
_FORMAT = "%Y%m%d-%H%M%S-%f"
_STAMP = r"(?:0-bot-)?\d{8}-\d{6}-\d{6}"


def next_stamp(names: Iterable[str], *, bot: bool = False) -> str:
    """Later than each of these files, even if this clock is slow.

    A bot's sorts before any player's, so that a player whose orders are merged after the bots
    have played is not overruled.
    """
    moment = datetime.now(UTC).replace(tzinfo=None)
    latest = moment + _CLOCK_ERROR
    for name in names:
        with suppress(ValueError, OverflowError):  # a file that was named by hand
            earlier = datetime.strptime(name.partition(".")[0], _FORMAT)
            if earlier <= latest:
                moment = max(moment, earlier + timedelta(microseconds=1))
    return ("0-bot-" if bot else "") + moment.strftime(_FORMAT)


def stamped(text: str, stamp: str, *, by_gm: bool = False) -> str:
    return f"{text}{BY_GM if by_gm else ''}# Sent {stamp}\n"


def sent(text: str, name: str) -> str:
    """The stamp that a file is named for, or nothing. Raises if it cannot be believed."""
    inside = re.search(rf"(?m)^# Sent ({_STAMP})\s*\Z", text)
    named = re.match(rf"({_STAMP})\.", name)
    stamp = named[1] if named else ""
    if inside and inside[1] != stamp:
        raise LoremasterError(f"It was sent as {inside[1]}, and has been renamed or copied.")
    if stamp > (datetime.now(UTC) + _CLOCK_ERROR).strftime(_FORMAT):
        raise LoremasterError("It is dated in the future. Check your computer's clock.")
    return stamp


def days_late(name: str, deadline: datetime) -> int | None:
    """In days begun, by a player's file's own stamp. None for a bot's, or one named by hand."""
    try:
        moment = datetime.strptime(name.partition(".")[0], _FORMAT).replace(tzinfo=UTC)
    except ValueError:
        return None
    return max(0, -((deadline - moment) // timedelta(days=1)))
