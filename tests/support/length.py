"""How much of each sweep to run: a sample, or all of it under `make test-long`."""

import os

# Read on import, because no LOREMASTER_ variable is left by the time a test runs.
LONG = os.environ.get("LOREMASTER_LONG_TESTS", "") not in ("", "0")


def sample(items, most):
    """At most that many, evenly spread and the same on every run. In the long mode, all."""
    items = list(items)
    if LONG or len(items) <= most:
        return items
    return [items[index * len(items) // most] for index in range(most)]


def size(usual, long):
    """How many seeds, turns or draws, or how large a map."""
    return long if LONG else usual
