"""A campaign's settings on GitHub, read and made through `gh`."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from loremaster.core.errors import LoremasterError
from loremaster.storage import gh, remotes
from loremaster.storage.address import GITHUB, home_address
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, Repository
from loremaster.storage.keys import KEY_VARIABLE

ENVIRONMENT = "campaign"


@dataclass(frozen=True)
class Setting:
    what: str
    holds: Callable[[], bool]
    make: Callable[[], object]
    by_hand: str


def login_for(slug: str) -> str:
    """The user's login. Raises before anything is made, if the repository could not be."""
    if not re.fullmatch(r"\w[\w-]*/[\w.-]+", slug, re.ASCII):
        raise LoremasterError("--github takes OWNER/REPO, such as ann/succession-war.")
    login = gh.run("api", "user", "--jq", ".login")
    if gh.attempt("api", f"repos/{slug}") is not None:
        raise LoremasterError(f"{slug} exists on GitHub already. Choose another name.")
    return login


def pages_address(slug: str) -> str:
    owner, name = slug.split("/")
    return f"https://{owner.lower()}.github.io/{name}/"


def publish(campaign: Campaign, slug: str) -> None:
    """The settings are made before the first push, so that the first run finds them."""
    repository = Repository(campaign.root)
    gh.run("repo", "create", slug, "--public", "--homepage", pages_address(slug))
    repository.run("remote", "add", REMOTE, f"https://{GITHUB}/{slug}.git")
    # For this repository alone, git borrows gh's login.
    repository.run("config", f"credential.https://{GITHUB}.helper", "!gh auth git-credential")
    *before_push, pages = settings(campaign, slug)
    for setting in before_push:
        setting.make()
    # Alone and first, since GitHub makes the first branch that it is sent the default.
    remotes.push(repository, REMOTE, {MAIN_REF: repository.refs()[MAIN_REF]})
    pages.make()
    remotes.push(repository, REMOTE, remotes.unpushed(repository))
    repository.run("config", f"branch.{MAIN}.remote", REMOTE)
    repository.run("config", f"branch.{MAIN}.merge", MAIN_REF)


def slug_of(campaign: Campaign) -> str | None:
    address = home_address(Repository(campaign.root))
    return address.slug if address and address.is_github else None


def store_key(campaign: Campaign, slug: str) -> None:
    key = campaign.secret().campaign_keys[-1]
    gh.run("secret", "set", KEY_VARIABLE, "--repo", slug, "--env", ENVIRONMENT, feed=key)


def settings(campaign: Campaign, slug: str) -> Iterator[Setting]:
    """Pages comes last."""
    environment = f"repos/{slug}/environments/{ENVIRONMENT}"
    policies = f"{environment}/deployment-branch-policies"

    def read(path: str, query: str) -> list[str]:
        return (gh.attempt("api", path, "--jq", query) or "").split()

    def limit_to_main() -> None:
        policy = {"protected_branches": False, "custom_branch_policies": True}
        _send("PUT", environment, {"deployment_branch_policy": policy})
        if MAIN not in read(policies, ".branch_policies[].name"):
            _send("POST", policies, {"name": MAIN, "type": "branch"})

    yield Setting(
        f"The environment “{ENVIRONMENT}” is limited to the branch {MAIN}",
        lambda: read(policies, ".branch_policies[].name") == [MAIN],
        limit_to_main,
        f"Under Settings, Environments, add “{ENVIRONMENT}”, and select the one branch {MAIN}.",
    )
    if campaign.settings.key:
        yield Setting(
            f"That environment has the secret {KEY_VARIABLE}",
            lambda: KEY_VARIABLE in read(f"{environment}/secrets", ".secrets[].name"),
            lambda: store_key(campaign, slug),
            f"Add the secret {KEY_VARIABLE} to it, holding the text of the campaign's key file.",
        )
    pages = f"repos/{slug}/pages"
    yield Setting(
        "Pages is published by GitHub Actions",
        lambda: read(pages, ".build_type") == ["workflow"],
        lambda: _send(
            "PUT" if read(pages, ".build_type") else "POST", pages, {"build_type": "workflow"}
        ),
        "Under Settings, Pages, set the source to GitHub Actions.",
    )


def _send(method: str, path: str, body: object) -> None:
    gh.run("api", "--method", method, path, "--input", "-", feed=json.dumps(body))
