"""Space stations: opening them, what they earn, and their end (fgc.hex.station-effects)."""

from functools import partial

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.events.works import StationNews
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.station import StationPlan, has_yardship
from loremaster.rulesets.fgc.projects import StationSite
from loremaster.rulesets.fgc.state import Hex, Improvement, World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass


def open_stations(game: Game) -> None:
    for plan in game.plans_of(StationPlan):
        game.state.factions[plan.faction].station_sites.append(plan.site.model_copy())
        event = StationNews(
            place=plan.site.hex, what="begun", name=plan.site.name, ready=plan.site.due + 1
        )
        game.report(plan, Verdict.UNDER_WAY, event)
    sites = [(own, site) for own in game.state.factions.values() for site in own.station_sites]
    for own, site in sorted(sites, key=lambda each: game.lot("station", each[1].hex, each[0].id)):
        if not has_yardship(own, site.hex):
            site.due = site.due_alone
        if site.due <= game.turn:
            own.station_sites.remove(site)
            _open(game, own.id, site)


def _open(game: Game, owner: str, site: StationSite) -> None:
    hex_ = game.state.hexes.setdefault(site.hex, Hex(id=site.hex))
    if any(not world.hidden for world in hex_.worlds.values()):
        price = game.rules.works.station.price
        game.purses[owner].post(RP, price, f"Refund for {site.name}", "fgc.hex.station")
        game.journal.tell(owner, StationNews(place=site.hex, what="crowded", name=site.name))
        return
    x, y = (round(each, 2) for each in game.rules.map.grid.centre(site.hex))
    world = World(
        id=f"station-{game.covert.token('new station', site.hex)}",
        hex=site.hex,
        name=site.name,
        status=WorldClass.CONTROL,
        owner=owner,
        x=x,
        y=y,
        station=True,
    )
    hex_.worlds[world.id] = game.worlds[world.id] = world
    game.journal.announce(
        StationNews(place=site.hex, factions=(owner,), what="opened", name=site.name)
    )


def update_stations(game: Game) -> None:
    for _, world in sorted(each for each in game.worlds.items() if each[1].station):
        hex_, owners = game.state.hexes[world.hex], tuple(filter(None, [world.owner]))
        others = [each for each in hex_.worlds.values() if each is not world and not each.hidden]
        greater = [each for each in others if each.status != WorldClass.MEMBER and not each.station]
        built = sum(not (each.afloat or each.moved) for each in world.improvements)
        news = partial(StationNews, place=hex_.id, factions=owners, name=world.name)
        if world.id in game.doomed:
            _remove(game, world)
        elif greater and world.status != WorldClass.MEMBER:
            world.status = WorldClass.MEMBER
            _tell(game, world, news(what="eclipsed"))
        elif built >= game.rules.works.station.pf_from and not hex_.station_pf_claimed:
            hex_.station_pf_claimed = True
            world.improvements.append(Improvement(kind=Facility.PF, fixed=True))
            _tell(game, world, news(what="prestige"))


def _tell(game: Game, station: World, event: StationNews) -> None:
    if not (station.hidden or station.id in game.state.outdated):
        game.journal.announce(event)
    elif station.owner:
        game.journal.tell(station.owner, event)


def _remove(game: Game, station: World) -> None:
    """Those aboard take to their transports."""
    state, hex_ = game.state, game.state.hexes[station.hex]
    del hex_.worlds[station.id], game.worlds[station.id]
    if not hex_.worlds:
        del state.hexes[hex_.id]
    state.invasions.pop(station.id, None)
    state.projects = {id_: each for id_, each in state.projects.items() if each.world != station.id}
    for faction in state.factions.values():
        faction.warheads.pop(station.id, None)
        if faction.capital == station.id:
            faction.capital = None
    for unit in state.units():
        unit.world = None if unit.world == station.id else unit.world
        unit.engaged = None if unit.engaged == station.id else unit.engaged
