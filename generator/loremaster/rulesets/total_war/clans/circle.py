"""The fight that decides any trial, and the honor that follows it."""

from loremaster.rulesets.total_war.clans.bids import as_unit, strength
from loremaster.rulesets.total_war.clans.honor import honor_defeat, honor_victory
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.events import BattleType
from loremaster.rulesets.total_war.combat.report import publish
from loremaster.rulesets.total_war.combat.upshot import upshot_of
from loremaster.rulesets.total_war.combat.warships import warship_fire
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Spot


def fight_out(
    game: Game, world: str, at: Spot, attackers: list[Body], defenders: list[Body]
) -> bool:
    """Whether the challenger wins. A trial that one side does not contest earns no honor."""
    if not (attackers and defenders):
        return bool(attackers)
    sides = [(b[0].unit.faction, strength(game.gauge, b)) for b in (attackers, defenders)]
    rounds = (
        _round(game, world, at, attackers, defenders) for _ in range(game.rules.clans.trial_rounds)
    )
    won = next((result for result in rounds if result is not None), False)
    (winner, own), (loser, against) = sides if won else sides[::-1]
    where = f"in a trial at {game.worlds[world].name}"
    honor_victory(game, winner, where, own, against)
    honor_defeat(game, loser, where)
    return won


def _round(
    game: Game, world: str, at: Spot, attackers: list[Body], defenders: list[Body]
) -> bool | None:
    """None if it decides nothing. Planetary defences take no part."""
    ours, theirs = standing_bodies(game, attackers), standing_bodies(game, defenders)
    bout = Bout(
        game=game, world=world, at=at, type=BattleType.TRIAL, attackers=ours, defenders=theirs
    )
    # Clusters that were bid away make no galaxy and have no commander.
    present = [Body(as_unit(body), body.battalions) for body in ours]
    bout.modifiers += attack_bonuses(game, world, present, theirs, in_space=at.in_space)
    warship_fire(bout)
    fight(bout)
    publish(bout)
    return upshot_of(bout).attacker_won
