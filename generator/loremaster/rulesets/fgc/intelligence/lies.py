"""False intelligence: real units in the wrong place, and orders that could be (r.intel-low).

These stand in for the facts. The reports are then written from either by the same code.
"""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.intelligence.attempt import Attempt
from loremaster.rulesets.fgc.intelligence.facts import Facts, seats_in
from loremaster.rulesets.fgc.intelligence.logbook import holding
from loremaster.rulesets.fgc.intelligence.saved import HOLD, Errand
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Mobility, WorldClass

_FARTHEST_MARCH = 3
Post = tuple[str, str | None]
"""A hex, and a world in it or open space."""


class Liar:
    def __init__(self, facts: Facts, attempt: Attempt) -> None:
        self._facts = facts
        self._attempt = attempt
        self._pick = attempt.pick
        self._desk = facts.game.desks[attempt.plan.faction]

    def garrison(self, hex_id: str) -> list[Unit]:
        """Each post in the hex is given what its faction has at some other post."""
        truth = self._facts.present(self._desk, hex_id)
        held = {(unit.faction, unit.world or "") for unit in truth}
        seats = {(w.owner, w.id) for w in seats_in(self._desk, hex_id) if w.owner}
        posts = sorted(post for post in held | seats if post[0] != self._desk.me)
        told: dict[tuple[str, str], Unit] = {}
        for faction, world in posts:
            others = [
                units
                for (where, on), units in self._posts(faction).items()
                if where != hex_id and bool(on) == bool(world)
            ]
            choices = [*others, []] if (faction, world) in held else [o for o in others if o]
            for unit in self._pick(choices or [[]]):
                moved = unit.model_copy(update={"hex": hex_id, "world": world or None})
                told[faction, unit.id] = moved
        return list(told.values())

    def arriving(self, present: Sequence[Unit]) -> list[Unit]:
        """No one, or a force from nearby that is not coming."""
        hex_id = self._attempt.plan.hex
        coming = self._facts.arriving(self._desk, hex_id)
        barred = {(unit.faction, unit.id) for unit in (*present, *coming)}
        forces = [
            force
            for near in sorted(hexgrid.neighbours(hex_id))
            for faction in self._attempt.targets
            if (force := self._free(near, faction, barred))
        ]
        return self._pick([[], self._pick(forces or [[]])])

    def departing(self, present: Sequence[Unit]) -> list[Unit]:
        return self._pick([[], [unit for unit in present if unit.mobility != Mobility.STATIC]])

    def errand(self, faction: str, truth: Errand, troops: bool) -> Errand:
        """Another order from the same start. Only a force with ground troops is said to invade."""
        start = truth.start
        choices: dict[str, list[Errand]] = defaultdict(list, {HOLD: [holding(start)]})
        for hex_id in sorted(set(hexgrid.within(start, _FARTHEST_MARCH)) - {start}):
            route = _straight(start, hex_id)
            for world in seats_in(self._desk, hex_id):
                hostile = ["raid", "attack", "invade"] if len(route) == 1 else ["raid", "attack"]
                for order in ["move"] if world.owner == faction else hostile if troops else []:
                    end = hex_id if order in ("move", "invade") else start
                    choices[order].append(
                        Errand(
                            order=order,
                            start=start,
                            end=end,
                            hex=hex_id,
                            world=world.id,
                            route=route,
                        )
                    )
        return self._pick(choices[self._pick(sorted(choices.keys() - {truth.order}) or [HOLD])])

    def whereabouts(self, faction: str, units: Sequence[Unit]) -> Errand:
        """This turn's errand, from a hex that the unit is not in."""
        true = {unit.hex for unit in units}
        hexes = {hex_id for hex_id, _ in self._posts(faction)} - true
        beside = {each for hex_id in true for each in hexgrid.neighbours(hex_id)} - true
        charted = {h for h in hexes or beside if not self._facts.uncharted(self._desk, h)}
        still = holding(self._pick(sorted(charted) or [self._desk.rules.map.terra]))
        return self._pick([still, self.errand(faction, still, has_ground_fp(units))])

    def history(self, faction: str, units: Sequence[Unit]) -> list[Errand]:
        """An unbroken trail, as long as the logbook, that ends where the unit is not."""
        end, errands = self.whereabouts(faction, units).start, []
        for _ in self._facts.game.state.logbook:
            start = self._pick([end, self.errand(faction, holding(end), troops=False).end])
            errands.append(Errand(start=start, end=end))
            end = start
        return errands

    def _posts(self, faction: str) -> dict[Post, list[Unit]]:
        seats = (w for w in self._facts.game.desks[faction].holdings if not w.hidden)
        posts: dict[Post, list[Unit]] = {
            (world.hex, world.id): [] for world in seats if world.status != WorldClass.MEMBER
        }
        for unit in self._facts.army(self._desk, faction):
            posts.setdefault((unit.hex, unit.world), []).append(unit)
        return dict(sorted(posts.items(), key=lambda item: (item[0][0], item[0][1] or "")))

    def _free(self, hex_id: str, faction: str, barred: set[tuple[str, str]]) -> list[Unit]:
        return [
            unit
            for unit in self._facts.present(self._desk, hex_id)
            if unit.faction == faction
            and unit.mobility != Mobility.STATIC
            and (faction, unit.id) not in barred
        ]


def _straight(start: str, goal: str) -> tuple[str, ...]:
    route = [start]
    while route[-1] != goal:
        route.append(min(hexgrid.neighbours(route[-1]), key=lambda h: hexgrid.distance(h, goal)))
    return tuple(route[1:])
