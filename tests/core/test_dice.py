import hashlib
import hmac
from collections import Counter

import pytest

from loremaster.core.dice import Dice, Override, ReusedKeyError, commitment

SEED = bytes(range(32))


def two_d6(dice, *key):
    return dice.roll(*key, dice=2, sides=6)


def test_the_encoding_is_frozen():
    """The vectors in docs/dice.md. If this fails, no stored campaign would verify."""
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert two_d6(Dice(SEED), "exchange", "3629", 1, "davion").faces == (1, 5)
    assert Dice(SEED).roll("raid", "é", count=2, dice=1, sides=100).faces == (57,)
    assert Dice(SEED).token("new unit", role="davion") == "bq677y83"


def test_a_roll_follows_the_documented_recipe():
    def die(index):
        message = b'["exchange","3629",1,"davion",0,%d]' % index
        return int(hmac.new(SEED, message, hashlib.sha256).hexdigest(), 16) % 6 + 1

    assert two_d6(Dice(SEED), "exchange", "3629", 1, "davion").faces == (die(0), die(1))


def test_other_rolls_change_nothing():
    busy = Dice(SEED)
    for round_ in range(20):
        two_d6(busy, "other", "", round_)
    assert two_d6(busy, "mine") == two_d6(Dice(SEED), "mine")


def test_a_key_serves_once():
    dice = Dice(SEED)
    two_d6(dice, "exchange")
    with pytest.raises(ReusedKeyError):
        dice.lot("exchange")


def test_two_dice_have_the_odds_of_two_dice():
    dice = Dice(SEED)
    totals = Counter(two_d6(dice, "odds", "", n).total for n in range(7200))
    expected = {total: 200 * (6 - abs(total - 7)) for total in range(2, 13)}
    chi_squared = sum((totals[total] - count) ** 2 / count for total, count in expected.items())
    assert chi_squared < 29.6  # the 0.1% point, at 10 degrees of freedom


def test_the_narrowest_override_wins_and_both_values_show():
    narrow = Override(purpose="exchange", role="red", roll=12, reason="an ambush")
    dice = Dice(SEED, [Override(purpose="exchange", roll=2), narrow])
    red, blue = two_d6(dice, "exchange", "", 1, "red"), two_d6(dice, "exchange", "", 1, "blue")
    assert (red.total, blue.total) == (12, 2)
    assert red.faces == two_d6(Dice(SEED), "exchange", "", 1, "red").faces
    assert str(red).startswith(f"12 (the GM overrode {sum(red.faces)} ")
    assert str(red).endswith("an ambush)")
    assert two_d6(dice, "salvage").forced is None
