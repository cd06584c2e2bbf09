"""The `reports/<faction>` branches. Each holds one faction's reports, named by turn."""

from collections.abc import Mapping

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import Commit, Repository
from loremaster.storage.landing import REPORTS
from loremaster.storage.vault import Bundle, LockedError

PAGE, DATA, TEMPLATE = FILES = ("report.html", "report.yaml", "orders.yaml")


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


def filed_report(campaign: Campaign, faction: str, turn: int) -> Bundle | None:
    repository = Repository(campaign.root)
    tip = repository.newest(REPORTS + faction, repository.refs()) if repository.exists else None
    stem = f"{turn:04}"
    paths = (
        [p for p in repository.paths(tip) if p.startswith((f"{stem}.", f"{stem}/"))] if tip else []
    )
    if not paths:
        return None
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
