"""Characters: the shape of `tables/characters.yaml`."""

from loremaster.core.amounts import Count
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.people.saved import Phenotype, Weapon
from loremaster.rulesets.fgc.rules.special import Results
from loremaster.rulesets.fgc.rules.tactics import Rounds


class DuelRules(Frozen):
    rounds: Count
    injury_streak: Count
    knockout_streak: Count
    death_streak: Count
    knockout_on: tuple[int, ...]
    death_from: int
    extra_hits: Rounds
    injuries: Results[str]


class CharacterRules(Frozen):
    range: Rounds
    duel: DuelRules
    phenotypes: dict[Phenotype, int]
    weapons: dict[Weapon, int]
