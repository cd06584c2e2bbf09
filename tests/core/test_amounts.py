from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from loremaster.core.amounts import CENT, Amount, round_to, show, split
from loremaster.core.fields import Percent, Quantity
from loremaster.core.ledger import Ledger, OverdrawnError
from loremaster.storage import yaml

amounts = st.decimals(0, 100_000, places=2)


@given(amounts, st.dictionaries(st.sampled_from("abcdef"), amounts.filter(bool), min_size=1))
def test_a_split_loses_nothing_and_ignores_order(amount, weights):
    shares = split(amount, weights, ord)
    assert sum(shares.values()) == amount
    assert all(
        abs(shares[k] - amount * w / sum(weights.values())) < CENT for k, w in weights.items()
    )
    assert split(amount, dict(reversed(weights.items())), ord) == shares


def test_a_tied_hundredth_goes_by_lot():
    weights = dict.fromkeys("abc", Decimal(1))
    assert split(Decimal(1), weights, lambda key: key != "b")["b"] == Decimal("0.34")


@given(amounts)
def test_an_amount_survives_yaml_exactly(amount):
    adapter = TypeAdapter(Amount)
    text = yaml.dump({"n": adapter.dump_python(amount, mode="json")})
    assert adapter.validate_python(yaml.load(text)["n"]) == amount


def test_halves_go_up_and_numbers_print_plainly():
    assert round_to(Decimal("0.125"), Decimal("0.25")) == Decimal("0.25")
    assert [show(Decimal(n)) for n in ("100.00", "8.250", "-0.00")] == ["100", "8.25", "0"]


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (Quantity, "2,5", "2.5"),
        (Quantity, "+1", "1"),
        (Percent, "40 %", "40"),
        (Percent, "40", "40"),
    ],
)
def test_numbers_as_people_type_them(kind, typed, value):
    assert TypeAdapter(kind).validate_python(typed) == Decimal(value)


@pytest.mark.parametrize(
    ("kind", "typed"),
    [(Quantity, "1,234"), (Quantity, "NaN"), (Quantity, "1e9999"), (Percent, "0.4")],
)
def test_doubtful_numbers_are_refused(kind, typed):
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python(typed)


def test_a_change_that_was_not_posted_does_not_balance():
    ledger = Ledger({("red", "RP"): Decimal(5)})
    ledger.post("red", "RP", Decimal(-2), "A build", "rule")
    assert ledger.close({("red", "RP"): Decimal(3)})[0].balances
    assert not ledger.close({("red", "RP"): Decimal(4)})[0].balances
    with pytest.raises(OverdrawnError):
        ledger.post("red", "RP", Decimal(-4), "Too much", "rule")
