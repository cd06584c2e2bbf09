"""One command's change to a campaign: gathered in memory, then landed whole or not at all."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign, Files, record_file
from loremaster.storage.changing import changing
from loremaster.storage.git import MAIN_REF, Commit, Repository
from loremaster.storage.landing import land
from loremaster.storage.records import TurnRecord
from loremaster.storage.reports import report_commits
from loremaster.storage.vault import Bundle
from loremaster.workflow.position import Truth, load_truth
from loremaster.workflow.reporting import remake_reports


@dataclass(frozen=True)
class Sync:
    """How a command treats the remote."""

    push: bool = False
    offline: bool = False


class Transaction:
    def __init__(self, campaign: Campaign, sync: Sync) -> None:
        self.campaign = campaign
        """As it will be once this has landed."""
        self.repository = Repository(campaign.root)
        self.sync = sync
        self.files: Files = {}
        self.reissue: set[str] = set()
        """The factions whose newest report is to be made and sealed again."""
        self._truth: Truth | None = None

    @property
    def truth(self) -> Truth:
        self._truth = self._truth or load_truth(self.campaign)
        return self._truth

    @property
    def record(self) -> TurnRecord:
        return self.campaign.record(self.campaign.turn)

    def write(self, files: Files) -> None:
        if files:
            self.files |= files
            self.campaign = self.campaign.changed(files)
            # New orders change nothing of the truth, which is slow to load.
            if not all("/orders/" in path for path in files):
                self._truth = None

    def update_record(self, **changes: object) -> None:
        self.write(record_file(self.record.model_copy(update=changes)))

    def update_secret(self, **changes: object) -> None:
        self.write(self.campaign.secret_file(self.campaign.secret().model_copy(update=changes)))

    def commit(
        self,
        message: str,
        *,
        reports: Mapping[str, Bundle] | None = None,
        tag: str = "",
        merges: Sequence[str] = (),
    ) -> None:
        campaign, repository = self.campaign, self.repository
        campaign.require_sound()
        if reports is None and self.reissue:
            last = self.record.roster.out
            active = [id_ for id_ in self.reissue if last.get(id_) in (None, campaign.turn - 1)]
            reports = remake_reports(campaign, self.truth, campaign.turn - 1, sorted(active))
        here = {
            k: v for k, v in (reports or {}).items() if k not in campaign.settings.private_reports
        }
        commits = {MAIN_REF: Commit(message, repository.refs()[MAIN_REF], self.files, merges)}
        if here:
            commits |= report_commits(campaign, repository, campaign.turn - 1, here)
        targets = dict(zip(commits, repository.write(list(commits.values())), strict=True))
        land(repository, targets | ({tag: targets[MAIN_REF]} if tag else {}), push=self.sync.push)
        self.campaign, self.files, self.reissue = campaign.reloaded(), {}, set()


@contextmanager
def transaction(
    campaign: Campaign, sync: Sync, *, same_turn: bool = False, after_the_end: bool = False
) -> Iterator[Transaction]:
    """`same_turn` refuses to go on if catching up shows that the open turn is another one."""
    turn = campaign.turn
    with changing(Repository(campaign.root), offline=sync.offline):
        change = Transaction(campaign.reloaded(), sync)
        if same_turn and change.campaign.turn != turn:
            what = "resolved" if change.campaign.turn > turn else "taken back"
            raise LoremasterError(
                f"Turn {turn} had been {what} already. This copy has caught up, and turn "
                f"{change.campaign.turn} is open."
            )
        if change.record.ended and not after_the_end:
            raise LoremasterError("This campaign has ended, and its keys have been published.")
        yield change


def push_pending(change: Transaction) -> None:
    """Push what earlier commands committed here: `main`, tags and reports, all or none."""
    land(change.repository, {MAIN_REF: change.repository.refs()[MAIN_REF]}, push=True)
