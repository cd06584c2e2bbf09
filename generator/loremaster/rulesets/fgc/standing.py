"""Standing orders: the choices that the forum game made in mid-turn.

They can be set for a faction, a hex, a unit or one attack. The narrowest applies, and
`tables/standing.yaml` holds the defaults.
"""

from pydantic import ConfigDict

from loremaster.core.fields import Keyword, Percent, Quantity
from loremaster.core.model import Frozen


class When(Keyword):
    ALWAYS = "always"
    STRONGER = "when stronger"
    NEVER = "never"


class Standing(Frozen):
    """A field that is None is left to the next wider scope."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    engage_transit: When | None = None
    """Whether your space forces attack a hostile force that crosses their hex."""
    buy_mp: Quantity | None = None
    """The most MP to buy from merchants in a turn, once both pools are empty."""
    retreat_when: Percent | None = None
    """Withdraw from an invasion once this share of the force is lost."""

    def over(self, wider: "Standing") -> "Standing":
        chosen = {name: getattr(self, name) for name in Standing.model_fields}
        return wider.model_copy(update={k: v for k, v in chosen.items() if v is not None})
