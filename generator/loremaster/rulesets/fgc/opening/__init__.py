"""The opening position: the map first, then industry, forces and treasuries."""

from loremaster.core.amounts import total
from loremaster.core.dice import Dice
from loremaster.core.names import listing
from loremaster.core.setup import Setup
from loremaster.rulesets.fgc.economy.income import hex_output
from loremaster.rulesets.fgc.movement.pools import permanent_pool_size
from loremaster.rulesets.fgc.opening.armies import between, raise_army
from loremaster.rulesets.fgc.opening.force_list import read_forces
from loremaster.rulesets.fgc.opening.industry import build_industry
from loremaster.rulesets.fgc.opening.realms import realms_of
from loremaster.rulesets.fgc.opening.worlds import lay_out
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import State, link_units


def opening_position(rules: Rules, setup: Setup, dice: Dice) -> State:
    state = lay_out(rules, setup)
    listed = read_forces(rules, state, setup) if setup.forces is not None else {}
    names = {unit.name for units in listed.values() for unit in units}
    for realm in realms_of(state):
        faction = realm.faction
        # Industry is public, so it must not share a stream with anything secret.
        build_industry(rules.opening, realm, dice.stream("opening industry", faction.id))
        secret = dice.stream("opening forces", faction.id)
        units = listed.get(faction.id) or raise_army(rules.opening, realm, secret, names)
        ids = (dice.token("opening unit", faction.id, count=count) for count in range(len(units)))
        faction.units = dict(sorted(zip(ids, units, strict=True), key=lambda pair: pair[0]))
        link_units(faction)
        hexes = {world.hex for world in realm.worlds}
        income = total(hex_output(rules, state.hexes[hex_id], faction.id) for hex_id in hexes)
        least, most = rules.opening.treasury_turns
        faction.rp = between((least * income, most * income), secret)
        faction.permanent_mp = permanent_pool_size(rules, faction)
    if listed and (absent := [f.name for f in state.factions.values() if f.id not in listed]):
        setup.notes.append(f"Not in the force list, so given generated forces: {listing(absent)}.")
    return state
