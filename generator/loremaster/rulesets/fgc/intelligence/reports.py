"""Writing up what spies found. True and false findings go through the same code."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from loremaster.core import hexgrid
from loremaster.core.events import Event
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.events.intelligence import (
    AgentTurned,
    Findings,
    FormationReport,
    GarrisonReport,
    OrdersReport,
    Overheard,
    Spotted,
    Track,
)
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.intelligence.deception import deceive
from loremaster.rulesets.fgc.intelligence.facts import Facts, hex_name, seats_in
from loremaster.rulesets.fgc.intelligence.lies import Liar
from loremaster.rulesets.fgc.intelligence.saved import Errand
from loremaster.rulesets.fgc.intelligence.secrets import find_vip, steal_plans
from loremaster.rulesets.fgc.orders.hunt import HuntPlan
from loremaster.rulesets.fgc.rules.intelligence import Detail, Task
from loremaster.rulesets.fgc.standing import HuntAt
from loremaster.rulesets.fgc.state import Sighting, Unit
from loremaster.rulesets.fgc.words import Mobility

NO_FINDINGS = "They found nothing that you did not know already."


class Reporter:
    def __init__(self, facts: Facts, attempt: Attempt) -> None:
        self._facts, self._attempt = facts, attempt
        self._game, self._plan, self._order = facts.game, attempt.plan, attempt.plan.order
        self._desk = facts.game.desks[attempt.plan.faction]
        self._table = facts.game.rules.intelligence
        self._total = attempt.apparent_total()
        self._liar = Liar(facts, attempt) if attempt.result == Result.FALSE else None

    def report(self) -> Event | None:
        """None if there was nothing to find."""
        if self._order.last_turn and not self._game.state.logbook:
            return None
        return {
            Task.GARRISON: self._garrison,
            Task.ORDERS: self._orders,
            Task.FORMATION: self._formation,
            Task.TEAM: self._formation,
            Task.VIP: lambda: find_vip(self._facts, self._attempt),
            Task.ESPIONAGE: lambda: steal_plans(self._attempt),
            Task.DISINFORMATION: lambda: deceive(self._attempt),
            Task.TURN_AGENT: lambda: AgentTurned(rival=self._plan.rival),
            Task.INVESTIGATION: self._investigation,
        }[self._order.spy]()

    def _garrison(self) -> Event:
        facts, liar, hex_id = self._facts, self._liar, self._plan.hex
        table, departures = self._table.garrison, self._order.departures
        present = liar.garrison(hex_id) if liar else facts.present(self._desk, hex_id)
        if liar:
            moving = liar.departing(present) if departures else liar.arriving(present)
        elif departures:
            moving = facts.departing(self._desk, hex_id)
        else:
            moving = facts.arriving(self._desk, hex_id)
        if self._total >= table.present.fp:
            self._remember(present)
        told = self._total >= table.moving.names
        return GarrisonReport(
            place=hex_id,
            where=hex_name(self._desk, hex_id),
            present=self._spotted(present, table.present, placed=True),
            moving=self._spotted(moving, table.moving, placed=False) if told else None,
            departures=departures,
        )

    def _spotted(self, units: Iterable[Unit], detail: Detail, placed: bool) -> tuple[Spotted, ...]:
        rows = (
            Spotted(
                faction=unit.faction,
                name=unit.name,
                where=self._desk.worlds[unit.world].name if placed and unit.world else "",
                quality=unit.skill if self._total >= detail.quality else None,
                fp=unit.fp if self._total >= detail.fp else None,
            )
            for unit in units
        )
        return tuple(sorted(rows, key=lambda row: (row.faction, row.where, row.name)))

    def _remember(self, present: Iterable[Unit]) -> None:
        me, hex_id = self._desk.me, self._plan.hex
        seats = seats_in(self._desk, hex_id)
        posts: dict[tuple[str, str], list[Unit]] = defaultdict(
            list, {(w.owner, w.id): [] for w in seats if w.owner and w.owner != me}
        )
        for unit in present:
            posts[unit.faction, unit.world or ""].append(unit)
        for (faction, world), units in sorted(posts.items()):
            seen = Sighting(
                turn=self._game.turn,
                hex=hex_id,
                world=world or None,
                faction=faction,
                fp=self._game.strength(units),
                how="by spies, before any move",
                units=sorted(unit.name for unit in units),
            )
            self._game.see(me, seen)

    def _orders(self) -> Event | None:
        facts, past = self._facts, self._order.last_turn
        find = facts.present_last_turn if past else facts.present
        units = find(self._desk, self._plan.hex) if self._plan.hex else self._attempt.units
        forces: dict[tuple[str, Errand, bool], list[Unit]] = defaultdict(list)
        for unit in units:
            errand = facts.history(unit)[0] if past else facts.errand(unit)
            if facts.traceable(self._desk, errand):
                forces[unit.faction, errand, unit.mobility != Mobility.STATIC].append(unit)
        if self._order.unit and not forces:
            return None
        rows = []
        for (faction, errand, mobile), force in forces.items():
            liar = self._liar if mobile else None
            told = liar.errand(faction, errand, has_ground_fp(force)) if liar else errand
            rows += [self._overheard(unit, told) for unit in force]
        return OrdersReport(
            place=self._plan.hex,
            turn=self._game.turn - past,
            units=tuple(sorted(rows, key=lambda row: (row.faction, row.name, row.order))),
        )

    def _overheard(self, unit: Unit, errand: Errand) -> Overheard:
        target = self._desk.label(errand.hex, errand.world) if errand.hex else ""
        return Overheard(
            faction=unit.faction,
            name=unit.name,
            order=errand.order,
            target=target if self._total >= self._table.orders.target else None,
            route=errand.route if self._total >= self._table.orders.route else None,
        )

    def _formation(self) -> Event | None:
        past, table = self._order.last_turn, self._table.formation
        errands = self._trail()[: self._table.turns_traced(self._total)]
        if not errands:
            return None
        both = self._total >= table.both_ends
        tracks = (
            Track(
                turn=self._game.turn - past - back,
                start=hex_name(self._desk, errand.start) if both or not past else "",
                end=hex_name(self._desk, errand.end) if both or past else "",
            )
            for back, errand in enumerate(errands)
        )
        leads = self._attempt.leads
        leads[HuntAt.START] = errands[0].start
        if both:
            leads[HuntAt.END] = errands[0].end
        if self._total >= table.ambush and not past:
            leads[HuntAt.AMBUSH] = self._ambush(errands[0])
        return FormationReport(
            unit=self._order.unit or "",
            past=past,
            tracks=tuple(tracks),
            ambush=hex_name(self._desk, leads[HuntAt.AMBUSH]) if HuntAt.AMBUSH in leads else "",
        )

    def _trail(self) -> Sequence[Errand]:
        """It goes cold at a hidden world."""
        facts, liar, units = self._facts, self._liar, self._attempt.units
        rival, past = self._plan.rival, self._order.last_turn
        if not units:
            return []
        rival = rival or units[0].faction
        if liar:
            return liar.history(rival, units) if past else [liar.whereabouts(rival, units)]
        unit = self._attempt.pick(units)
        trail = []
        for errand in facts.history(unit) if past else [facts.errand(unit)]:
            if not facts.traceable(self._desk, errand):
                break
            trail.append(errand)
        return trail

    def _ambush(self, errand: Errand) -> str:
        way = (errand.start, *errand.route)
        site = way[len(way) // 2]
        if isinstance(hunt := self._plan, HuntPlan):
            near = (h for h in errand.route if hexgrid.distance(hunt.start, h) <= hunt.reach)
            site = next(near, site)
        if errand.route:
            question = Question(
                key=f"ambush-{self._attempt.label}",
                text=f"{self._about()} In which hex of the reported route can it be ambushed?",
                default=site,
                choices=tuple(dict.fromkeys(way)),
            )
            site = self._game.journal.ask(question)
        return site

    def _investigation(self) -> Event:
        partial = self._total < self._attempt.needs + self._table.investigation.partial_within
        kind = f"a {'partial' if partial else 'full'} answer that is "
        kind += "FALSE, but believable" if self._liar else "true"
        question = Question(
            key=f"findings-{self._attempt.label}",
            text=f"{self._about()} Write {kind}. They will read it word for word.",
            default=NO_FINDINGS,
        )
        return Findings(partial=partial, answer=self._game.journal.ask(question))

    def _about(self) -> str:
        return f"Spies of {self._desk.own.name} are reporting on {self._plan.subject}."
