"""A campaign's folder: where each file lives, and reading and sealing them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.storage import typed, yaml
from loremaster.storage.keys import Key, find_keys
from loremaster.storage.records import GmInput, Log, Secret, TurnRecord
from loremaster.storage.settings import FORMAT, Seat, Settings
from loremaster.storage.text import decode
from loremaster.storage.vault import LockedError, PlainVault, SealedVault, Vault

FOLDER = "campaign"
SETTINGS = f"{FOLDER}/campaign.yaml"

M = TypeVar("M", bound=BaseModel)
Files = dict[str, bytes | None]
"""Changes to make, by path from the repository's root. None deletes a file."""

_GM_HELP = """The GM's input for this turn. Leave the first three lines as they are.
answers: each question's key, with its answer
overrides: a list of forced rolls, each with purpose, roll and reason, and optionally
  place, round, role and count"""


def find_root(start: Path) -> Path | None:
    start = start.resolve()
    return next((each for each in (start, *start.parents) if (each / SETTINGS).is_file()), None)


def turn_folder(turn: int) -> str:
    return f"{FOLDER}/turns/{turn:04}"


def record_path(turn: int) -> str:
    return f"{turn_folder(turn)}/turn.yaml"


def record_file(record: TurnRecord) -> Files:
    return {record_path(record.turn): yaml.dump(yaml.plain(record)).encode()}


class Campaign:
    """Reads the working tree. Methods named `…_file` return changes, and write nothing."""

    def __init__(self, root: Path, key: Path | Sequence[Key] | None = None) -> None:
        """`key` is a key file or the keys themselves. Without it, they are looked for."""
        found = find_root(root)
        if found is None:
            raise LoremasterError(
                f"There is no campaign in {root.resolve()}. Go to a campaign's folder, name one "
                "with -C, or start one with `loremaster init`."
            )
        self.root = found
        self._key = key

    def reloaded(self) -> "Campaign":
        return Campaign(self.root, self._key)

    @cached_property
    def settings(self) -> Settings:
        parsed = typed.parse_file(SETTINGS, self.read(SETTINGS))
        version = str(parsed.data.get("format")) if isinstance(parsed.data, dict) else ""
        if version.isdecimal() and int(version) > FORMAT:
            raise LoremasterError(
                f"This campaign is in format {version}, and this Loremaster reads up to "
                f"{FORMAT}. Install the engine that its requirements.txt names."
            )
        return typed.validate(SETTINGS, parsed, Settings)

    @cached_property
    def seats(self) -> dict[str, Seat]:
        paths = (f"{FOLDER}/players/{name}" for name in self.names("players", ".yaml"))
        return {
            Path(path).stem: typed.validate(path, typed.parse_file(path, self.read(path)), Seat)
            for path in paths
        }

    @cached_property
    def faction_names(self) -> dict[str, str]:
        """By id. Read without the ruleset or the map, so it is quick."""
        names = {}
        for file in self.names("factions", ".yaml"):
            path = f"{FOLDER}/factions/{file}"
            data = typed.parse_file(path, self.read(path)).data
            names[Path(file).stem] = str(data.get("name") if isinstance(data, dict) else "")
        return names

    @cached_property
    def vault(self) -> Vault:
        if not self.settings.key:
            return PlainVault()
        return SealedVault(self._key if isinstance(self._key, Sequence) else find_keys(self._key))

    @cached_property
    def turns(self) -> list[int]:
        """Oldest first. The last is open."""
        records = (self.root / FOLDER / "turns").glob("*/turn.yaml")
        turns = sorted(int(path.parent.name) for path in records if path.parent.name.isdecimal())
        if not turns:
            raise LoremasterError(f"{FOLDER}/turns holds no turn. Restore it from git.")
        return turns

    @property
    def turn(self) -> int:
        return self.turns[-1]

    def players(self, faction: str) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.faction == faction]

    def readers(self, faction: str) -> list[str]:
        """The keys that a faction's orders and reports are sealed to."""
        players = [seat.key for seat in self.seats.values() if seat.faction == faction and seat.key]
        return [*self.settings.gm_keys, *players]

    def read(self, path: str) -> bytes:
        try:
            return (self.root / path).read_bytes()
        except FileNotFoundError:
            raise LoremasterError(f"{path} is missing. Restore it from git.") from None

    def names(self, folder: str, suffix: str = "") -> list[str]:
        """The files in a folder under `campaign/`, sorted."""
        found = (self.root / FOLDER / folder).glob(f"*{suffix}")
        return sorted(path.name for path in found if not path.name.startswith("."))

    def orders_folder(self, turn: int, faction: str) -> str:
        return f"{turn_folder(turn)}/orders/{faction}"

    def order_files(self, turn: int, faction: str) -> list[str]:
        """File names, oldest first."""
        return self.names(self.orders_folder(turn, faction).removeprefix(f"{FOLDER}/"))

    def record(self, turn: int) -> TurnRecord:
        return load_model(record_path(turn), decode(self.read(record_path(turn))), TurnRecord)

    def secret(self) -> Secret:
        return load_model(*self._open(f"{FOLDER}/secret"), Secret)

    def log(self, turn: int) -> Log:
        return load_model(*self._open(f"{turn_folder(turn)}/log"), Log)

    def gm_input(self, turn: int) -> GmInput:
        path, text = self._open(f"{turn_folder(turn)}/gm")
        parsed = typed.parse_file(path, text.encode())
        if isinstance(self.vault, PlainVault):
            return typed.validate(path, parsed, GmInput)
        return _validate_quietly(path, parsed.data, GmInput)

    def secret_file(self, secret: Secret) -> Files:
        return self._seal(f"{FOLDER}/secret", secret)

    def log_file(self, log: Log) -> Files:
        return self._seal(f"{turn_folder(log.turn)}/log", log)

    def gm_file(self, gm_input: GmInput) -> Files:
        return self._seal(f"{turn_folder(gm_input.turn)}/gm", gm_input, _GM_HELP)

    def _open(self, stem: str) -> tuple[str, str]:
        path = stem + self.vault.suffix
        try:
            return path, self.vault.open_file(f"{Path(stem).name}.yaml", self.read(path))
        except LockedError as error:
            raise LockedError(f"{path} is for the GMs. {error}") from None

    def _seal(self, stem: str, model: BaseModel, comment: str = "") -> Files:
        text = yaml.dump(yaml.plain(model), comment)
        sealed = self.vault.seal_file(f"{Path(stem).name}.yaml", text, self.settings.gm_keys)
        return {stem + self.vault.suffix: sealed}


def load_model(path: str, text: str, model: type[M]) -> M:
    """Read a file that the engine wrote. Errors quote none of it, since it may be secret."""
    try:
        data = yaml.load(text)
    except ValueError:
        data = typed.parse_file(path, text.encode()).data
    return _validate_quietly(path, data, model)


def _validate_quietly(path: str, data: object, model: type[M]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        top = {str(each["loc"][0]) for each in error.errors() if each["loc"]}
        where = ", ".join(sorted(top & set(model.model_fields))) or "its layout"
        raise LoremasterError(
            f"{path} is not valid: check {where}, or restore it from git."
        ) from None
