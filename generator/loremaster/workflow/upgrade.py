"""Moving a campaign to the engine that is installed here."""

from loremaster.core.errors import LoremasterError
from loremaster.storage.bundled import workflow_files
from loremaster.storage.campaign import Campaign
from loremaster.workflow.pin import requirements
from loremaster.workflow.resolve import rehearse
from loremaster.workflow.transaction import Sync, transaction

REQUIREMENTS = "requirements.txt"


def upgrade(campaign: Campaign, engine: str | None, sync: Sync) -> tuple[list[str], str | None]:
    """Returns the files that changed, and any warning about the pin."""
    pinned, warning = requirements(engine)
    wanted = workflow_files() | {REQUIREMENTS: pinned.encode()}
    with transaction(campaign, sync) as change:
        if change.repository.run("status", "--porcelain", "--", *wanted):
            raise LoremasterError(
                f"{REQUIREMENTS} or a workflow has changes that are not committed."
            )
        # Nothing is pinned until this engine has shown that it can play the open turn.
        rehearse(change)
        stale = {
            path: data for path, data in wanted.items() if not holds(change.campaign, path, data)
        }
        if stale:
            change.write(dict(stale))
            change.commit("Upgrade the engine")
    return list(stale), warning


def holds(campaign: Campaign, path: str, data: bytes) -> bool:
    return campaign.has(path) and campaign.read(path).replace(b"\r\n", b"\n") == data
