"""Characters entering the story, and moving about it (fgc.char.vip, fgc.char.movement)."""

from loremaster.core import hexgrid
from loremaster.core.events import Verdict
from loremaster.core.names import fold
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.events.people import Fortune
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.orders.people import CharacterPlan, TravelPlan, travel_range
from loremaster.rulesets.fgc.orders.teams import TeamPlan
from loremaster.rulesets.fgc.people.fates import capture
from loremaster.rulesets.fgc.people.saved import Character, Whereabouts
from loremaster.rulesets.fgc.relations import friendly


def introduce_characters(game: Game) -> None:
    for plan in game.plans_of(CharacterPlan):
        own, who = game.state.factions[plan.faction], plan.character.model_copy()
        id_ = plan.id or f"c-{game.covert.token('character', plan.key, 0, plan.faction, plan.twin)}"
        own.characters = dict(sorted((own.characters | {id_: who}).items()))
        if plan.order.retire:
            del own.characters[id_]
            event = Fortune(factions=(own.id,), name=who.name, what="retired", other=own.id)
            game.report(plan, Verdict.DONE, event)
            if who.vip:
                game.journal.announce(event)
            continue
        event = Fortune(place=who.hex, name=who.name, what="changed" if plan.id else "entered")
        game.report(plan, Verdict.DONE, event)
        if plan.order.vip and not who.vip:
            _consider(game, plan, id_, who)


def _consider(game: Game, plan: CharacterPlan, id_: str, who: Character) -> None:
    question = Question(
        key=f"vip-{plan.faction}-{id_}",
        text=f"{game.name(plan.faction)} asks that {who.name} be a VIP: “{plan.order.vip}”. "
        "Do they command a unit, hold high office or recur as a point of view?",
        default="yes",
        choices=("yes", "no"),
    )
    who.vip = game.journal.ask(question) == "yes"
    if who.vip:
        event = Fortune(factions=(plan.faction,), name=who.name, what="vip", other=plan.faction)
        game.journal.announce(event)
    else:
        game.report(plan, Verdict.PARTLY, Fortune(name=who.name, what="not a vip"))


def move_characters(game: Game) -> None:
    """Before the forces move, so that those who board a unit go with it."""
    for plan in game.plans_of(TravelPlan):
        who = game.state.factions[plan.faction].characters[plan.id]
        if plan.host and not _find_berth(game, plan, who):
            game.report(plan, Verdict.FAILED, Fortune(name=who.name, what="no berth"))
        elif plan.hex == who.hex or all(_pass(game, plan, who, h) for h in (who.hex, plan.hex)):
            who.commands &= who.aboard == plan.unit
            who.hex, who.aboard = plan.hex, plan.unit or None
            event = Fortune(name=who.name, what="boarded")
            if not plan.unit:
                event = Fortune(place=who.hex, name=who.name, what="arrived")
            game.report(plan, Verdict.DONE, event)


def _find_berth(game: Game, plan: TravelPlan, who: Character) -> bool:
    host = game.state.factions[plan.host]
    for id_, unit in sorted(host.units.items()):
        near = hexgrid.distance(unit.hex, who.hex) <= travel_range(game.rules, who)
        if near and unit.in_line and fold(unit.name) == fold(plan.order.aboard or ""):
            plan.unit, plan.hex = id_, unit.hex
    return bool(plan.unit) and friendly(game.state, plan.faction, plan.host)


def _pass(game: Game, plan: TravelPlan, who: Character, hex_id: str) -> bool:
    """They go round any other blockade. To be caught running one is capture."""
    table, wall = game.rules.navy.blockade, blockade_force(game.state, hex_id, plan.faction)
    if not wall:
        return True
    roll = game.throw("blockade run", plan.key, plan.faction) if plan.order.run_blockade else None
    if roll and roll.total >= table.through_from:
        return True
    event = Fortune(place=hex_id, name=who.name, what="turned back", roll=roll)
    game.report(plan, Verdict.FAILED, event)
    if roll and roll.total <= table.caught_to:
        who.hex = hex_id
        captor = max(wall, key=lambda unit: (unit.fp, game.lot("captor", unit.id)))
        capture(game, plan.faction, who, captor.faction)
    return False


def follow_units(game: Game) -> None:
    """Those whose unit is gone escape, and stay where it was lost."""
    riders = [
        (owner, who)
        for owner, faction in game.state.factions.items()
        for who in faction.characters.values()
        if who.aboard
    ]
    units = {unit.id: unit for unit in game.state.units()} if riders else {}
    for owner, who in riders:
        unit = units.get(who.aboard or "")
        if unit and friendly(game.state, owner, unit.faction):
            who.hex = unit.hex
        else:
            who.aboard, who.commands = None, False


def guards_of(game: Game, owner: str, id_: str) -> list[TeamPlan]:
    """Those ordered to guard them, and near enough to do it as the turn opens."""
    own = game.desks[owner].own
    return [
        plan
        for plan in game.plans_of(TeamPlan)
        if id_ and (plan.faction, plan.ward) == (owner, id_)
        if hexgrid.distance(own.units[plan.team].hex, own.characters[id_].hex)
        <= reach(game.rules, [own.units[plan.team]])
    ]


def whereabouts(game: Game, owner: str, id_: str) -> Whereabouts:
    """As the turn opened, with the teams that were ordered to guard them."""
    own = game.desks[owner].own
    teams = (own.units[plan.team] for plan in guards_of(game, owner, id_))
    guards = sorted(f"{team.name} ({team.skill})" for team in teams)
    return Whereabouts(hex=own.characters[id_].hex, guards=tuple(guards))


def remember_whereabouts(game: Game) -> None:
    for owner, faction in game.state.factions.items():
        for id_, who in faction.characters.items():
            if who.vip and id_ in game.desks[owner].own.characters:
                who.last_turn = whereabouts(game, owner, id_)
