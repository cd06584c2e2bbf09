"""Hexes that the GM has marked as infected (fgc.hex.biohazard, r.missing-parts)."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.losses import lose_share
from loremaster.rulesets.fgc.events.movement import Biohazard
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.state import Unit

PERCENTS = tuple(map(str, range(0, 101, 5)))


def expose_visitors(game: Game, forces: Sequence[Force]) -> None:
    infected = {id_ for id_, hex_ in game.state.hexes.items() if hex_.biohazard}
    visitors: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    for force in forces:
        for hex_id in infected.intersection(force.column.route[1 : force.steps + 1]):
            visitors[hex_id, force.faction] += force.units
    for (hex_id, faction), units in sorted(visitors.items()):
        if not units:
            continue
        name = force_name(units)
        question = Question(
            key=f"biohazard-{hex_id}-{faction}",
            text=f"{name}, of {game.name(faction)}, entered the biohazard in hex {hex_id}. "
            "What percent of their FP do they lose?",
            default="0",
            choices=PERCENTS,
        )
        if percent := Decimal(game.journal.ask(question)):
            lose_share(game, units, percent / 100, "Lost to infection", "fgc.hex.biohazard")
            game.journal.tell(faction, Biohazard(place=hex_id, percent=percent, force=name))
