"""Missions that wait for a round of combat (fgc.sf.disrupt, fgc.sf.supplies, r.sf-rounds)."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.combat.fights import Fight, factions_in
from loremaster.rulesets.fgc.events.combat import Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.teams import TIMED, TeamPlan
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.rules.special import Job, result_for
from loremaster.rulesets.fgc.special.agent import Agent


class TimedMissions:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._waiting = [
            Agent(game, plan, unit, [])
            for plan in game.plans_of(TeamPlan)
            if plan.job in TIMED
            for unit in game.units(plan.faction, [plan.team])
            if unit.team and not unit.team.repair_turns
        ]

    def strike(self, fights: Sequence[Fight], round_: int) -> None:
        for agent in list(self._waiting):
            if round_ >= agent.plan.order.strike_round:
                self._strike(agent, [each for each in fights if each.hex == agent.plan.hex], round_)

    def stand_down(self) -> None:
        for agent in self._waiting:
            if not agent.last:
                agent.report("no fight")

    def _strike(self, agent: Agent, fights: Sequence[Fight], round_: int) -> None:
        game, plan, table = self._game, agent.plan, self._game.rules.special
        enemies = {
            fight: [
                member
                for side in fight.sides
                for member in fight.present(side)
                if not friendly(game.state, plan.faction, member.unit.faction)
            ]
            for fight in fights
        }
        units = {member.unit.id: member.unit for each in enemies.values() for member in each}
        if not units:
            return
        agent.victims = sorted({unit.faction for unit in units.values()})
        supplies = plan.job == Job.SUPPLIES
        percent = result_for(table.supplies if supplies else table.disrupt, agent.attempt())
        if not (percent and supplies and plan.order.again):
            self._waiting.remove(agent)
        if not percent:
            agent.fail()
            return
        for id_ in units:
            game.sidelined[id_][0 if supplies else round_] += percent
        agent.succeed(amount=percent)
        for fight, members in enemies.items():
            if members:
                fight.note(Happening.OUT_OF_POSITION, factions_in(members), percent=percent)
