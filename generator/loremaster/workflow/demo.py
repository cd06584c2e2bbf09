"""A whole campaign on one machine, played by bots the way that people would play it."""

from pathlib import Path

from loremaster.core.names import slug
from loremaster.storage.campaign import Campaign
from loremaster.storage.changing import changing
from loremaster.storage.git import MAIN_REF, REMOTE, Commit, Repository
from loremaster.storage.keys import Key
from loremaster.storage.landing import land
from loremaster.storage.settings import Seat
from loremaster.storage.staging import staged
from loremaster.workflow.bots import bot_file
from loremaster.workflow.create import Draft, Keys, write_campaign
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.position import engine_of, load_truth, public_view
from loremaster.workflow.pulls import merge_all
from loremaster.workflow.resolve import Resolution, resolve
from loremaster.workflow.transaction import Sync
from loremaster.workflow.trial import Progress

REPO, ORIGIN, KEYS = "repo", "origin.git", "keys"
_OWN_KEYS = ("gm", "campaign")


def key_file(folder: Path, faction: str) -> Path:
    return folder / KEYS / f"{slug(faction, _OWN_KEYS) if faction in _OWN_KEYS else faction}.key"


def create_demo(folder: Path, new: Draft, entropy: Entropy) -> Campaign:
    """The repository, a bare remote that stands in for the forge, and everyone's keys."""
    keys = Keys(campaign=Key(), gm=Key())
    with staged(folder) as scratch:
        keys.gm.save(scratch / KEYS / "gm.key", "The demo's GM")
        keys.campaign.save(scratch / KEYS / "campaign.key", "The demo's campaign key")
        seats = {}
        for faction in new.factions:
            key = Key()
            key.save(key_file(scratch, faction), f"The demo's player of {faction}")
            seats[f"{faction}-bot"] = Seat(faction=faction, key=key.public)
        write_campaign(scratch / REPO, new, keys, entropy, seats)
        Repository.create(scratch / ORIGIN, bare=True)
        repository = Repository(scratch / REPO)
        # A relative path, so that the demo still works after it is moved.
        repository.run("remote", "add", REMOTE, f"../{ORIGIN}")
        repository.run("push", "--quiet", "--set-upstream", "--all", REMOTE)
    return Campaign(folder / REPO, [keys.gm])


def leader(campaign: Campaign) -> str:
    """The faction at the top of the standings, which is the most fun to try."""
    campaign = campaign.reloaded()
    engine = engine_of(campaign)
    return engine.ruleset.present(engine.rules, public_view(campaign, engine)).ranking[0]


def play_turn(campaign: Campaign, entropy: Entropy, progress: Progress) -> Resolution:
    """Each bot's orders go on a branch, the branches are merged, and the turn is resolved."""
    campaign = campaign.reloaded()
    repository = Repository(campaign.root)
    progress("The bots are writing their orders")
    with changing(repository):
        truth = load_truth(campaign)
        written = {faction: bot_file(campaign, truth, faction) for faction in truth.active}
        main = repository.refs()[MAIN_REF]
        messages = {id_: f"Send the orders of {id_} for turn {campaign.turn}" for id_ in written}
        tips = repository.write([Commit(messages[id_], main, written[id_]) for id_ in written])
        branches = {f"refs/heads/orders/{id_}": tip for id_, tip in zip(written, tips, strict=True)}
        land(repository, branches, push=False)
    progress("The GM is merging them")
    merge_all(campaign, Sync(offline=True))
    repository.run("branch", "--delete", "--force", *(f"orders/{id_}" for id_ in written))
    return resolve(campaign, Sync(push=True), entropy, progress)
