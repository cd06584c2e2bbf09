"""Labs, research and captured technology (tw.lab.build, tw.tech.research)."""

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.events import WorkWaits, begun
from loremaster.rulesets.total_war.industry.order_research import (
    LabPlan,
    LabRazingPlan,
    ResearchPlan,
)
from loremaster.rulesets.total_war.industry.saved import Findings, Lab
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Advance, Spot, Track


class LabOpened(Event):
    kind = "lab_opened"
    section = "Research"
    world: str


class LabRazed(Event):
    kind = "lab_razed"
    section = "Research"
    world: str


class TechnologyGained(Event):
    kind = "technology_gained"
    section = "Research"
    gains: tuple[str, ...]
    dormant: bool = False


class ArmourSampled(Event):
    kind = "armour_sampled"
    section = "Research"


class ArmourAdopted(Event):
    kind = "armour_adopted"
    section = "Research"


def start_research(game: Game) -> None:
    labs, ready = game.state.works.labs, game.rules.next_production_turn(game.turn)
    for razing in game.plans_of(LabRazingPlan):
        world = game.worlds[labs.pop(razing.faction).world]
        game.report(razing, Verdict.DONE, LabRazed(place=world.id, world=world.name))
    for building in game.plans_of(LabPlan):
        labs[building.faction] = Lab(world=building.world, ready=ready)
        begun(game, building, building.world)
    for plan in game.plans_of(ResearchPlan):
        if plan.waits:
            game.report(plan, Verdict.UNDER_WAY, WorkWaits(until=ready))
        else:
            lab = labs[plan.faction]
            lab.project, lab.level, lab.due = plan.project, plan.level, ready
            begun(game, plan, lab.world)


def finish_research(game: Game) -> None:
    works = game.state.works
    for faction, lab in sorted(works.labs.items()):
        if lab.ready > game.turn + 1:
            continue
        if lab.ready:
            lab.ready = 0
            game.tell([faction], LabOpened(place=lab.world, world=game.worlds[lab.world].name))
        if faction in works.dormant:
            acquire(game, faction, works.dormant.pop(faction))
        if lab.project and lab.due <= game.turn + 1:
            project, own = lab.project, game.factions[faction]
            if isinstance(project, Track):
                # A level that was stolen meanwhile is not wasted: the project yields the next.
                level = min(max(lab.level, own.level(project) + 1), game.rules.research.highest)
                acquire(game, faction, Findings(tech={project: level}))
            else:
                acquire(game, faction, Findings(advances=[project]))
            lab.project, lab.level, lab.due = None, 0, 0


def working_lab(game: Game, faction: str) -> Lab | None:
    lab = game.state.works.labs.get(faction)
    return lab if lab and lab.ready <= game.turn else None


def acquire(game: Game, faction: str, findings: Findings) -> None:
    """Without a lab it lies dormant (twr.lab-capture)."""
    works, usable = game.state.works, bool(working_lab(game, faction))
    store = game.factions[faction] if usable else works.dormant.setdefault(faction, Findings())
    _learn(store, findings)
    game.tell([faction], TechnologyGained(gains=itemised(findings), dormant=not usable))


def _learn(store: Faction | Findings, findings: Findings) -> None:
    levels = {t: max(store.tech.get(t, 1), findings.tech.get(t, 1)) for t in Track}
    store.tech = {track: level for track, level in levels.items() if level > 1}
    store.advances = [each for each in Advance if each in (*store.advances, *findings.advances)]


def all_known(game: Game, faction: str) -> Faction:
    """A copy of the faction, with its dormant technology counted."""
    known = game.factions[faction].model_copy()
    _learn(known, game.state.works.dormant.get(faction, Findings()))
    return known


def lead_over(leader: Faction, other: Faction) -> Findings:
    return Findings(
        tech={t: leader.level(t) for t in Track if leader.level(t) > other.level(t)},
        advances=[a for a in Advance if a in leader.advances and a not in other.advances],
    )


def itemised(findings: Findings) -> tuple[str, ...]:
    levels = (f"{track} {level}" for track, level in findings.tech.items())
    return (*levels, *(each.value for each in findings.advances))


def seize_labs(game: Game) -> None:
    """All are razed before any is learned from, so that two can fall in one turn."""
    labs, gains = game.state.works.labs, []
    conquests = {(each.world, each.taker) for each in game.records.captures if not each.location}
    for faction, lab in sorted(labs.items()):
        world = game.worlds[lab.world]
        if world.owner != faction:
            if world.owner and (world.id, world.owner) in conquests and working_lab(game, faction):
                lead = lead_over(game.factions[faction], all_known(game, world.owner))
                gains += [(world.owner, lead)] * bool(itemised(lead))
            del labs[faction]
            game.tell([faction, world.owner], LabRazed(place=world.id, world=world.name))
    for taker, lead in gains:
        acquire(game, taker, lead)


def note_armour(game: Game) -> None:
    """tw.tech.gates: who has had Clan battle armour to study, and whether anyone has copied it."""
    works, armour = game.state.works, game.rules.research.armour
    clans = {id_ for id_, own in game.factions.items() if own.is_clan}
    pieces = [
        (fallen.by, kind)
        for fallen in game.records.fallen
        if fallen.unit.faction in clans
        for kind in fallen.began_with
    ]
    pieces += [(s.faction, s.product) for s in works.stored if s.make.clan]
    pieces += [(u.faction, b.type) for u in game.state.units() for b in u.battalions if b.make.clan]
    for world in game.worlds.values():
        lines = (line for each in world.factories.values() for line in each.lines if line.make.clan)
        pieces += [(world.holder(Spot.FACTORY) or "", line.product) for line in lines]
    finders = {side for side, kind in pieces if kind in armour} & game.factions.keys()
    for finder in sorted(finders - clans - set(works.samples)):
        works.samples.append(finder)
        game.tell([finder], ArmourSampled())
    others = (own for id_, own in game.factions.items() if id_ not in clans)
    if not works.armour_adopted and any(Advance.BATTLE_ARMOUR in own.advances for own in others):
        works.armour_adopted = True
        game.tell(clans, ArmourAdopted())
