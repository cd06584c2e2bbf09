"""Writing many views of one state as YAML. Most of each is the same map, which is written once."""

from collections.abc import Mapping

from pydantic import BaseModel

from loremaster.core.model import Position, folders_of
from loremaster.storage import yaml


class ViewWriter:
    """The state must not change while this is in use: it knows a shared part by its identity."""

    def __init__(self) -> None:
        self._known: dict[str, dict[str, tuple[BaseModel, str]]] = {}

    def write(self, rest: Mapping[str, object], key: str, view: Position) -> str:
        """One document: `rest`, and then the view under `key`."""
        folders = folders_of(type(view))
        own = view.model_dump(mode="json", exclude_defaults=True, exclude=set(folders))
        parts = [yaml.as_block(rest), f"{key}:\n", yaml.as_block(own, 2)]
        for folder in folders:
            texts = self._entries(view, folder)
            parts += [f"  {folder}:\n", *texts] if texts else [f"  {folder}: {{}}\n"]
        return "".join(parts)

    def _entries(self, view: Position, folder: str) -> list[str]:
        entries, known = getattr(view, folder), self._known.setdefault(folder, {})
        new = {
            id_ for id_, each in entries.items() if id_ not in known or known[id_][0] is not each
        }
        if new:
            data = view.model_dump(mode="json", exclude_defaults=True, include={folder: new})
            for id_, entry in data[folder].items():
                known[id_] = entries[id_], yaml.as_block({id_: entry}, 4)
        return [known[id_][1] for id_ in entries]
