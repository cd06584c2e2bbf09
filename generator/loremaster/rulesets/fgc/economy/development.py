"""Projects on worlds, from payment to the change on the map."""

from collections.abc import Collection

from loremaster.core.amounts import ZERO
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.fgc.economy.plants import is_captured
from loremaster.rulesets.fgc.events.economy import (
    ImprovementOpened,
    Setback,
    WorkProgress,
    WorldReclassed,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.work_plan import WorkPlan
from loremaster.rulesets.fgc.projects import Project, Work
from loremaster.rulesets.fgc.state import Improvement, World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass


def start_projects(game: Game) -> None:
    for plan in game.plans_of(WorkPlan):
        for index, project in enumerate(plan.projects):
            token = game.covert.token("project", plan.key, index, plan.faction, plan.twin)
            plan.ids.append(f"p-{token}")
            game.state.projects[f"p-{token}"] = project.model_copy()


def finish_projects(game: Game, contested: Collection[str]) -> None:
    projects = game.state.projects = dict(sorted(game.state.projects.items()))
    news: dict[str, WorkProgress] = {}
    # Ids are drawn covertly, so they serve as the lot between two ICs due at once in one hex.
    for id_, project in sorted(projects.items(), key=lambda item: (item[1].due, item[0])):
        world = game.worlds.get(project.world)
        builder = project.guest or (world.owner if world else None)
        if world is None or builder is None:
            del projects[id_]
            continue
        progress = news[id_] = _advance(game, project, world, builder, world.hex in contested)
        if not progress.ready:
            del projects[id_]

    for plan in game.plans_of(WorkPlan):
        world = game.worlds[plan.projects[0].world]
        if any(news[id_].factions != (plan.faction,) for id_ in plan.ids if id_ in news) or (
            world.owner != plan.faction and not plan.projects[0].guest
        ):
            lost = _progress(plan.projects[0], world, setback=Setback.WORLD_LOST)
            game.report(plan, Verdict.FAILED, lost)
            continue
        # Plants of one kind, retooled together, have the same news.
        for progress in dict.fromkeys(news.pop(id_) for id_ in plan.ids if id_ in news):
            ended = Verdict.FAILED if progress.setback else Verdict.DONE
            game.report(plan, Verdict.UNDER_WAY if progress.ready else ended, progress)
    for progress in news.values():
        if progress.setback or not progress.ready:
            game.journal.tell(progress.factions[0], progress)


def reclass(game: Game, world: World, status: WorldClass) -> None:
    world.status = status
    event = WorldReclassed(
        place=world.hex, factions=_owner(world), world=world.name, owner=world.owner, status=status
    )
    publish(game, world, event)


def _advance(
    game: Game, project: Project, world: World, owner: str, contested: bool
) -> WorkProgress:
    if project.due > game.turn:
        return _progress(project, world, ready=project.due + 1)
    if contested:
        return _progress(project, world, ready=game.turn + 2, setback=Setback.CONTESTED)
    if project.facility and project.work == Work.IMPROVEMENT:
        setback = _improve(game, world, Improvement(kind=project.facility, guest=project.guest))
    elif project.facility:
        setback = _retool(game, world, owner, project.facility)
    elif project.work == Work.CAPITAL:
        setback = _move_capital(game, world, owner)
    else:
        setback = _upgrade(game, world, project)
    if setback:
        reason = f"Refund for the {project.label} at {world.name}"
        game.purses[owner].post(RP, project.price, reason, "fgc.hex.improvements")
    return _progress(project, world, setback=setback)


def _improve(game: Game, world: World, improvement: Improvement) -> Setback | None:
    kind = improvement.kind
    worlds = game.state.hexes[world.hex].worlds.values()
    known = (each for each in worlds if not each.hidden or each.owner == world.owner)
    if kind == Facility.IC and any(i.kind == kind for each in known for i in each.improvements):
        return Setback.SECOND_IC
    world.improvements.append(improvement)
    announce_opening(game, world, kind, retooled=False)
    return None


def _retool(game: Game, world: World, owner: str, kind: Facility) -> Setback | None:
    tech = game.state.factions[owner].tech
    own = (each for each in world.improvements if not each.guest)
    plants = [each for each in own if each.kind == kind and is_captured(each, tech)]
    if not plants:
        return Setback.OVERTAKEN
    plant = max(plants, key=lambda each: each.spent)
    plant.tech, plant.spent = None, False
    announce_opening(game, world, kind, retooled=True)
    return None


def _upgrade(game: Game, world: World, project: Project) -> Setback | None:
    row = game.rules.economy.upgrades.get(world.status)
    if row is None or row.to != project.status:
        return Setback.OVERTAKEN
    reclass(game, world, row.to)
    return None


def _move_capital(game: Game, world: World, owner: str) -> Setback | None:
    """The old capital is demoted with any other extra, when statuses are updated."""
    if world.status == WorldClass.NATIONAL_CAPITAL:
        return Setback.OVERTAKEN
    game.state.factions[owner].capital = world.id
    reclass(game, world, WorldClass.NATIONAL_CAPITAL)
    return None


def announce_opening(game: Game, world: World, kind: Facility, *, retooled: bool) -> None:
    event = ImprovementOpened(
        place=world.hex,
        factions=_owner(world),
        world=world.name,
        owner=world.owner,
        facility=kind,
        retooled=retooled,
    )
    publish(game, world, event)


def _progress(
    project: Project, world: World, ready: int | None = None, setback: Setback | None = None
) -> WorkProgress:
    return WorkProgress(
        place=world.hex,
        factions=(project.guest,) if project.guest else _owner(world),
        world=world.name,
        work=project.label,
        ready=ready,
        setback=setback,
        refund=project.price if setback in (Setback.SECOND_IC, Setback.OVERTAKEN) else ZERO,
    )


def publish(game: Game, world: World, event: Event) -> None:
    """News of a world, unless it is hidden or disinformation delays it."""
    if not world.hidden and world.id not in game.state.outdated:
        game.journal.announce(event)


def _owner(world: World) -> tuple[str, ...]:
    return (world.owner,) if world.owner else ()
