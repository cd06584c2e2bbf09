"""What a cell can be sent to do."""

from typing import Self

from loremaster.core.fields import Keyword
from loremaster.core.names import fold


class Mission(Keyword):
    SURVEY = "survey"
    MOVEMENTS = "movements"
    COUNTER = "counter"
    SWEEP = "black sweep"
    TRACE = "trace propaganda"
    INCITE = "incite rebellion"
    BRIBE = "bribe governor"
    SABOTAGE = "sabotage pd"
    POPULATION = "population sabotage"
    KILL_GENERAL = "assassinate general"
    KILL_GOVERNOR = "assassinate governor"
    KILL_LEADER = "assassinate leader"
    REPLACE_GENERAL = "replace general"
    REPLACE_GOVERNOR = "replace governor"

    @classmethod
    def read(cls, value: object) -> Self:
        if fold(str(value)) == fold("replace leader"):
            raise ValueError("should be “assassinate leader”, since a leader cannot be replaced")
        return super().read(value)


WATCHES = (Mission.SURVEY, Mission.MOVEMENTS)
DEFENSIVE = (Mission.COUNTER, Mission.SWEEP, Mission.TRACE)
ON_GENERALS = (Mission.KILL_GENERAL, Mission.REPLACE_GENERAL)
ON_PEOPLE = (*ON_GENERALS, Mission.KILL_LEADER)
"""These follow their target from world to world."""
LONG = (*ON_PEOPLE, Mission.KILL_GOVERNOR, Mission.REPLACE_GOVERNOR)
"""These take a production cycle."""
FAKEABLE = (*WATCHES, *ON_GENERALS, Mission.REPLACE_GOVERNOR)
"""Success in any other shows on the map, so it cannot be staged."""
