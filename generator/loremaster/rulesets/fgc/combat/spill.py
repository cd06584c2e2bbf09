"""Carrying an invasion from one turn to the next (fgc.combat.spill-over)."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.fights import Fight, Member, order_out
from loremaster.rulesets.fgc.combat.saved import Leaving, SavedInvasion, SavedUnit
from loremaster.rulesets.fgc.combat.sides import member_for
from loremaster.rulesets.fgc.combat.theatre import label
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Unit

GO_ON, LAND, WITHDRAW = "go on", "land", "withdraw"


def release_engaged(game: Game) -> dict[str, list[Unit]]:
    """The units of each unfinished invasion. They are engaged again if it is still unfinished."""
    engaged: dict[str, list[Unit]] = defaultdict(list)
    for unit in game.state.units():
        if unit.engaged in game.worlds and unit.hex == game.worlds[unit.engaged].hex:
            engaged[unit.engaged].append(unit)
        if unit.engaged:
            unit.engaged = None
    return {world: engaged[world] for world in sorted(game.state.invasions) if world in game.worlds}


def resume_invaders(game: Game, fight: Fight, engaged: Sequence[Unit]) -> list[Member]:
    """Those who are still invading. Any whose target is now a friend's stand down on it."""
    saved = game.state.invasions[fight.cup.place]
    fight.resumed = True
    fight.ground_battles, fight.idle_turns = saved.ground_battles, saved.idle_turns
    fight.damage, fight.tallies, fight.rolled = saved.damage, saved.tallies, saved.rolled
    invading = {faction for faction, tally in saved.tallies.items() if tally.attacking}
    friends = {faction for faction in invading if friendly(game.state, faction, fight.owner)}
    if friends:
        fight.note(Happening.STANDS_DOWN, friends)
    members = []
    for unit in engaged:
        if unit.faction in friends:
            unit.world = fight.cup.place
        elif unit.faction in invading:
            orders = saved.units.get(unit.id, SavedUnit()).orders
            members.append(member_for(game, unit, fight.hex, _still_standing(game, unit, orders)))
    return members


def _still_standing(game: Game, unit: Unit, orders: Standing) -> Standing:
    """What the invasion order chose, less whatever a new standing order has changed this turn."""
    desk = game.desks[unit.faction]
    before = desk.own.hex_standing.get(unit.hex, Standing()).over(desk.standing)
    before = desk.own.units.get(unit.id, unit).standing.over(before)
    now = game.standing(unit.faction, unit.hex, unit)
    changed = [name for name, value in now if value != getattr(before, name)]
    return orders.model_copy(update=dict.fromkeys(changed))


def restore(game: Game, fight: Fight) -> list[Member]:
    """Give the sides back what they had. Returns the members that are new this turn."""
    saved = game.state.invasions[fight.cup.place]
    for side in fight.sides:
        records = [saved.records[f] for f in (side.commander, *side.factions) if f in saved.records]
        if records:
            side.record = records[0].model_copy(deep=True)
    for member in fight.members:
        if was := saved.units.get(member.unit.id):
            member.route, member.home, member.screening = was.route, was.home, was.screening
            member.veteran_of_fight = was.fought
            member.disrupted_in = int(was.disrupted)
            if was.leaving:
                order_out([member], was.leaving, 1)
    return [member for member in fight.members if member.unit.id not in saved.units]


def save(game: Game, fight: Fight) -> None:
    idle = not any(exchange.arena == Arena.GROUND for exchange in fight.exchanges)
    fight.idle_turns = fight.idle_turns + 1 if idle else 0
    # In later turns the GM is asked as the turn opens.
    if fight.idle_turns == game.rules.combat.stalled_turns:
        ask_about_stall(game, fight)
    staying = [member for side in fight.sides for member in fight.present(side)]
    for member in staying:
        member.unit.engaged = fight.cup.place
    game.state.invasions[fight.cup.place] = SavedInvasion(
        ground_battles=fight.ground_battles,
        idle_turns=fight.idle_turns,
        damage=fight.damage,
        rolled=fight.rolled,
        tallies=dict(sorted(fight.tallies.items())),
        records={faction: side.record for side in fight.sides for faction in side.factions},
        units={
            member.unit.id: SavedUnit(
                orders=member.orders,
                route=list(member.route),
                home=member.home,
                leaving=member.leaving,
                disrupted=member.disrupted_in > game.rules.combat.rounds,
                screening=member.screening,
                fought=member.fought or member.veteran_of_fight,
            )
            for member in sorted(staying, key=lambda member: member.unit.id)
        },
    )


def ask_about_stall(game: Game, fight: Fight) -> None:
    """Put a stalled invasion to the GM. The answer acts in the next round that is fought."""
    world = fight.cup.place
    target = game.worlds[world]
    stalled = (
        f"The invasion of {label(game, fight.hex, world)} has gone {fight.idle_turns} "
        "turns without a ground battle."
    )
    briefing = (
        f"{stalled} The GM is deciding whether to lift the interdiction, send the invaders away "
        "or leave it be. Tell the GM if you have a view."
    )
    factions = {faction for side in fight.sides for faction in side.factions}
    answer = game.journal.ask(
        Question(
            key=f"stalled-{world}",
            text=(
                f"{stalled} Answer “{LAND}” to lift the interdiction, "
                f"“{WITHDRAW}” to send the invaders away, or “{GO_ON}” to leave it be."
            ),
            default=GO_ON,
            choices=(GO_ON, LAND, WITHDRAW),
            public_name="" if target.hidden else f"the invasion of {target.name}",
            briefings=dict.fromkeys(sorted(factions), briefing),
        )
    )
    for side in fight.sides:
        if answer == LAND and side.record.screen and not side.record.screen.broken:
            side.record.screen.broken = True
            fight.note(Happening.INTERDICTION_LIFTED, side.factions)
        elif answer == WITHDRAW and side.attacking:
            order_out(fight.present(side), Leaving.RECALLED, fight.round + 1)
