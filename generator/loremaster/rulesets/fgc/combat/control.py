"""Worlds that change hands, and the units that then have to move."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side
from loremaster.rulesets.fgc.combat.hiding import can_hide, go_to_ground
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.refuge import go_home, refuge
from loremaster.rulesets.fgc.combat.surrender import surrender
from loremaster.rulesets.fgc.combat.theatre import Theatre, label, worlds_in
from loremaster.rulesets.fgc.economy.conquest import free_world, settle_bystanders, take_world
from loremaster.rulesets.fgc.events.combat import Action, Displaced
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.relations import employer, friendly
from loremaster.rulesets.fgc.standing import HandOver
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Arm, Mobility

Fallen = list[tuple[Fight, World]]


def change_control(game: Game, fights: Sequence[Fight]) -> Fallen:
    """Returns each world that changed hands, with the invasion that brought it about."""
    won = [(f, f.world, f.conqueror) for f in fights if f.world and f.conqueror]
    before = {each.id: (f, each.owner) for f, _, _ in won for each in worlds_in(game, f.hex)}
    before |= {world.id: (fight, world.owner) for fight, world, _ in won}
    for _, world, conqueror in won:
        if heir := _heir(game, world, conqueror):
            take_world(game, world, heir)
        else:
            free_world(game, world)
    if won:
        settle_bystanders(game)
    worlds = ((fight, owner, game.worlds[id_]) for id_, (fight, owner) in before.items())
    return [(fight, world) for fight, owner, world in worlds if world.owner != owner]


def _heir(game: Game, world: World, conqueror: str) -> str | None:
    """A mercenary command keeps nothing that it takes (fgc.merc.territory)."""
    if not game.state.factions[conqueror].mercenary:
        return conqueror
    gives = game.standing(conqueror, world.hex).hand_over == HandOver.EMPLOYER
    return employer(game.state, conqueror) if gives else None


def disperse(game: Game, theatre: Theatre, fights: Sequence[Fight], fallen: Fallen) -> None:
    """Attackers garrison what they won or go home, and those who lost a world get off it."""
    for fight in fights:
        for side in fight.sides:
            for member in side.members:
                if exists(game, member.unit) and not member.unit.guerrilla:
                    _settle(game, theatre, fight, side, member)
    for fight, world in fallen:
        here = [unit for unit in theatre.units_in(world.hex) if unit.world == world.id]
        _evict(game, theatre, fight, world, here)
    for fight in fights:
        if fight.action == Action.INVASION and fight.over and fight.world and fight.world.owner:
            members = [member for side in fight.attackers for member in side.members]
            stragglers = [m.unit for m in members if m.unit.world == fight.world.id]
            _evict(game, theatre, fight, fight.world, stragglers)


def _settle(game: Game, theatre: Theatre, fight: Fight, side: Side, member: Member) -> None:
    unit = member.unit
    if member.prize:
        theatre.place(unit, unit.hex, unit.world)
    if not side.attacking or unit.mobility == Mobility.STATIC:
        return
    if fight.action == Action.TRIAL and fight.world and fight.conqueror:
        theatre.place(unit, fight.hex, fight.world.id)
    elif member.route and (member.homeward or fight.action != Action.INVASION):
        go_home(game, theatre, unit, member.route, member.home)
    elif fight.action != Action.INVASION or member.gone or not fight.over:
        return
    elif fight.world and friendly(game.state, unit.faction, fight.world.owner or fight.conqueror):
        theatre.place(unit, fight.hex, fight.world.id)
    elif member.route and unit.world is None:
        go_home(game, theatre, unit, member.route, member.home)
    elif world := refuge(game, theatre, fight, unit.faction, member.standing.retreat_to):
        theatre.place(unit, world.hex, world.id)


def _evict(game: Game, theatre: Theatre, fight: Fight, world: World, units: list[Unit]) -> None:
    """With no refuge, craft and marines take to orbit. Troops and static units surrender."""
    master = world.owner or fight.conqueror
    assert master
    unwelcome: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        if exists(game, unit) and unit.in_line and not friendly(game.state, unit.faction, master):
            unwelcome[unit.faction].append(unit)
    for faction, own in unwelcome.items():
        moves: dict[str, list[str]] = defaultdict(list)
        stranded = []
        for unit in own:
            wish = game.standing(faction, world.hex, unit).retreat_to
            haven = refuge(game, theatre, fight, faction, wish)
            if unit.mobility == Mobility.STATIC or (not haven and unit.arm == Arm.GROUND):
                stranded.append(unit)
                continue
            theatre.place(unit, haven.hex if haven else unit.hex, haven.id if haven else None)
            moves[label(game, unit.hex, unit.world) if haven else "orbit"].append(unit.name)
        if moves:
            listed = {where: tuple(sorted(names)) for where, names in moves.items()}
            game.journal.tell(faction, Displaced(place=world.hex, world=world.name, moves=listed))
        hiding = [u for u in stranded if can_hide(world, u, game.standing(faction, world.hex, u))]
        go_to_ground(game, hiding)
        if stranded := [unit for unit in stranded if not unit.guerrilla]:
            _give_up(game, theatre, fight, master, stranded)


def _give_up(game: Game, theatre: Theatre, fight: Fight, captor: str, units: list[Unit]) -> None:
    ids = {unit.id for unit in units}
    for prize in surrender(game, theatre, units, captor, game.standing(captor, fight.hex)):
        theatre.place(prize, prize.hex, prize.world)
    for member in fight.members:
        member.surrendered |= member.unit.id in ids
