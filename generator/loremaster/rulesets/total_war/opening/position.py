"""The opening position: the map, then industry, forces and cash, then each chapter's own part."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from random import Random

from loremaster.core.amounts import ZERO, total
from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.inventing import Namer
from loremaster.core.names import listing
from loremaster.core.setup import Setup
from loremaster.rulesets.total_war.budget import bills, income
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.opening.enclaves import deal_enclaves
from loremaster.rulesets.total_war.opening.force_list import read_forces
from loremaster.rulesets.total_war.opening.layout import Layout, lay_out
from loremaster.rulesets.total_war.opening.muster import Muster, between
from loremaster.rulesets.total_war.opening.pirates import found_bands
from loremaster.rulesets.total_war.opening.settling import build_factories, settle
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Leader, State, enlist
from loremaster.rulesets.total_war.view import view_of
from loremaster.rulesets.total_war.words import Power
from loremaster.rulesets.total_war.worlds import Hex, World


def opening_position(rules: Rules, setup: Setup, dice: Dice) -> State:
    setup = deal_enclaves(rules.opening, setup)
    layout = lay_out(rules, setup)
    _develop(rules, layout, dice)
    setup.notes.extend(found_bands(rules, layout, dice))
    hexes: dict[str, Hex] = {}
    for world in sorted(layout.worlds.values(), key=lambda world: (world.hex, world.id)):
        hexes.setdefault(world.hex, Hex()).worlds[world.id] = world
    state = State(turn=setup.turn, factions=dict(sorted(layout.factions.items())), hexes=hexes)
    listed = read_forces(rules, layout, setup)
    names = {unit.name for units in listed.values() for unit in units}
    border = _border(layout.worlds)
    for id_, own in state.factions.items():
        desk, secret = _desk(rules, state, id_), dice.stream("opening forces", id_)
        units = listed.get(id_) or Muster(desk, secret, names, border).raise_army(_income(desk))
        ids = (f"u-{dice.token('opening unit', id_, count=count)}" for count in range(len(units)))
        own.units = dict(sorted(zip(ids, units, strict=True), key=lambda pair: pair[0]))
        enlist(id_, own.units)
        own.leader = _leader(desk, dice.stream("opening leader", id_))
    if listed and (absent := [f.name for f in state.factions.values() if f.id not in listed]):
        setup.notes.append(f"Not in the force list, so given generated forces: {listing(absent)}.")
    for number, chapter in enumerate(CHAPTERS):
        chapter.found(rules, state, dice.stream("opening chapter", str(number)))
    setup.notes.extend(_fill_treasuries(rules, state, dice))
    return state


def _develop(rules: Rules, layout: Layout, dice: Dice) -> None:
    """Its dice are apart from anything secret, and a hidden world changes no known one."""
    held: dict[tuple[str | None, bool], list[World]] = defaultdict(list)
    for world in layout.worlds.values():
        held[world.owner, world.hidden].append(world)
    capitals = {faction.capital for faction in layout.factions.values()}
    for (owner, hidden), worlds in held.items():
        random = dice.stream("opening worlds", owner or "", "hidden" if hidden else "")
        if owner and any(world.id in capitals for world in worlds):
            build_factories(rules, layout.factions[owner], worlds, layout.ranks, random)
        for world in worlds:
            settle(rules, world, layout.ranks[world.id], random, capital=world.id in capitals)


def _border(worlds: Mapping[str, World]) -> set[str]:
    pairs = ((w, worlds[link]) for w in worlds.values() if not w.hidden for link in w.links)
    fronts = ((a, b) for a, b in pairs if a.owner and b.owner and a.owner != b.owner)
    return {world.id for pair in fronts for world in pair}


def _leader(desk: Desk, random: Random) -> Leader:
    own = desk.own
    titles: Sequence[str] = desk.rules.opening.army(clan=own.is_clan).leader
    title = "Captain" if own.kind == Power.PIRATE else random.choice(titles)
    return Leader(name=f"{title} {Namer(random).word()}", world=own.capital or "")


def _fill_treasuries(rules: Rules, state: State, dice: Dice) -> list[str]:
    """A realm whose forces cost more than it earns can still pay them for a few turns."""
    short = []
    for id_, own in state.factions.items():
        desk = _desk(rules, state, id_)
        earned = _income(desk)
        due = total(bill.amount for bill in bills(desk, desk.standing))
        turns = between(rules.opening.treasury_turns, dice.stream("opening cash", id_))
        own.credits += max(Decimal(int(turns * max(earned, due))), due - earned, ZERO)
        if due > earned:
            short.append(own.name)
    note = f"Forces cost more than the income, so cash will run out, for: {listing(short)}."
    return [note] if short else []


def _desk(rules: Rules, state: State, faction: str) -> Desk:
    return Desk(rules, view_of(state, Audience(faction)))


def _income(desk: Desk) -> Decimal:
    return total(grant.amount for grant in income(desk, blackout=False))
