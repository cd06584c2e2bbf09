"""Factions that come, go, split or pass to a bot."""

from collections.abc import Sequence

from loremaster.core.colours import fresh_colour
from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.core.model import Position, factions_of
from loremaster.core.names import NameIndex, counted, did_you_mean, fold, listing, slug
from loremaster.core.presentation import Site
from loremaster.storage import yaml
from loremaster.storage.campaign import Campaign
from loremaster.workflow.amend import store_state
from loremaster.workflow.position import Truth, faction_named, validate_state
from loremaster.workflow.transaction import Sync, Transaction, transaction


def add_faction(
    campaign: Campaign,
    name: str,
    places: Sequence[str],
    sync: Sync,
    *,
    colour: str | None = None,
    parent: str | None = None,
) -> str:
    """With these worlds or hexes. With `parent`, it splits from that faction. Returns its id."""
    with transaction(campaign, sync, same_turn=True) as change:
        truth = change.truth
        factions = factions_of(truth.state)
        if any(fold(name) in (fold(id_), fold(each.name)) for id_, each in factions.items()):
            raise LoremasterError(f"There is a faction called {name} already.")
        parent = _active(change, parent) if parent else None
        sites = _sites(truth, places, parent)
        id_, data = slug(name, factions), yaml.plain(truth.state)
        colour = colour or fresh_colour([each.colour for each in factions.values()])
        data["factions"][id_] = {"name": name, "colour": f"#{colour.removeprefix('#')}"}
        state = validate_state(truth.engine, data, "The name or the colour (such as #CC3333)")
        origin = f"split from {factions[parent].name}" if parent else "was founded"
        summary = f"{name} {origin}, with {counted(len(sites), 'world')}"
        store_state(change, _hand_over(truth, state, sites, id_), summary=summary)
        change.commit(f"Add the faction {id_}")
    return id_


def retire_faction(campaign: Campaign, faction: str, heir: str | None, sync: Sync) -> str:
    """Without an heir its realm stays on the map, and only defends itself."""
    with transaction(campaign, sync, same_turn=True) as change:
        truth, faction = change.truth, _active(change, faction)
        names, state = change.campaign.faction_names, truth.state
        summary = f"{names[faction]} was retired"
        if heir:
            if (heir := _active(change, heir)) == faction:
                raise LoremasterError("A faction cannot be its own heir.")
            held = [site for site in _known_to(truth, faction) if site.owner == faction]
            if not held:
                raise LoremasterError(f"{names[faction]} has no realm to pass on. Leave out --to.")
            state = _hand_over(truth, state, held, heir)
            summary += f", and {names[heir]} took over its realm"
        roster = change.record.roster
        out = roster.out | {faction: change.record.turn - 1}
        change.update_record(roster=roster.model_copy(update={"out": out}))
        store_state(change, state, summary=summary)
        change.reissue.add(faction)
        change.commit(f"Retire the faction {faction}")
    return faction


def set_bot(campaign: Campaign, faction: str, sync: Sync, *, on: bool) -> str:
    """A turn does not wait for a bot's faction, and the bot yields to any orders that it sends."""
    with transaction(campaign, sync, same_turn=True) as change:
        faction, roster = _active(change, faction), change.record.roster
        bots = sorted({*roster.bots, faction} if on else {*roster.bots} - {faction})
        if bots != roster.bots:
            change.update_record(roster=roster.model_copy(update={"bots": bots}))
            change.commit(f"Hand {faction} to a bot" if on else f"Take {faction} back from its bot")
    return faction


def _active(change: Transaction, text: str) -> str:
    faction = faction_named(text, change.campaign.faction_names)
    if faction in change.record.roster.out:
        raise LoremasterError(f"{faction} is out of the war.")
    return faction


def _hand_over(truth: Truth, state: Position, sites: Sequence[Site], taker: str) -> Position:
    ids = sorted({site.id for site in sites})
    new: Position = (
        truth.engine.ruleset.hand_over(truth.engine.rules, state, ids, taker) if ids else state
    )
    return new


def _known_to(truth: Truth, faction: str | None) -> Sequence[Site]:
    _ruleset, _rules = truth.engine.ruleset, truth.engine.rules
    return truth.engine.present(truth.state, Audience(faction)).sites


def _sites(truth: Truth, places: Sequence[str], owner: str | None) -> list[Site]:
    """Worlds by name, and all those in a hex. With `owner`, only that faction's."""
    known = [site for site in _known_to(truth, owner) if owner in (None, site.owner)]
    index: NameIndex[Site] = NameIndex()
    for site in known:
        index.add(site, site.name, site.id, site.name + site.cell)
    found: dict[str, Site] = {}
    for place in places:
        named = index.find(place)
        if len(named) > 1:
            options = listing([f"“{site.name} ({site.cell})”" for site in named], "or")
            raise LoremasterError(f"There is more than one “{place}”. Write {options}.")
        if not (sites := named or [site for site in known if site.cell == place]):
            whose = f"{owner} holds" if owner else "There is"
            raise LoremasterError(f"{whose} no “{place}”.{did_you_mean(place, index.names)}")
        found |= {site.id: site for site in sites}
    return list(found.values())
