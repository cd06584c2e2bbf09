"""When orders were sent, which decides which of a faction's files counts.

The time is sealed inside as well as being the file's name. Anyone can copy a sealed file under
another name, and must not be able to bring back orders that were revised.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

BY_GM = "# Entered by the GM\n"
_FORMAT = "%Y%m%d-%H%M%S-%f"
_STAMP = r"(?:0-bot-)?\d{8}-\d{6}-\d{6}"


def next_stamp(names: Iterable[str], *, bot: bool = False) -> str:
    """Later than each of these files, even if this clock is slow.

    A bot's sorts before any player's, so that a player whose orders are merged after the bots
    have played is not overruled.
    """
    moment = datetime.now(UTC).replace(tzinfo=None)
    for name in names:
        with suppress(ValueError, OverflowError):  # a file that was named by hand
            earlier = datetime.strptime(name.partition(".")[0], _FORMAT)
            moment = max(moment, earlier + timedelta(microseconds=1))
    return ("0-bot-" if bot else "") + moment.strftime(_FORMAT)


def stamped(text: str, stamp: str, *, by_gm: bool = False) -> str:
    return f"{text}{BY_GM if by_gm else ''}# Sent {stamp}\n"


def sent(text: str, name: str) -> str:
    """The stamp inside, else the one in the name of a file sealed by hand, else nothing."""
    found = re.search(rf"(?m)^# Sent ({_STAMP})\s*\Z", text) or re.match(rf"({_STAMP})\.", name)
    return found[1] if found else ""
