"""Who fights beside whom, and whose standing orders a side follows (r.multi-side)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import combinations

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, factions_in, units_of
from loremaster.rulesets.fgc.combat.saved import Tally
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Entry, Mission
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import CombatStanding, Standing
from loremaster.rulesets.fgc.state import Unit


def member_for(game: Game, unit: Unit, hex_id: str, orders: Standing | None = None) -> Member:
    standing = game.standing(unit.faction, hex_id, unit)
    member = Member(unit=unit, standing=standing, name=unit.name, opening_fp=unit.fp)
    if orders:
        member.orders, member.standing = orders, orders.over(standing)
    return member


def mission_members(game: Game, mission: Mission) -> list[Member]:
    members = []
    for unit in game.units(mission.plan.faction, (unit.id for unit in mission.units)):
        member = member_for(game, unit, mission.hex, mission.standing)
        member.route, member.home = mission.route, mission.home.get(unit.id)
        member.slipped = mission.entry == Entry.PIRATE
        members.append(member)
    return members


def form_sides(
    game: Game, fight: Fight, attackers: Sequence[Member], defenders: Sequence[Member]
) -> None:
    invading = factions_in(attackers)

    def friends(faction: str) -> list[str]:
        return [other for other in invading if friendly(game.state, faction, other)]

    for members, attacking in ((attackers, True), (defenders, False)):
        for group in _coalitions(game, factions_in(members), friends):
            add_side(game, fight, [m for m in members if m.unit.faction in group], attacking)


def add_side(game: Game, fight: Fight, members: Sequence[Member], attacking: bool) -> Side:
    members = sorted(fight.enlist(members), key=lambda m: (m.unit.faction, m.unit.id))
    factions = factions_in(members)
    wishes = {named_faction(game, m.unit.faction, m.standing.commander) for m in members}
    agreed = wishes.pop() if len(wishes) == 1 else None
    commander = agreed if agreed in factions else strongest(game, fight, members)
    own = [member for member in members if member.unit.faction == commander]
    side = Side(
        factions=factions,
        attacking=attacking,
        members=list(members),
        commander=commander,
        standing=_prevailing(game, fight, own),
    )
    for faction in factions:
        fight.tallies.setdefault(faction, Tally(attacking=attacking)).attacking = attacking
    for other in fight.sides:
        pairs = ((a, b) for a in factions for b in other.factions)
        if (attacking or other.attacking) and not all(friendly(game.state, *p) for p in pairs):
            side.enemies.append(other)
            other.enemies.append(side)
    fight.sides.append(side)
    return side


def count_in(game: Game, fight: Fight, members: Iterable[Member]) -> None:
    """Add newcomers to the strength that `retreat_when` measures losses against."""
    for member in members:
        fight.tallies[member.unit.faction].opening_fp += game.rules.strength(member.unit)


def strongest(game: Game, fight: Fight, members: Sequence[Member]) -> str:
    """The faction with most FP among these units, or else by lot."""

    def rank(faction: str) -> tuple[Decimal, int]:
        own = (member for member in members if member.unit.faction == faction)
        return -game.strength(units_of(own)), fight.cup.lot("strongest", faction)

    factions = factions_in(members)
    return factions[0] if len(factions) == 1 else min(factions, key=rank)


def named_faction(game: Game, faction: str, text: str | None) -> str | None:
    """The faction that a standing order names, if it names one."""
    if text in ("none", "strongest", "largest"):
        return None
    try:
        return game.desks[faction].faction(text or "", "").id
    except RefusalError:
        return None


def _coalitions(
    game: Game, factions: Sequence[str], friends: Callable[[str], list[str]]
) -> list[list[str]]:
    """Factions linked by alliances are one side if every pair agrees, and otherwise all apart."""

    def agree(a: str, b: str) -> bool:
        return friendly(game.state, a, b) and friends(a) == friends(b)

    groups: list[list[str]] = []
    for faction in factions:
        linked = [group for group in groups if any(agree(faction, other) for other in group)]
        groups = [group for group in groups if group not in linked]
        groups.append(sorted([faction, *(other for group in linked for other in group)]))
    whole = [g for g in groups if all(agree(a, b) for a, b in combinations(g, 2))]
    apart = [[faction] for group in groups if group not in whole for faction in group]
    return sorted(whole + apart)


def _prevailing(game: Game, fight: Fight, members: Sequence[Member]) -> Standing:
    """For each choice, the answer with most FP behind it, so that splitting an order never pays."""
    first = members[0].standing
    if all(member.standing is first for member in members):
        return first
    chosen = {}
    for name in CombatStanding.model_fields:
        backing: dict[object, list[Unit]] = defaultdict(list)
        for member in members:
            backing[getattr(member.standing, name)].append(member.unit)
        ranks = {
            value: (-game.strength(units), fight.cup.lot("standing orders", units[0].id))
            for value, units in backing.items()
        }
        chosen[name] = min(ranks, key=ranks.__getitem__)
    return first.model_copy(update=chosen)
