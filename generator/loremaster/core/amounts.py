"""Exact amounts: decimals stored to 0.01, with no rounding that loses a hundredth."""

from collections.abc import Callable, Iterable, Mapping
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import Field, PlainSerializer

ZERO = Decimal(0)
CENT = Decimal("0.01")


def as_number(value: Decimal) -> int | float:
    """The value for YAML or JSON. A decimal of up to 15 digits reads back exactly from a float."""
    return int(value) if value == value.to_integral_value() else float(value)


Number = Annotated[Decimal, PlainSerializer(as_number, when_used="json")]
"""A rate or multiplier, with any number of places."""

Amount = Annotated[Number, Field(decimal_places=2)]
"""A quantity of some resource."""


Stock = Annotated[Amount, Field(ge=0)]
Points = Annotated[Number, Field(ge=0)]
"""A percentage, as 40 for 40%."""
Share = Annotated[Points, Field(le=100)]
Count = Annotated[int, Field(ge=1)]


def percent_of(amount: Decimal | int, percent: Decimal | int) -> Decimal:
    return Decimal(amount) * percent / 100


def cents(value: Decimal) -> Decimal:
    """To the nearest hundredth, halves up."""
    return value.quantize(CENT, ROUND_HALF_UP)


def round_to(value: Decimal, step: Decimal) -> Decimal:
    """To the nearest multiple of `step`, halves up."""
    return cents((value / step).to_integral_value(ROUND_HALF_UP) * step)


def total(values: Iterable[Decimal]) -> Decimal:
    return sum(values, ZERO)


def show(value: Decimal | int) -> str:
    """As people write it: 12, 8.25, 0.5."""
    return f"{Decimal(value).normalize() + 0:f}"


def split(
    amount: Decimal, weights: Mapping[str, Decimal], lot: Callable[[str], int]
) -> dict[str, Decimal]:
    """Share `amount` in proportion to `weights`, so that the shares add up exactly.

    Leftover hundredths go by largest remainder, then by `lot`, which is asked at most once for
    each key and only when there is a tie to break.
    """
    whole = total(weights.values())
    if not whole:
        if amount:
            raise ValueError("cannot split an amount over no weight")
        return dict.fromkeys(weights, ZERO)
    shares = {key: (amount * w / whole).quantize(CENT, ROUND_DOWN) for key, w in weights.items()}
    left = int((amount - total(shares.values())) / CENT)
    if left:
        rest = {key: amount * w - shares[key] * whole for key, w in weights.items()}
        cut = sorted(rest.values(), reverse=True)[left - 1]
        sure = [key for key in rest if rest[key] > cut]
        tied = [key for key in rest if rest[key] == cut]
        if len(sure) + len(tied) > left:
            tied.sort(key=lot)
        for key in (sure + tied)[:left]:
            shares[key] += CENT
    return shares
