"""Where a remote is, if it is on a forge."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from loremaster.storage.git import Repository

GITHUB = "github.com"
_WEB = re.compile(r"(https?)://(?:[^@/]*@)?([^/]+(?:/[^/]+)*?)/([^/]+)/([^/]+?)(?:\.git)?/?")
_SSH = re.compile(r"(?:ssh://)?[\w.-]+@([\w.-]+)(?::\d+/|[:/])([^/]+)/([^/]+?)(?:\.git)?/?")


@dataclass(frozen=True)
class Address:
    site: str
    """Such as https://github.com."""
    owner: str
    name: str

    @property
    def is_github(self) -> bool:
        return self.site.lower() == f"https://{GITHUB}"

    @property
    def slug(self) -> str:
        return f"{self.owner}/{self.name}"

    @property
    def api(self) -> str:
        """Any host but GitHub is taken to be a Gitea or a Forgejo."""
        return f"https://api.{GITHUB}" if self.is_github else f"{self.site}/api/v1"

    def editor_link(self, verb: str, branch: str) -> str:
        """The page that makes a `new` file, or the start of the one that will `edit` a file."""
        return f"{self.site}/{self.slug}/{'' if self.is_github else '_'}{verb}/{branch}"

    def compare_link(self, base: str, fork: "Address", branch: str) -> str:
        """The page that opens a pull request."""
        head = branch if fork.owner == self.owner else f"{fork.owner}:{branch}"
        return f"{self.site}/{self.slug}/compare/{base}...{quote(head, safe='/:')}?expand=1"


def parse_address(url: str) -> Address | None:
    if web := _WEB.fullmatch(url):
        return Address(f"{web[1]}://{web[2]}", web[3], web[4])
    if ssh := _SSH.fullmatch(url):
        return Address(f"https://{ssh[1]}", ssh[2], ssh[3])
    return None


def home_address(repository: Repository) -> Address | None:
    return parse_address(repository.url(repository.home)) if repository.has_remote else None
