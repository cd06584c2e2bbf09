"""A faction's public writing: its posts, its description and its crest."""

import re
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import is_reserved, slug
from loremaster.storage.campaign import FOLDER, Campaign, Files
from loremaster.storage.stamps import next_stamp
from loremaster.storage.text import decode, read_limited
from loremaster.workflow.position import faction_named
from loremaster.workflow.propose import Sent, propose
from loremaster.workflow.transaction import Sync, transaction

DESCRIPTION = "description.md"
MAX_TEXT_BYTES = 64 * 1024
MAX_CREST_BYTES = 256 * 1024
_CRESTS = {
    "crest.png": rb"\x89PNG\r\n\x1a\n",
    "crest.jpg": rb"\xff\xd8\xff",
    "crest.webp": rb"(?s)RIFF....WEBP",
}
_POST_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,79}\.md")
_SECRETS = re.compile(r"(?im)AGE-SECRET-KEY-1|^\s*password:\s*\w{4}-\w{4}-\w{4}-\w{4}")


def post_fault(name: str, data: bytes) -> str | None:
    """Why this may not be a file of that name in a faction's folder of posts."""
    if name in _CRESTS:
        if not re.match(_CRESTS[name], data):
            return "A crest is a PNG, JPEG or WebP picture, with the matching ending."
        return "A crest may be up to 256 KiB." if len(data) > MAX_CREST_BYTES else None
    if not _POST_NAME.fullmatch(name) or is_reserved(name):
        return "A post's name is lower-case letters, digits and hyphens, and ends in .md."
    if len(data) > MAX_TEXT_BYTES:
        return "A post may be up to 64 KiB."
    try:
        text = decode(data)
    except LoremasterError as error:
        return str(error)
    return (
        "Posts are public, and this holds a key or a password." if _SECRETS.search(text) else None
    )


def post(campaign: Campaign, file: Path, faction: str, sync: Sync, *, description: bool) -> Sent:
    """A picture becomes the crest. Text becomes a post of the open turn, or the description."""
    data = read_limited(file, MAX_CREST_BYTES)
    with transaction(campaign, sync) as change:
        faction = faction_named(faction, change.campaign.faction_names)
        folder = f"{FOLDER}/posts/{faction}"
        files: Files = {}
        name = next((name for name, start in _CRESTS.items() if re.match(start, data)), "")
        if name:
            files = {
                f"{folder}/{old}": None for old in _CRESTS if change.campaign.has(f"{folder}/{old}")
            }
        else:
            name = DESCRIPTION if description else f"{change.record.turn:04}-{slug(file.stem)}.md"
            data = decode(data).encode()
        if fault := post_fault(name, data):
            raise LoremasterError(f"{file}: {fault}")
        files[f"{folder}/{name}"] = data
        return propose(
            change, files, f"posts/{faction}/{next_stamp(())}", f"Post {name} for {faction}"
        )
