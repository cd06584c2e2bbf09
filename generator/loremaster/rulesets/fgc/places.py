"""How the state names a hex."""

from typing import Annotated

from pydantic import StringConstraints

HexId = Annotated[str, StringConstraints(pattern=r"^([0-9]{2}){2,3}$")]
