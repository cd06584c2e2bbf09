"""One round of combat, in every fight together."""

from collections.abc import Sequence

from loremaster.core.amounts import ZERO
from loremaster.rulesets.fgc.combat import actions, interdiction, raids, victory, withdrawal
from loremaster.rulesets.fgc.combat.fights import Fight
from loremaster.rulesets.fgc.combat.fire import exchange_fire
from loremaster.rulesets.fgc.combat.orbital import bombard_troops
from loremaster.rulesets.fgc.combat.sinking import scuttle_ships
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.nuclear.strikes import fire_warheads


def fight_round(game: Game, theatre: Theatre, fights: Sequence[Fight]) -> None:
    raiding = [each for each in fights if each.action == Action.RAID]
    battles = [each for each in fights if each.action != Action.RAID]

    # Standing orders pick each side's action.
    for each in raiding:
        raids.approach(game, each)
    for each in battles:
        scuttle_ships(game, each)
        withdrawal.declare_withdrawals(game, theatre, each)
        interdiction.raise_interdictions(game, each)

    # Warheads and the space exchange, then the interdiction check.
    before = {m.unit.id: (m.unit, game.rules.strength(m.unit)) for f in battles for m in f.members}
    fire_warheads(game, fights, Arena.SPACE)
    blasts = {id_: fp - game.rules.strength(unit) for id_, (unit, fp) in before.items()}
    in_space = [e for each in battles for e in actions.space_engagements(game, each)]
    in_space += [e for f in raiding for e in raids.engagements(game, theatre, f, Arena.SPACE, ())]
    hits = exchange_fire(game, in_space)
    losses = {id_: fp + hits.get(id_, ZERO) for id_, fp in blasts.items()}
    for each in battles:
        interdiction.wear_down(game, each, losses)

    # Landings, fire from above, and the ground exchange.
    for each in battles:
        actions.land(each)
    fire_warheads(game, fights, Arena.GROUND)
    bombard_troops(game, battles, hits)
    on_ground = [e for each in battles for e in actions.ground_engagements(each, busy=hits)]
    on_ground += [
        e for f in raiding for e in raids.engagements(game, theatre, f, Arena.GROUND, hits)
    ]
    hits = exchange_fire(game, on_ground)

    # Victory, retreat and surrender.
    for each in raiding:
        raids.settle(each)
    for each in battles:
        interdiction.wear_down(game, each, hits)
        victory.judge(game, each)
    withdrawal.move_retreats(game, theatre, battles)
    for each in battles:
        victory.conclude(game, each)
