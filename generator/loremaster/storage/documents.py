"""A state or view as a set of YAML documents, and the public ones as files."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.explain import Fault, explain
from loremaster.core.model import Position, folders_of
from loremaster.storage import typed, yaml
from loremaster.storage.campaign import FOLDER, Campaign
from loremaster.storage.numbers import validate_bounded
from loremaster.storage.records import Data, digest
from loremaster.storage.text import decode

REST = "game.yaml"
"""Holds whatever is in no folder, if there is anything."""
_DIGEST_LENGTH = 16

P = TypeVar("P", bound=Position)


def documents(position: Position) -> dict[str, Data]:
    """By path under `campaign/`. The turn is in none: the `turns/` folder tells it."""
    data = yaml.plain(position)
    del data["turn"]
    split = {
        f"{folder}/{id_}.yaml": document
        for folder in folders_of(type(position))
        for id_, document in data.pop(folder, {}).items()
    }
    return {**split, REST: data} if data else split


def assemble(kind: type[Position], turn: int, split: Mapping[str, Any]) -> Data:
    data: Data = {folder: {} for folder in folders_of(kind)}
    for path, document in split.items():
        if path != REST:
            folder, name = path.split("/")
            data[folder][name.removesuffix(".yaml")] = document
    return {**split.get(REST, {}), **data, "turn": turn}


def as_files(position: Position) -> dict[str, bytes]:
    return {path: yaml.dump(document).encode() for path, document in documents(position).items()}


def fingerprints(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: digest(data)[:_DIGEST_LENGTH] for path, data in files.items()}


def public_files(campaign: Campaign, kind: type[Position]) -> dict[str, bytes]:
    paths = [f"{f}/{name}" for f in folders_of(kind) for name in campaign.names(f, ".yaml")]
    paths += [REST] if campaign.has(f"{FOLDER}/{REST}") else []
    return {path: campaign.read(f"{FOLDER}/{path}") for path in paths}


def load_public(kind: type[P], turn: int, files: Mapping[str, bytes]) -> P:
    """The public view, with any edits by hand. Faults are given by file and line."""
    split: dict[str, Any] = {}
    parsed: dict[str, typed.Typed] = {}

    def read_with_care(path: str) -> None:
        parsed[path] = typed.parse_file(f"{FOLDER}/{path}", files[path], typed.GENERATED)
        split[path] = parsed[path].data or {}
        if not isinstance(split[path], dict):
            raise LoremasterError(
                f"{FOLDER}/{path}:1: This should be a set of “name: value” lines."
            )

    for path, data in files.items():
        try:
            typed.require_within(len(data), typed.GENERATED)
            split[path] = yaml.load_if_simple(decode(data))
        except (ValueError, LoremasterError):
            read_with_care(path)
    # The fast reader takes 0101 for a number, so a file that fails is read again as text.
    while True:
        try:
            return validate_bounded(kind, assemble(kind, turn, split))
        except ValidationError as error:
            faults = list(by_file(explain(error, kind), kind))
        unread = {path for path, _ in faults if path in files and path not in parsed}
        if not unread:
            break
        for path in unread:
            read_with_care(path)
    raise LoremasterError(
        "\n".join(
            parsed[path].locate(f"{FOLDER}/{path}", [fault]) if path in parsed else fault.message
            for path, fault in faults
        )
    )


def by_file(faults: list[Fault], kind: type[Position]) -> Iterator[tuple[str, Fault]]:
    for path, message in faults:
        if len(path) > 1 and path[0] in folders_of(kind):
            yield f"{path[0]}/{path[1]}.yaml", Fault(path[2:], message)
        else:
            yield REST if path else "", Fault(path, message)
