"""Telling a second try at resolving a turn from a wish to resolve the next one.

A note in `.git` names the turn from before it is resolved until the GM has been told the result.
"""

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import GitError, Repository
from loremaster.storage.remotes import PushError
from loremaster.workflow.resolve import Resolution, resolve
from loremaster.workflow.transaction import Sync, push_pending, transaction
from loremaster.workflow.trial import Progress

_NOTE = "loremaster-resolving"


class Attempt:
    def __init__(self, campaign: Campaign, sync: Sync) -> None:
        repository = Repository(campaign.root)
        repository.require()
        self._campaign, self._sync, self._note = campaign, sync, repository.folder / _NOTE
        try:
            noted = int(self._note.read_bytes())
        except (FileNotFoundError, ValueError):
            noted = None
        self._is_retry = noted in (campaign.turn - 1, campaign.turn)
        self.turn = campaign.turn - (noted == campaign.turn - 1)

    def resolve(self, progress: Progress) -> Resolution | None:
        """None if the turn has landed since an earlier try at it began."""
        if self._is_retry:
            with transaction(self._campaign, self._sync, after_the_end=True) as change:
                if change.campaign.turn > self.turn:
                    if self._sync.push:
                        push_pending(change)
                    return None
        self._note.write_bytes(b"%d" % self.turn)
        try:
            return resolve(self._campaign, self._sync, None, progress)
        except LoremasterError as error:
            # A refusal changed nothing, but git can fail after it has done its work.
            if not isinstance(error, GitError | PushError):
                self.close()
            raise

    def close(self) -> None:
        self._note.unlink(missing_ok=True)
