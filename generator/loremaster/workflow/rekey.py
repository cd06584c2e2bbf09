"""Changing who can read what. Whatever a removed key knew of the open turn is drawn again."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.core.model import factions_of
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.storage.campaign import REVEALED, Campaign, seat_file
from loremaster.storage.editing import settings_file
from loremaster.storage.keys import Key, save_campaign_key
from loremaster.storage.settings import public_key
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import take_orders
from loremaster.workflow.opening import draw_seeds
from loremaster.workflow.transaction import Sync, Transaction, transaction
from loremaster.workflow.trial import gm_input


@dataclass(frozen=True)
class Rotated:
    key: Key
    file: Path


def follow_keys(change: Transaction) -> None:
    """Bring the sealed files into line with the seats, GMs and factions that main now has."""
    campaign, secret = change.campaign, change.campaign.secret()
    keys = {id_: campaign.player_keys(id_) for id_ in factions_of(change.truth.state)}
    gm_keys = campaign.settings.gm_keys
    changed = {id_ for id_ in keys if keys[id_] != secret.player_keys.get(id_, [])}
    changed |= set(keys) - set(secret.passwords)
    gms_changed = set(gm_keys) != set(secret.gm_keys)
    if not (changed or gms_changed):
        return
    stale = [
        id_
        for id_ in changed
        if id_ not in secret.passwords or set(secret.player_keys.get(id_, ())) - set(keys[id_])
    ]
    exposed = secret.exposed or bool(set(secret.gm_keys) - set(gm_keys))
    if gms_changed:
        change.write(campaign.gm_file(gm_input(campaign)))
    change.update_secret(player_keys=keys, gm_keys=gm_keys, exposed=exposed)
    _redraw_passwords(change, stale)
    change.reissue |= set(keys) if gms_changed else changed


def change_player(campaign: Campaign, name: str, new_key: str | None, sync: Sync) -> str:
    """Give a player a new key or, with None, remove their seat. Returns their faction."""
    with transaction(campaign, sync) as change:
        follow_keys(change)
        seats = change.campaign.seats
        found = next((each for each in seats if fold(each) == fold(name)), None)
        if not found:
            hint = did_you_mean(name, seats) or f" The seats: {listing(list(seats)) or 'none'}."
            raise LoremasterError(f"There is no player “{name}”.{hint}")
        faction = seats[found].faction
        seat = seats[found].model_copy(update={"key": _checked(new_key)}) if new_key else None
        change.write(seat_file(found, seat))
        follow_keys(change)
        # Even a player with no key has been sent the password.
        _redraw_passwords(change, [faction])
        change.commit(f"Change the key of {found}" if new_key else f"Remove the seat of {found}")
    return faction


def change_gm(
    campaign: Campaign, name: str, new_key: str | None, login: str | None, sync: Sync
) -> Rotated | None:
    """Add a GM, replace their key or, with None, remove them. If a key goes, all is redrawn."""
    with transaction(campaign, sync) as change:
        _require_sealed(change)
        gms = change.campaign.settings.gms
        old = next((gm for gm in gms if fold(gm.name) == fold(name)), None)
        if not (old or new_key):
            known = listing([gm.name for gm in gms])
            raise LoremasterError(f"There is no GM “{name}”. The GMs: {known}.")
        kept = [gm.model_dump(exclude_none=True) for gm in gms if gm is not old]
        if new_key:
            given = {"key": _checked(new_key)} | ({"login": login} if login else {})
            kept.append((old.model_dump(exclude_none=True) if old else {"name": name}) | given)
        if not kept:
            raise LoremasterError("That is the only GM. Add the next one first.")
        change.write(settings_file(change.campaign, lambda settings: settings.update(gms=kept)))
        follow_keys(change)
        verb = "Change the key of" if old and new_key else "Add" if new_key else "Remove"
        if change.campaign.secret().exposed:
            return _rotate(change, f"{verb} the GM {name}")
        change.commit(f"{verb} the GM {name}")
    return None


def rotate(campaign: Campaign, sync: Sync) -> Rotated:
    with transaction(campaign, sync) as change:
        _require_sealed(change)
        follow_keys(change)
        return _rotate(change, "Replace the campaign's key")


def reissue(campaign: Campaign, sync: Sync) -> None:
    """Make and seal every faction's newest report again."""
    with transaction(campaign, sync) as change:
        follow_keys(change)
        change.reissue |= set(change.truth.active)
        change.commit("Reissue the reports")


def reveal(campaign: Campaign, sync: Sync) -> None:
    """End the campaign. Its keys open everything; no player's or GM's own key is published."""
    with transaction(campaign, sync, same_turn=True) as change:
        keys = change.campaign.secret().campaign_keys
        if keys:
            heading = "# The campaign has ended. These keys open every file that it sealed.\n"
            change.write({REVEALED: (heading + "".join(f"{key}\n" for key in keys)).encode()})
        change.update_record(ended=True, locked=take_orders(change.campaign).seen)
        change.commit("End the campaign")


def _rotate(change: Transaction, message: str) -> Rotated:
    key, secret, gm = Key(), change.campaign.secret(), gm_input(change.campaign)
    seeds, commitments = draw_seeds(Entropy(), secret.turn)
    password = Entropy().password("gm")
    _redraw_passwords(change, secret.passwords)
    secret = change.campaign.secret()
    change.campaign.learn([key])

    def name_key(settings: Any) -> None:
        settings["key"] = key.public

    change.write(settings_file(change.campaign, name_key))
    change.write(change.campaign.gm_file(gm.model_copy(update={"password": password})))
    change.update_secret(
        seeds=seeds,
        gm_password=password,
        campaign_keys=[*secret.campaign_keys, str(key.identity)],
        gm_keys=change.campaign.settings.gm_keys,
        exposed=False,
    )
    change.update_record(commitments=commitments, redraws=change.record.redraws + 1)
    file = save_campaign_key(key, secret.campaign)
    change.commit(message)
    return Rotated(key, file)


def _redraw_passwords(change: Transaction, factions: Iterable[str]) -> None:
    """Orders that are in already were good when they came, and stay so."""
    fresh = {faction: Entropy().password(faction) for faction in factions}
    if fresh:
        secret, seen = change.campaign.secret(), take_orders(change.campaign).seen
        good = {each.sha256 for id_ in fresh for each in seen.get(id_, ()) if not each.fault}
        accepted = sorted({*secret.accepted, *good})
        change.update_secret(passwords=secret.passwords | fresh, accepted=accepted)
        change.reissue |= set(fresh)


def _require_sealed(change: Transaction) -> None:
    if not change.campaign.settings.key:
        raise LoremasterError("This is an open campaign, which has no keys.")


def _checked(text: str) -> str:
    try:
        return public_key(text)
    except ValueError:
        raise LoremasterError("--new-key takes a public key, which starts with age1.") from None
