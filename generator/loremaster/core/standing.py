"""Standing orders, which can be set at several scopes. The narrowest applies."""

from typing import Self

from pydantic import ConfigDict

from loremaster.core.docstrings import describe_fields
from loremaster.core.model import Frozen
from loremaster.core.orders import Order


class Choices(Frozen):
    """A field that is None is left to the next wider scope."""

    model_config = ConfigDict(json_schema_extra=describe_fields)

    def over(self, wider: Self) -> Self:
        chosen = {name: value for name, value in vars(self).items() if value is not None}
        return wider.model_copy(update=chosen) if chosen else wider


def written_choices(order: Order, kind: type[Choices]) -> str:
    """Those that an order sets, as `retreat_when: 40%, pursue: yes`."""
    return ", ".join(
        f"{name}: {('yes' if value else 'no') if isinstance(value, bool) else value}"
        for name, value in order.written().items()
        if name in kind.model_fields
    )


def typed_choices(standing: Choices) -> dict[str, str]:
    """The fields that are set, with their values as a player would type them."""
    written = standing.model_dump(mode="json", exclude_none=True)
    return {
        name: ("yes" if value else "no") if isinstance(value, bool) else str(value)
        for name, value in written.items()
    }
