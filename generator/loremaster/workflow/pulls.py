"""A campaign's open pull requests: reviewing them, answering on them, and merging them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from loremaster.core.events import Audience
from loremaster.storage.address import home_address
from loremaster.storage.campaign import Campaign
from loremaster.storage.forge import Forge, PullRequest
from loremaster.storage.git import MAIN_REF, GitError, Repository
from loremaster.storage.proposal import fetch_pull_request
from loremaster.workflow.check import check_sheet
from loremaster.workflow.position import Truth, require_key
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.review import Review, review
from loremaster.workflow.transaction import Sync, Transaction, transaction

MARKER = "<!-- loremaster"
# Sealed and armored, this stays well inside the 65,536 characters of a comment.
_CHECK_BYTES = 16 * 1024
_HOW_TO_READ = (
    "This says nothing in public of whether the orders are legal. To read it, paste the sealed "
    "text into the Send tab of your desk. Or save this comment to a file and run "
    "`loremaster check --reply FILE`.\n"
)


@dataclass(frozen=True)
class Reviewed:
    name: str
    head: str
    review: Review
    pull: PullRequest | None = None
    """None for a branch in this clone."""

    def was_opened_by(self, moment: datetime) -> bool:
        return bool(self.pull and self.pull.opened <= moment)


def reviews(campaign: Campaign, head: str = "") -> Iterator[Reviewed]:
    """Of every open pull request, or those at one commit. With no forge, of `orders/` branches."""
    repository = Repository(campaign.root)
    address = home_address(repository)
    if not address:
        yield from _branch_reviews(campaign, repository)
        return
    for pull in Forge(address).open_pull_requests():
        if head and pull.head != head:
            continue
        try:
            # If it has been pushed to since it was listed, that push gets a review of its own.
            if fetch_pull_request(repository, pull.number) != pull.head:
                continue
            # Gitea may leave it open after `merge` has taken it.
            if repository.is_ancestor(pull.head, MAIN_REF):
                continue
        except GitError:
            found = Review(faults=["Its commits could not be fetched."])
        else:
            is_owner = pull.author.casefold() == address.owner.casefold()
            is_gm = is_owner or any(gm.has_login(pull.author) for gm in campaign.settings.gms)
            found = review(campaign, pull.head, pull.author, is_gm=is_gm)
        if not found.ignored:
            yield Reviewed(f"#{pull.number} from {pull.author}", pull.head, found, pull)


def review_all(campaign: Campaign, head: str, *, post: bool) -> list[Reviewed]:
    with transaction(campaign, Sync(), after_the_end=True) as change:
        require_key(change.campaign)
        # Not committed: a password that a removed player knew must not pass in the meantime.
        follow_keys(change)
        found = list(reviews(change.campaign, head))
        address = home_address(change.repository)
        for each in found:
            if post and address and each.pull:
                _answer(Forge(address), change, each.pull, each.review)
    return found


def merge_all(campaign: Campaign, sync: Sync) -> list[Reviewed]:
    """Merge every passing pull request of orders, in one commit that holds only what passed."""
    with transaction(campaign, sync) as change:
        follow_keys(change)
        found = [each for each in reviews(change.campaign) if not (each.pull and each.pull.draft)]
        ready = [each for each in found if each.review.mergeable]
        for each in ready:
            change.write(each.review.orders)
        if ready:
            message = f"Merge orders for turn {change.record.turn}"
            listed = "\n".join(each.name for each in ready)
            change.commit(f"{message}\n\n{listed}", merges=list({each.head: 0 for each in ready}))
    return found


def comment_for(campaign: Campaign, truth: Truth, found: Review) -> str:
    lines = [
        f"**{'Ready for the GM to merge.' if found.passes else 'This cannot be merged.'}**",
        "",
    ]
    lines += [f"- ❌ {fault}" for fault in found.faults]
    lines += [f"- ✅ {line}" for line in found.accepted]
    for faction, sheet in list(found.sheets.items())[:2] if found.passes else ():
        engine = truth.engine
        view = engine.ruleset.view(engine.rules, truth.state, Audience(faction))
        text = "\n".join(check_sheet(engine, view, sheet, faction).lines("orders.yaml"))
        # Always the same length, so that it does not show how many mistakes there are.
        fitted = _fitted(text, padded=bool(campaign.settings.key))
        sealed = campaign.vault.seal_text(fitted, campaign.readers(faction)).decode()
        lines += [
            "",
            f"<details><summary>The full check, for {faction}</summary>\n",
            *([_HOW_TO_READ] if campaign.settings.key else []),
            f"````\n{sealed.replace('`', chr(39)).strip()}\n````\n</details>",
        ]
    return "\n".join(lines)


def _fitted(text: str, *, padded: bool) -> str:
    data = text.encode()
    if len(data) > _CHECK_BYTES:
        cut = b"\n(Cut short. Run `loremaster check` for the rest.)"
        data = data[: _CHECK_BYTES - len(cut)].decode(errors="ignore").encode() + cut
    return data.ljust(_CHECK_BYTES if padded else 0, b"\n").decode()


def _answer(forge: Forge, change: Transaction, pull: PullRequest, found: Review) -> None:
    record = change.record
    facts = repr((pull.head, record.turn, record.attempt, found.faults, found.accepted))
    marker = f"{MARKER} {hashlib.sha256(facts.encode()).hexdigest()[:16]} -->"
    earlier = forge.own_comment(pull.number, MARKER)
    if earlier and marker in earlier.body:
        return
    summary = (found.faults or found.accepted)[0].replace("`", "")
    forge.set_status(pull.head, passes=found.passes, summary=summary)
    forge.comment(
        pull.number, f"{marker}\n{comment_for(change.campaign, change.truth, found)}", earlier
    )


def _branch_reviews(campaign: Campaign, repository: Repository) -> Iterator[Reviewed]:
    """Whoever can make a branch here has write access, and is trusted as a GM is."""
    refs, seen = repository.refs(), set()
    for ref, head in refs.items():
        name = ref.removeprefix("refs/heads/")
        is_new = head not in seen and name.startswith("orders/")
        if is_new and not repository.is_ancestor(head, refs[MAIN_REF]):
            seen.add(head)
            yield Reviewed(name, head, review(campaign, head, "", is_gm=True))
