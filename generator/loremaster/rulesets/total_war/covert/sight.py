"""What an audience knows of this chapter's state."""

from collections import defaultdict
from collections.abc import Container

from loremaster.rulesets.total_war.covert.saved import Asset, Contacts
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.state import Faction, State
from loremaster.rulesets.total_war.worlds import World, worlds_in


def on_map(own: Faction, world: World) -> bool:
    return not world.hidden or world.owner == own.id or world.id in own.charted


def contacts_of(state: State, me: str, uncharted: Container[str]) -> Contacts:
    """A sham looks exactly like the real thing."""
    secrets = state.underworld
    if not (secrets.turncoats or secrets.governors or secrets.smears or secrets.sponsors):
        return Contacts()
    owners = {id_: w.owner for id_, w in worlds_in(state.hexes).items() if id_ not in uncharted}
    turncoats = {}
    for tag, turncoat in sorted(secrets.turncoats.items()):
        if turncoat.master == me and (unit := _unit(state, turncoat.unit)):
            turncoats[tag] = Asset(
                name=unit.name,
                faction=unit.faction,
                world=unit.world if unit.world in owners and unit.away_until < state.turn else None,
                what=makeup([unit]),
                general=not turncoat.governor,
            )
    rebels: dict[str, list[Unit]] = defaultdict(list)
    for id_, unit in state.rebels.items():
        if secrets.sponsors.get(id_) == me and unit.world in owners:
            rebels[unit.world].append(unit)
    governors = [g for g in secrets.governors.values() if owners.get(g.world, "") == g.realm]
    return Contacts(
        turncoats=turncoats,
        governors=sorted({each.world for each in governors if each.master == me}),
        revolts=sorted({each.world for each in governors if each.rebel}),
        rebels={world: makeup(waiting) for world, waiting in sorted(rebels.items())},
        smeared=sorted({s.world for s in secrets.smears.values() if owners.get(s.world) == me}),
    )


def _unit(state: State, id_: str) -> Unit | None:
    return next((own.units[id_] for own in state.factions.values() if id_ in own.units), None)
