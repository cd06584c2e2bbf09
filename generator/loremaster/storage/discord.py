"""Posting to a Discord webhook. Its address is a secret, so no message repeats it."""

import os
import re
import time
from collections.abc import Sequence
from typing import Any

WEBHOOK_VARIABLE = "LOREMASTER_DISCORD_WEBHOOK"
# Discord's own limits on one message.
MOST_CHARACTERS = 2000
MOST_MENTIONS = 100
_SECONDS = 10
_LONGEST_WAIT = 5.0


def is_set_up() -> bool:
    return bool(os.environ.get(WEBHOOK_VARIABLE, "").strip())


def escape(text: str) -> str:
    """Text that shows as written: no formatting, no link and no mention."""
    plain = re.sub(r"([\\*_~`|>#<\[\]():-])", r"\\\1", " ".join(text.split()))
    return plain.replace("@", "@\u200b")


def post(lines: Sequence[str], users: Sequence[str] = ()) -> bool:
    """Send the lines, in as many messages as they need. Only `users` can be pinged."""
    return all(
        _send(message, [user for user in users if f"<@{user}>" in message][:MOST_MENTIONS])
        for message in _messages(lines)
    )


def _messages(lines: Sequence[str]) -> list[str]:
    # Discord counts an emoji as two.
    def length(text: str) -> int:
        return len(text.encode("utf-16-le")) // 2

    messages: list[str] = []
    for whole in lines:
        line = whole if length(whole) <= MOST_CHARACTERS else whole[: MOST_CHARACTERS // 2]
        if messages and length(messages[-1] + line) < MOST_CHARACTERS:
            messages[-1] += f"\n{line}"
        else:
            messages.append(line)
    return messages


def _send(content: str, users: list[str]) -> bool:
    import requests  # slow to load, and seldom needed

    body: dict[str, Any] = {"content": content, "allowed_mentions": {"parse": [], "users": users}}
    try:
        for _ in range(2):
            response = requests.post(
                os.environ[WEBHOOK_VARIABLE].strip(), json=body, timeout=_SECONDS
            )
            if response.status_code != requests.codes.too_many_requests:
                return response.ok
            time.sleep(min(float(response.headers.get("Retry-After", 1)), _LONGEST_WAIT))
    except (requests.RequestException, ValueError):
        pass
    return False
