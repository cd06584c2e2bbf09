"""Marking the outages that the next turn opens with, so that each faction can foresee its loss."""

from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP

from loremaster.core import hexgrid
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.comms import network
from loremaster.rulesets.fgc.comms.outages import blockage_percent, intel_penalty, loss_percent
from loremaster.rulesets.fgc.comms.saved import Blockage, Cause, HpgStatus, Outage, Peering
from loremaster.rulesets.fgc.events.comms import BordersBlocked, OutageEffects, Silenced
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Faction, State, World


def mark_worlds(game: Game) -> None:
    state, opens = game.state, game.turn + 1
    hubs = network.ic_hexes(state.hexes)
    state.comms.stations_down = {
        id_: state.comms.stations_down.get(id_, opens)
        for id_, world in sorted(game.worlds.items())
        if world.hpg != HpgStatus.WORKING and world.hex not in hubs and not network.has_ic(world)
    }
    routing = {
        hex_id: Outage(cause=Cause.ROUTING, since=damage.since)
        for damage in sorted(state.comms.routing, key=lambda damage: damage.since)
        for hex_id in damage.hexes
        if hex_id not in hubs
    }
    realms = {id_: faction.comms.realm_outage for id_, faction in state.factions.items()}
    suffering: Counter[tuple[str, Cause, int]] = Counter()
    for world in game.worlds.values():
        outages = [realms.get(world.owner or ""), routing.get(world.hex)]
        if world.id in state.comms.stations_down:
            outages.append(Outage(cause=Cause.STATION, since=state.comms.stations_down[world.id]))
        # The newest has eased least, so it is the worst (r.outage-stack).
        world.outage = max(filter(None, outages), key=lambda each: each.since, default=None)
        if world.outage and world.owner:
            suffering[world.owner, world.outage.cause, world.outage.since] += 1
    for (owner, cause, since), worlds in sorted(suffering.items()):
        outage = Outage(cause=cause, since=since)
        effects = OutageEffects(
            cause=cause,
            worlds=worlds,
            percent=loss_percent(game.rules, outage, opens),
            own_intel=intel_penalty(game.rules, outage, opens, own=True),
            outsider_intel=intel_penalty(game.rules, outage, opens, own=False),
        )
        game.journal.tell(owner, effects)


def mark_borders(game: Game) -> None:
    """A realm's border is the foreign hexes that touch its own (r.partial)."""
    state, opens = game.state, game.turn + 1
    inhabited: dict[str, list[World]] = defaultdict(list)
    held: dict[str, set[str]] = defaultdict(set)
    for world in network.charted(state.hexes):
        if world.owner:
            inhabited[world.hex].append(world)
            held[world.owner].add(world.hex)
    for id_, faction in sorted(state.factions.items()):
        around = {near for hex_id in held[id_] for near in hexgrid.neighbours(hex_id)}
        border = (around & inhabited.keys()) - held[id_]
        closed = {other for other in state.factions if _closed(state, id_, other)}
        blocked = sum(any(w.outage or w.owner in closed for w in inhabited[h]) for h in border)
        before, now = faction.comms.blockage, None
        if blocked and 100 * blocked >= game.rules.comms.partial.threshold * len(border):
            now = Blockage(
                since=(before.since if before else opens), blocked=blocked, border=len(border)
            )
        faction.comms.blockage = now
        if before or now:
            percent = blockage_percent(game.rules, now, opens)
            game.journal.tell(
                id_, BordersBlocked(blocked=blocked, border=len(border), percent=percent)
            )


def _closed(state: State, one: str, other: str) -> bool:
    a, b = sorted((network.operator(state, one), network.operator(state, other)))
    limited = a != b and network.peering(state, a, b) != Peering.FULL
    return limited and (a, b) not in state.comms.tolerated


def rule_on_diplomacy(game: Game) -> None:
    """The rulebook defines no diplomatic effect, so the GM does (r.military-effects)."""
    for _, faction in sorted(game.state.factions.items()):
        outage = faction.comms.realm_outage
        if not outage:
            faction.comms.silent_until = 0
        elif outage.since > game.turn:
            _silence(game, faction, outage)


def _silence(game: Game, faction: Faction, outage: Outage) -> None:
    rating = faction.comms.black_box
    question = Question(
        key=f"outage-diplomacy-{faction.id}",
        text=f"{faction.name} is under a {outage.cause}. For how many turns can it make no "
        f"alliance? Its black box rating, “{rating}”, is allowed for afterward.",
        default="0",
        choices=tuple("0123456"),
    )
    if ruled := int(game.journal.ask(question)):
        left = ruled * (100 - game.rules.comms.diplomatic_relief[rating]) / 100
        turns = int(left.to_integral_value(ROUND_HALF_UP))
        faction.comms.silent_until = game.turn + turns
        game.journal.tell(faction.id, Silenced(ruled=ruled, turns=turns))
