"""The `reports/<faction>` branches. Each holds one faction's reports, named by turn."""

import os
from collections.abc import Iterator, Mapping, Sequence

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import Commit, Repository
from loremaster.storage.remotes import REPORTS
from loremaster.storage.vault import Bundle, LockedError, SealedVault

PRIVATE_TOKEN_VARIABLE = "LOREMASTER_REPORTS_TOKEN"
PAGE, DATA, TEMPLATE = FILES = ("report.html", "report.yaml", "orders.yaml")
DESK = "desk.json"
"""A further file in each report, which only the desk reads."""


def report_commits(
    campaign: Campaign, repository: Repository, turn: int, bundles: Mapping[str, Bundle]
) -> dict[str, Commit]:
    """By ref, the commits that file each faction's report."""
    addressed = {id_: (bundle, campaign.readers(id_)) for id_, bundle in bundles.items()}
    refs = repository.refs()
    return {
        f"refs/heads/{REPORTS}{faction}": Commit(
            f"Report on turn {turn}", repository.newest(REPORTS + faction, refs), files
        )
        for faction, files in campaign.vault.seal_bundles(f"{turn:04}", addressed).items()
    }


def private_ref(faction: str) -> str:
    return f"refs/remotes/private/{REPORTS}{faction}"


def fetch_private(repository: Repository, faction: str, url: str) -> str | None:
    """Get a faction's branch from its own remote. Returns its ref here, if it is there yet."""
    branch, token = f"refs/heads/{REPORTS}{faction}", os.environ.get(PRIVATE_TOKEN_VARIABLE)
    if not repository.talk_to("ls-remote", url, token, branch):
        return None
    repository.talk_to("fetch", url, token, "--no-tags", f"+{branch}:{private_ref(faction)}")
    return private_ref(faction)


def push_private(repository: Repository, faction: str, url: str, commit: str) -> None:
    branch, token = f"refs/heads/{REPORTS}{faction}", os.environ.get(PRIVATE_TOKEN_VARIABLE)
    repository.talk_to("push", url, token, "--quiet", f"{commit}:{branch}")
    repository.run("update-ref", private_ref(faction), commit)


def sealed_reports(campaign: Campaign, turns: Sequence[int]) -> Iterator[tuple[str, int, bytes]]:
    """Each faction, turn and file that this repository has of those turns. None is opened."""
    repository = Repository(campaign.root)
    refs = repository.refs() if repository.exists else {}
    for faction in campaign.faction_names.keys() - campaign.settings.private_reports.keys():
        if tip := repository.newest(REPORTS + faction, refs):
            blobs = repository.blobs([f"{tip}:{turn:04}{SealedVault.suffix}" for turn in turns])
            yield from ((faction, t, data) for t, data in zip(turns, blobs, strict=True) if data)


def filed_report(campaign: Campaign, faction: str, turn: int) -> Bundle | None:
    repository = Repository(campaign.root)
    tip = repository.newest(REPORTS + faction, repository.refs()) if repository.exists else None
    stem = f"{turn:04}"
    paths = (
        [p for p in repository.paths(tip) if p.startswith((f"{stem}.", f"{stem}/"))] if tip else []
    )
    if not paths:
        return None
    campaign.is_gm()  # A GM who came later needs the campaign's older keys.
    blobs = repository.blobs([f"{tip}:{path}" for path in paths])
    try:
        bundle = campaign.vault.open_bundle(
            {p: b or b"" for p, b in zip(paths, blobs, strict=True)}
        )
    except LockedError as error:
        raise LockedError(
            f"The report of {faction} is for its players and the GMs. {error}"
        ) from None
    if not set(FILES) <= set(bundle):
        raise LoremasterError(f"The report of {faction} on turn {turn} is damaged: tell the GM.")
    return {name: bundle[name] for name in FILES}
