"""The public account of a fight, and what each side remembers of the other."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import cents, total
from loremaster.core.events import UNKNOWN
from loremaster.rulesets.fgc.combat.disguise import as_shown, false_name
from loremaster.rulesets.fgc.combat.exchange import rounding_step
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, factions_in
from loremaster.rulesets.fgc.combat.theatre import worlds_in
from loremaster.rulesets.fgc.events.combat import Action, AfterAction, Force, Result, UnitLine
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Sighting
from loremaster.rulesets.fgc.words import Objective

AIMS = {
    Objective.BLOCKADE: "blockade",
    Objective.BOMBARDMENT: "bombardment",
    Objective.COMMERCE: "commerce",
    Objective.NAVAL_RECON: "recon",
    Objective.PLANNED_STRIKE: "strike",
    Objective.HUNT: "hunt",
}


def result_of(fight: Fight, side: Side) -> Result:
    if side.result:
        return side.result
    return Result.CONTINUES if not fight.over and fight.present(side) else Result.LOST


def announce(game: Game, fight: Fight) -> None:
    forces = [force for side in fight.sides if (force := _force(game, fight, side))]
    charted = [world for world in worlds_in(game, fight.hex) if not world.hidden]
    world = fight.world or next(iter(charted), None)
    named = [faction for force in forces for faction in force.factions]
    named += [faction for note in fight.notes for faction in note.factions]
    results = {result_of(fight, side) for side in fight.attackers}
    best = (Result.CONTINUES, Result.WON, Result.UNOPPOSED, *Result)
    captures = {faction: tally.captured_fp for faction, tally in sorted(fight.tallies.items())}
    account = AfterAction(
        place=fight.hex,
        factions=tuple(dict.fromkeys([*named, *filter(None, [fight.owner])])),
        action=fight.action,
        world=world.name if world else "",
        owner=fight.owner,
        resumed=fight.resumed,
        forces=tuple(forces),
        exchanges=tuple(fight.exchanges),
        notes=tuple(fight.notes),
        ground_battles=fight.ground_battles,
        battles_needed=game.rules.combat.ground_battles,
        raid=fight.raid,
        rounding_step=rounding_step(game.rules),
        salvage=fight.salvage,
        captures={faction: fp for faction, fp in captures.items() if fp and fight.over},
        result=next((result for result in best if result in results), Result.CALLED_OFF),
        conqueror=fight.conqueror,
        aims=tuple(sorted({AIMS[m.objective] for m in fight.missions if m.objective in AIMS})),
        prize=fight.prize,
    )
    game.journal.announce(as_shown(game, fight, account))


def _force(game: Game, fight: Fight, side: Side) -> Force | None:
    """Defenders who never fired are left out: nobody saw them."""
    fought = [member for member in side.members if member.fought]
    if not (fought or side.attacking):
        return None
    lines = [] if fight.hides(side) else [_line(game, member) for member in fought]
    return Force(
        factions=side.factions if side.attacking else factions_in(fought),
        attacking=side.attacking,
        units=tuple(sorted(lines, key=lambda line: (line.faction, -line.before, line.name))),
        lost=total(member.lost_with_skill for member in fought),
        result=result_of(fight, side) if side.attacking else None,
    )


def _line(game: Game, member: Member) -> UnitLine:
    unit = member.unit
    skill = game.rules.forces.skill[unit.skill]
    return UnitLine(
        faction=unit.faction,
        name=member.name,
        type=unit.type or unit.arm,
        skill=unit.skill,
        before=cents(member.opening_fp * skill),
        after=cents(member.closing_fp * skill),
    )


def record_sightings(game: Game, fight: Fight) -> None:
    for side in fight.sides:
        for enemy in side.enemies:
            fought = [member for member in enemy.members if member.fought]
            for faction in factions_in(fought):
                seen = _sighting(
                    game, fight, enemy, [m for m in fought if m.unit.faction == faction]
                )
                if seen.faction.startswith(UNKNOWN):
                    continue
                for viewer in factions_in(member for member in side.members if member.fought):
                    if not (fight.hides(enemy) and _knows_more(game, viewer, seen)):
                        game.see(viewer, seen)


def _sighting(game: Game, fight: Fight, side: Side, members: Sequence[Member]) -> Sighting:
    left = [member for member in members if member.closing_fp]
    faction = members[0].unit.faction
    masked = faction in fight.cup.masks
    names = sorted(false_name(game, fight, m.unit) if masked else m.name for m in left)
    fp = total(cents(m.closing_fp * game.rules.forces.skill[m.unit.skill]) for m in left)
    how = "in battle" if fight.action != Action.RAID else "raiding"
    if fight.hides(side) and fight.raid:
        names, fp, how = [], _mustered_share(fight, side), "mustered against a raid"
    return Sighting.model_construct(
        turn=game.turn,
        hex=fight.hex,
        world=fight.world_id,
        faction=fight.cup.shown(faction),
        fp=fp,
        how=how,
        units=names,
    )


def _mustered_share(fight: Fight, side: Side) -> Decimal:
    """Raiders cannot tell how a muster of allies divides, so each is given an equal part."""
    assert fight.raid
    return cents(fight.raid.mustered / len(factions_in(m for m in side.members if m.fought)))


def _knows_more(game: Game, viewer: str, seen: Sighting) -> bool:
    """A muster is only the least that a garrison can be, so it never replaces a larger count."""
    where = (seen.hex, seen.world, seen.faction)
    known = game.state.factions[viewer].sightings
    return any((old.hex, old.world, old.faction) == where and old.fp > seen.fp for old in known)
