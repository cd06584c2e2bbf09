"""Wars of random orders, for any game. A module named after each game lays out its positions."""

import pytest

pytest.register_assert_rewrite("tests.support.fuzz.invariants")


def shuffled(data, rng):
    """The same data, with every mapping in another order."""
    if isinstance(data, dict):
        return {key: shuffled(data[key], rng) for key in rng.sample(list(data), len(data))}
    return [shuffled(item, rng) for item in data] if isinstance(data, list) else data
