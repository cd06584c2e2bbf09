"""A bot's leader, its special forces, and its dealings with others."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core import hexgrid
from loremaster.core.inventing import Namer
from loremaster.rulesets.fgc.bot.front import Front, Target
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.orders.deceive import Deceive, Deception
from loremaster.rulesets.fgc.orders.diplomacy import Ally
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.people import Captive, Introduce, Travel
from loremaster.rulesets.fgc.orders.raid import Raid
from loremaster.rulesets.fgc.orders.spy import Spy
from loremaster.rulesets.fgc.orders.stance import Stance
from loremaster.rulesets.fgc.orders.teams import Recruit, TeamMission, teams_of
from loremaster.rulesets.fgc.orders.trade import Trade
from loremaster.rulesets.fgc.orders.warheads import ArmWith, Warheads, can_carry
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.rules.special import Job
from loremaster.rulesets.fgc.standing import Release

_COMFORTABLE = 15
_RICH = 40
_TRADE_EVERY = 5
_JOBS = (Job.SABOTAGE, Job.TERRORISM, Job.HEADHUNTING, Job.REVOLT, Job.PROTECT_HEX)


def hold_court(staff: Staff, front: Front) -> None:
    desk = staff.desk
    people = sorted(desk.own.characters)
    if not people and desk.own.capital:
        staff.issue(
            Introduce(character=f"Marshal {Namer(staff.random).word()}", vip="head of state")
        )
    elif people and front.sites and staff.fancies():
        staff.issue(Travel(travel=people[0], to=desk.spelling(staff.random.choice(front.sites))))
    staff.first(Captive.options(desk))


def treat(staff: Staff, front: Front) -> None:
    """It wants one ally, from among those that it has no designs on, and trades with it."""
    desk, view = staff.desk, staff.desk.view
    rivals = {target.world.owner for target in front.targets}
    distant = [id_ for id_ in sorted(view.factions) if id_ not in (desk.me, *rivals)]
    if not view.allies and (suitors := [id_ for id_ in view.suitors if id_ in distant]):
        staff.issue(Ally(ally=suitors[0]))
    elif not desk.own.friends and distant and staff.fancies():
        staff.issue(Ally(ally=staff.random.choice(distant)))
    for ally in view.allies[:1] if desk.turn % _TRADE_EVERY == 0 else ():
        # Bots cannot talk, so both work out the same small deal from the public map.
        sizes = Counter(world.owner for world in desk.worlds.values() if not world.hidden)
        one, two = Decimal(1), Decimal(2)
        if sizes[desk.me] > sizes[ally]:
            staff.issue(Trade(trade=ally, give_mp=two, get_rp=one))
        elif sizes[desk.me] < sizes[ally]:
            staff.issue(Trade(trade=ally, give_rp=one, get_mp=two))


def plot(staff: Staff, targets: Sequence[Target]) -> None:
    desk, random = staff.desk, staff.random
    worlds = [target.world for target in targets if target.world.owner]
    if staff.has(_COMFORTABLE) and not teams_of(desk) and not desk.own.recruits and staff.fancies():
        staff.first(Recruit.options(desk))
    for team in teams_of(desk):
        near = [w for w in worlds if hexgrid.distance(team.hex, w.hex) <= reach(desk.rules, [team])]
        name = unit_spelling(desk, team)
        if team.team and team.team.repair_turns:
            if desk.own.capital and team.world != desk.own.capital:
                staff.issue(Move(move=(name,), to=desk.own.capital))
        elif near and staff.has(_COMFORTABLE) and staff.fancies(4):
            at = desk.spelling(random.choice(near[:3]))
            staff.first(
                TeamMission(mission=job, team=name, at=at) for job in random.sample(_JOBS, 3)
            )
        elif worlds and not near:
            staff.issue(Move(move=(name,), to=worlds[0].hex))
    raids = [order for order in staff.orders if isinstance(order, Raid)]
    if raids and staff.has(_RICH) and staff.fancies():
        blamed = random.choice([None, *sorted(set(desk.view.factions) - {desk.me})])
        staff.issue(Deceive(deceive=Deception.DISGUISE, at=raids[0].raid, blame=blamed))
    if worlds and staff.has(_RICH) and staff.fancies():
        staff.issue(Spy(spy=Task.ESPIONAGE, against=worlds[0].owner))


def keep_arsenal(staff: Staff) -> None:
    """A warhead goes to a regiment at the capital, which fires it in its next fight."""
    desk = staff.desk
    if not (capital := desk.worlds.get(desk.own.capital or "")):
        return
    site = desk.spelling(capital)
    if desk.own.warheads.get(capital.id):
        near = (u for hex_id in hexgrid.within(capital.hex, 2) for u in staff.spare(hex_id))
        for name in [unit_spelling(desk, unit) for unit in near if can_carry(desk.rules, unit)][:1]:
            if staff.issue(ArmWith(arm=name, from_=site)):
                staff.issue(Stance(stance=(name,), nuclear_release=Release.FORCES))
    elif staff.has(_RICH) and staff.random.random() < staff.temper.nuclear_chance:
        staff.issue(Warheads(warheads=1, at=site))
