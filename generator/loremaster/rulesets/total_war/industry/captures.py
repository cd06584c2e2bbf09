"""What becomes of work, lines and academies when their place falls.

Each step looks only at who holds what now, so it can be repeated after any change of hands.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from loremaster.core.amounts import Amount, percent_of
from loremaster.core.events import Event
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.choices import LamLines
from loremaster.rulesets.total_war.industry.designs import arm_of, design_of
from loremaster.rulesets.total_war.industry.lines import factory_worlds
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.industry.saved import Batch, StoredLine
from loremaster.rulesets.total_war.words import HONOR, Arm, Spot


class WorkSeized(Event):
    kind = "work_seized"
    section = "Industry"
    world: str
    loser: str
    taker: str | None
    taken: tuple[str, ...]
    lost: int


class LineSeized(Event):
    kind = "line_seized"
    section = "Industry"
    world: str
    loser: str
    taker: str | None
    line: str


class LamLinesFound(Event):
    kind = "lam_lines_found"
    section = "Industry"
    world: str
    lines: int
    honor: Amount | None
    """What keeping them cost. None if they were destroyed."""


def seize_work(game: Game) -> None:
    """twr.unfinished-share. Work whose line is gone is lost outright."""
    works, rules = game.state.works, game.rules
    lines = Counter(
        (id_, factory_id, design_of(rules, line))
        for id_ in {batch.world for batch in works.batches}
        for factory_id, factory in game.worlds[id_].factories.items()
        for line in factory.lines
    )
    kept: list[Batch] = []
    fallen: dict[tuple[str, str, str], list[Batch]] = defaultdict(list)
    for batch in works.batches:
        line = (batch.world, batch.factory, design_of(rules, batch))
        lines[line] -= 1
        holder = game.worlds[batch.world].holder(Spot.FACTORY) if lines[line] >= 0 else None
        if holder == batch.faction:
            kept.append(batch)
        else:
            fallen[batch.world, batch.faction, holder or ""].append(batch)
    for (id_, loser, taker), batches in sorted(fallen.items()):
        whole = sum(batch.count for batch in batches)
        share = int(percent_of(whole, rules.industry.captured_share)) if taker else 0
        drawn = Counter(map(id, draw_units(game, batches, "captured work")[:share]))
        taken = [
            batch.model_copy(update={"faction": taker, "count": drawn[id(batch)], "name": ""})
            for batch in batches
            if drawn[id(batch)]
        ]
        kept += taken
        seized = WorkSeized(
            place=id_,
            world=game.worlds[id_].name,
            loser=loser,
            taker=taker or None,
            taken=tuple(f"{batch.count} {design_of(rules, batch)}" for batch in taken),
            lost=whole - share,
        )
        game.tell([loser, taker], seized)
    works.batches = kept


def draw_units(game: Game, batches: Iterable[Batch], purpose: str) -> list[Batch]:
    """Each batch once for every unit in it, in an order drawn by lot."""
    units = [batch for batch in batches for _ in range(batch.count)]
    return sorted(units, key=lambda b: game.covert.lot(purpose, b.world, f"{b.make} {b.product}"))


def seize_stores(game: Game) -> None:
    """tw.factory.stored-line."""
    kept = []
    for crate in game.state.works.stored:
        world = game.worlds[crate.world]
        holder = world.holder(Spot.PORT)
        if not game.relations.friendly(crate.faction, holder):
            line = str(design_of(game.rules, crate))
            seized = LineSeized(
                place=world.id, world=world.name, loser=crate.faction, taker=holder, line=line
            )
            game.tell([crate.faction, holder], seized)
            if not holder:
                continue
            crate.faction, crate.captured, crate.passing = holder, True, False
        kept.append(crate)
    game.state.works.stored = kept


def purge_lam_lines(game: Game) -> None:
    """tw.tech.clan-lam."""
    rules, works = game.rules, game.state.works

    def is_lam(line: Line | StoredLine) -> bool:
        return arm_of(rules, design_of(rules, line)) == Arm.LAM

    for clan in (id_ for id_, own in game.factions.items() if own.is_clan):
        found = Counter(s.world for s in works.stored if s.faction == clan and is_lam(s))
        held = {w.id: w.factories.values() for w in factory_worlds(game.worlds.values(), clan)}
        found.update(id_ for id_ in held for f in held[id_] for line in f.lines if is_lam(line))
        for id_, count in sorted(found.items()):
            name, honor = game.worlds[id_].name, None
            if game.standing(clan, id_).captured_lam_lines == LamLines.KEEP:
                honor = rules.industry.lam_honor * count
                game.post(clan, HONOR, -honor, "LAM lines kept", "tw.tech.clan-lam")
            else:
                works.stored = [
                    s for s in works.stored if (s.faction, s.world) != (clan, id_) or not is_lam(s)
                ]
                for factory in held.get(id_, ()):
                    factory.lines = [line for line in factory.lines if not is_lam(line)]
            game.tell([clan], LamLinesFound(place=id_, world=name, lines=count, honor=honor))
