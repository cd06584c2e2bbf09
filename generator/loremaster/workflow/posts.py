"""A faction's public writing: its posts, its description and its crest."""

import re
from collections.abc import Callable
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import is_reserved, slug
from loremaster.publish.site import writing
from loremaster.publish.site.public import Post, Writing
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
_SECRETS = re.compile(r"(?im)AGE-SECRET-KEY-1|^[^\S\n]*password:\s*\w{4}-\w{4}-\w{4}-\w{4}")


def post_fault(name: str, data: bytes) -> str | None:
    """Why this may not be a file of that name in a faction's folder of posts."""
    if name in _CRESTS:
        if not re.match(_CRESTS[name], data):
            return "A crest is a PNG, JPEG or WebP picture, with the matching ending."
        return "A crest may be up to 256 KiB." if len(data) > MAX_CREST_BYTES else _undrawn(data)
    if not _POST_NAME.fullmatch(name) or is_reserved(name):
        return "A post's name is lower-case letters, digits and hyphens, and ends in .md."
    if len(data) > MAX_TEXT_BYTES:
        return "A post may be up to 64 KiB."
    try:
        writing.rendered(text := decode(data))
    except LoremasterError as error:
        return str(error)
    return (
        "Posts are public, and this holds a key or a password." if _SECRETS.search(text) else None
    )


def _undrawn(crest: bytes) -> str | None:
    try:
        writing.crest_png(crest)
    except LoremasterError as error:
        return str(error)
    return None


def read_writing(campaign: Campaign, warn: Callable[[str], None]) -> Writing:
    """A bad file is left out, so that it cannot stop the site. Posts are oldest first."""
    posts, descriptions, crests = [], {}, {}
    for faction in campaign.faction_names:
        for name in campaign.names(f"posts/{faction}"):
            path = f"{FOLDER}/posts/{faction}/{name}"
            try:
                data = campaign.read_untrusted(path, MAX_CREST_BYTES)
                if fault := post_fault(name, data):
                    raise LoremasterError(fault)
            except LoremasterError as error:
                warn(f"{path} is left off the site. {error}")
                continue
            if name in _CRESTS:
                crests[faction] = writing.crest_png(data)
            elif name == DESCRIPTION:
                descriptions[faction] = writing.rendered(decode(data))
            else:
                posts.append(_as_post(campaign, faction, name.removesuffix(".md"), decode(data)))
    return Writing(sorted(posts, key=lambda post: post.turn or 0), descriptions, crests)


def _as_post(campaign: Campaign, faction: str, stem: str, text: str) -> Post:
    number, _, rest = stem.partition("-")
    turn = int(number) if re.fullmatch(r"\d{4,6}", number) else None
    title, body = writing.titled(text)
    return Post(
        faction=faction,
        anchor=f"post-{faction}-{stem}",
        turn=turn if turn in campaign.turns else None,
        title=title or (rest if turn and rest else stem).replace("-", " ").capitalize(),
        body=body,
        summary=writing.summary(body),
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
