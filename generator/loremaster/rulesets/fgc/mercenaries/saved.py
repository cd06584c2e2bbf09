"""What the state keeps of a mercenary command."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.model import Frozen, Id


class Commission(Frozen):
    employer: Id
    fee: Annotated[Amount, Field(ge=0)]
    mp: Annotated[Amount, Field(ge=0)] = ZERO
    """Both are paid each turn."""
