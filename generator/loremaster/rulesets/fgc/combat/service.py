"""Crediting units with the operations that count toward their training (r.training)."""

from loremaster.rulesets.fgc.combat.fights import Fight
from loremaster.rulesets.fgc.development.experience import recent_operations
from loremaster.rulesets.fgc.rules import Rules


def credit_operation(rules: Rules, fight: Fight, turn: int) -> None:
    """An invasion counts once however long it lasts, from the last turn in which a unit fired."""
    for member in fight.members:
        if member.fought:
            earlier = recent_operations(rules, member.unit, turn)
            member.unit.operations = [*(earlier[:-1] if member.veteran_of_fight else earlier), turn]
