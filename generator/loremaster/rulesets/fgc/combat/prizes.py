"""What successful raids bring: loot, wrecked facilities and knowledge."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, split, total
from loremaster.rulesets.fgc.combat.fights import Fight, units_of
from loremaster.rulesets.fgc.combat.raids import amend
from loremaster.rulesets.fgc.combat.theatre import Theatre, label, scene, worlds_in
from loremaster.rulesets.fgc.economy.income import hex_output
from loremaster.rulesets.fgc.events.combat import (
    SUCCESSES,
    Action,
    Plundered,
    Reconnaissance,
    Scouted,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Sighting, Unit
from loremaster.rulesets.fgc.words import RP, Objective

LOOT = "fgc.order.resource-raid"


def _successful(fights: Sequence[Fight], objective: Objective) -> list[Fight]:
    return [
        fight
        for fight in fights
        if fight.action == Action.RAID
        and fight.missions[0].objective == objective
        and fight.attackers[0].result in SUCCESSES
    ]


def take_loot(game: Game, fights: Sequence[Fight]) -> None:
    """Every victim pays before any raider is paid, so loot never covers loot (r.resource-raid)."""
    raids: dict[tuple[str, str], list[Fight]] = defaultdict(list)
    for fight in _successful(fights, Objective.RESOURCES):
        if fight.owner:
            raids[fight.hex, fight.owner].append(fight)
    hauls = {f: rp for rivals in raids.values() for f, rp in _hauls(game, rivals).items()}
    for (hex_id, victim), rivals in raids.items():
        where = scene(game, rivals[0])
        due = total(hauls[fight] for fight in rivals)
        paid = levy(game, victim, due, f"Looted from {where}", LOOT)
        if due:
            game.journal.tell(
                victim, Plundered(place=hex_id, where=where, paid=paid, owed=due - paid)
            )
    for fight, haul in hauls.items():
        where = scene(game, fight)
        game.purses[fight.attackers[0].commander].post(RP, haul, f"Loot from {where}", LOOT)
        amend(fight, loot=haul)


def levy(game: Game, victim: str, due: Decimal, reason: str, rule: str) -> Decimal:
    """From the bank, and then from the next income. Returns what the bank covered."""
    paid = min(due, game.purses[victim].has(RP))
    game.purses[victim].post(RP, -paid, reason, rule)
    game.state.factions[victim].debt += due - paid
    return paid


def _hauls(game: Game, rivals: Sequence[Fight]) -> dict[Fight, Decimal]:
    """Raids on one owner's hex share its output in proportion to their surviving FP."""
    first = rivals[0]
    output = cents(hex_output(game.rules, game.state.hexes[first.hex], first.owner or ""))
    carry = {f.cup.place: game.strength(units_of(f.present(f.attackers[0]))) for f in rivals}
    prize = min(output, total(carry.values()))
    shares = split(prize, carry, lambda place: game.covert.lot("loot", place))
    return {fight: shares[fight.cup.place] for fight in rivals}


def wreck_facilities(game: Game, fights: Sequence[Fight]) -> None:
    """Each raid goes for a facility that still works, if there is one (fgc.order.destroy-raid)."""
    raids = _successful(fights, Objective.DESTROY)
    for fight in sorted(raids, key=lambda fight: fight.cup.lot("demolition", "")):
        assert fight.world
        plants = fight.world.improvements
        targets = [i for i, each in enumerate(plants) if each.kind == fight.missions[0].facility]
        if not targets or fight.world.id in game.doomed:
            continue
        index = min(
            targets, key=lambda i: (max(plants[i].offline_until, game.turn), plants[i].spent)
        )
        roll = fight.cup.roll("demolition", fight.attackers[0].role)
        destroyed = roll.total >= game.rules.combat.raids.destroy_from
        if destroyed:
            del plants[index]
        else:
            plants[index].offline_until = max(plants[index].offline_until, game.turn + roll.total)
        amend(fight, demolition=roll, destroyed=destroyed)


def report_reconnaissance(game: Game, theatre: Theatre, fights: Sequence[Fight]) -> None:
    """Scouts see the whole hex as the turn's fighting leaves it (fgc.order.recon-raid)."""
    for fight in _successful(fights, Objective.RECON):
        scout = fight.attackers[0].commander
        game.journal.tell(scout, survey(game, theatre, scout, fight.hex, fight.world_id))


def survey(
    game: Game, theatre: Theatre, scout: str, hex_id: str, target: str | None
) -> Reconnaissance:
    """Replace all that the scouts' faction knew of the hex."""
    own = game.state.factions[scout]
    own.sightings = [seen for seen in own.sightings if seen.hex != hex_id]
    forces = []
    for (faction, world), units in sorted(_deployment(game, theatre, hex_id, scout).items()):
        fp, names = game.strength(units), sorted(unit.name for unit in units)
        seen = Sighting(
            turn=game.turn,
            hex=hex_id,
            world=world or None,
            faction=faction,
            fp=fp,
            how="by a recon raid" if target else "by a naval recon",
            units=names,
        )
        game.see(scout, seen)
        if fp > ZERO or names:
            name = game.worlds[world].name if world else ""
            forces.append(Scouted(faction=faction, world=name, fp=fp, units=tuple(names)))
    return Reconnaissance(place=hex_id, where=label(game, hex_id, target), forces=tuple(forces))


def _deployment(
    game: Game, theatre: Theatre, hex_id: str, scout: str
) -> dict[tuple[str, str], list[Unit]]:
    """By faction and world. An owner with nothing on its world is worth knowing of too."""
    charted = [world for world in worlds_in(game, hex_id) if not world.hidden]
    groups: dict[tuple[str, str], list[Unit]] = {
        (world.owner, world.id): [] for world in charted if world.owner and world.owner != scout
    }
    for unit in theatre.units_in(hex_id):
        hidden = unit.id in game.masked or game.on_hidden_world(unit)
        if unit.faction != scout and not hidden:
            groups.setdefault((unit.faction, unit.world or ""), []).append(unit)
    return groups
