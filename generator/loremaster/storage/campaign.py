"""A campaign's folder: where each file lives, and reading and sealing them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.names import did_you_mean
from loremaster.storage import typed, yaml
from loremaster.storage.keys import Key, find_keys, key_folder, keys_in, own_key
from loremaster.storage.records import GmInput, Log, Secret, TurnRecord
from loremaster.storage.settings import FORMAT, Seat, Settings
from loremaster.storage.text import decode, read_limited
from loremaster.storage.vault import LockedError, PlainVault, SealedVault, Vault

FOLDER = "campaign"
SETTINGS = f"{FOLDER}/campaign.yaml"
REVEALED = f"{FOLDER}/revealed-keys.txt"

M = TypeVar("M", bound=BaseModel)
Files = dict[str, bytes | None]
"""Changes to make, by path from the repository's root. None deletes a file."""

_GM_HELP = "The GM's input for this turn, as `loremaster rule` records it."


def find_root(start: Path) -> Path | None:
    start = start.resolve()
    return next((each for each in (start, *start.parents) if (each / SETTINGS).is_file()), None)


def turn_folder(turn: int) -> str:
    return f"{FOLDER}/turns/{turn:04}"


def record_path(turn: int) -> str:
    return f"{turn_folder(turn)}/turn.yaml"


def seat_file(name: str, seat: Seat | None) -> Files:
    return {f"{FOLDER}/players/{name}.yaml": yaml.dump(yaml.plain(seat)).encode() if seat else None}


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
        self._pending: Files = {}
        self._ring: list[Key] = []
        self._records: dict[int, TurnRecord] = {}

    def reloaded(self) -> "Campaign":
        campaign = Campaign(self.root, self._key)
        campaign._ring = self._ring
        return campaign

    def changed(self, files: Files) -> "Campaign":
        """The campaign as it would be with these changes, none of which is written."""
        campaign = self.reloaded()
        campaign._pending = self._pending | files
        return campaign

    @cached_property
    def settings(self) -> Settings:
        parsed = typed.parse_file(SETTINGS, self.read(SETTINGS))
        version = str(parsed.data.get("format")) if isinstance(parsed.data, dict) else ""
        if version.isdecimal() and len(version) < 9 and int(version) > FORMAT:
            raise LoremasterError(
                f"This campaign is in format {version}, and this Loremaster reads up to "
                f"{FORMAT}. Install the engine that its requirements.txt names."
            )
        return typed.validate(SETTINGS, parsed, Settings)

    @cached_property
    def seats(self) -> dict[str, Seat]:
        seats = {}
        for name in self.names("players"):
            path = f"{FOLDER}/players/{name}"
            if not name.endswith(".yaml"):
                raise LoremasterError(f"{path} is no seat: a seat's file name ends in .yaml.")
            parsed = typed.parse_file(path, self.read(path))
            seat = seats[Path(name).stem] = typed.validate(path, parsed, Seat)
            if seat.faction not in self.faction_names:
                raise LoremasterError(
                    f"{path}:{parsed.line(('faction',))}: There is no faction “{seat.faction}”."
                    + did_you_mean(seat.faction, self.faction_names)
                )
        return seats

    @cached_property
    def faction_names(self) -> dict[str, str]:
        """By id. Read without the ruleset or the map, so it is quick."""
        names = {}
        for file in self.names("factions", ".yaml"):
            path = f"{FOLDER}/factions/{file}"
            data = typed.parse_file(path, self.read(path), typed.GENERATED).data
            names[Path(file).stem] = str(data.get("name") if isinstance(data, dict) else "")
        return names

    @cached_property
    def vault(self) -> Vault:
        if not self.settings.key:
            if (self.root / FOLDER / f"secret{SealedVault.suffix}").exists():
                raise LoremasterError(
                    f"This campaign is sealed, but {SETTINGS} has lost its “key:” line. "
                    "Restore it from git."
                )
            return PlainVault()
        self.learn(self._key if isinstance(self._key, Sequence) else find_keys(self._key))
        if self._key != () and self.has(REVEALED):
            self.learn(keys_in(decode(self.read(REVEALED)), REVEALED))
        return SealedVault(self._ring)

    def personal_key(self) -> tuple[Path, str]:
        """The user's key file for this campaign, which is made if need be, and its public half."""
        file = (
            self._key if isinstance(self._key, Path) else key_folder() / f"{self.settings.id}.key"
        )
        return file, own_key(file, f"A key for {self.settings.id}").public

    def learn(self, keys: Iterable[Key]) -> None:
        """Use these keys too, here and in every copy of this campaign."""
        known = {key.public for key in self._ring}
        self._ring += [key for key in keys if key.public not in known]

    @cached_property
    def turns(self) -> list[int]:
        """Oldest first. The last is open."""
        folders = (int(name) for name in self.names("turns") if name.isdecimal())
        turns = sorted(turn for turn in folders if self.has(record_path(turn)))
        if not turns:
            raise LoremasterError(f"{FOLDER}/turns holds no turn. Restore it from git.")
        return turns

    @property
    def turn(self) -> int:
        return self.turns[-1]

    def require_sound(self) -> None:
        """Raise now for any fault in the settings or seats."""
        _ = self.seats, Campaign(self.root, ()).changed(self._pending).vault

    def players(self, faction: str) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.faction == faction]

    def readers(self, faction: str) -> list[str]:
        """The keys that a faction's orders and reports are sealed to."""
        return [*self.settings.gm_keys, *self.player_keys(faction)]

    def player_keys(self, faction: str) -> list[str]:
        return sorted({s.key for s in self.seats.values() if s.faction == faction and s.key})

    def has(self, path: str) -> bool:
        if path in self._pending:
            return self._pending[path] is not None
        return (self.root / path).is_file()

    def read(self, path: str) -> bytes:
        if not self.has(path):
            raise LoremasterError(f"{path} is missing. Restore it from git.")
        pending = self._pending.get(path)
        return (self.root / path).read_bytes() if pending is None else pending

    def read_untrusted(self, path: str, limit: int) -> bytes:
        """For a file that a player added."""
        if path in self._pending:
            return self.read(path)
        file = self.root / path
        if file.resolve() != file or not file.is_file():
            raise LoremasterError("It is not an ordinary file.")
        return read_limited(file, limit)

    def names(self, folder: str, suffix: str = "") -> list[str]:
        """What is in a folder under `campaign/`, sorted."""
        prefix = f"{FOLDER}/{folder}/"
        names = {path.name for path in (self.root / prefix).glob("*")}
        for path in (path for path in self._pending if path.startswith(prefix)):
            if self._pending[path] is None:
                names.discard(path.removeprefix(prefix))
            else:
                names.add(path.removeprefix(prefix).partition("/")[0])
        return sorted(name for name in names if name.endswith(suffix) and name[0] != ".")

    def orders_folder(self, turn: int, faction: str) -> str:
        return f"{turn_folder(turn)}/orders/{faction}"

    def order_files(self, turn: int, faction: str) -> list[str]:
        """File names. One that could not be printed or stored on every system is passed over."""
        names = self.names(self.orders_folder(turn, faction).removeprefix(f"{FOLDER}/"))
        return [name for name in names if name.isprintable()]

    def record(self, turn: int) -> TurnRecord:
        if turn not in self._records:
            self._records[turn] = self._load_record(record_path(turn))
        return self._records[turn]

    def _load_record(self, path: str) -> TurnRecord:
        with suppress(LoremasterError):
            if not yaml.ENDLESS_WORD.search(text := decode(self.read(path))):
                return load_model(path, text, TurnRecord)
        # It is public, so its faults can be given in full.
        parsed = typed.parse_file(path, self.read(path), typed.GENERATED)
        return typed.validate(path, parsed, TurnRecord)

    def secret(self) -> Secret:
        return self._secret

    @cached_property
    def _secret(self) -> Secret:
        secret = load_model(*self._open(f"{FOLDER}/secret"), Secret)
        self.learn(map(Key, secret.campaign_keys))
        return secret

    def is_gm(self) -> bool:
        """Whether a key at hand opens the true state. If so, it opens all older files too."""
        try:
            self.secret()
        except LockedError:
            return False
        return True

    def log(self, turn: int) -> Log:
        return load_model(*self._open(f"{turn_folder(turn)}/log"), Log)

    def gm_input(self, turn: int) -> GmInput:
        path, text = self._open(f"{turn_folder(turn)}/gm")
        # It may hold a game's whole report, which the careful reader is slow to get through.
        if typed.MAX_BYTES < len(text.encode()) <= typed.GENERATED.size:
            with suppress(ValueError):
                return GmInput.model_validate(yaml.load(text))
        parsed = typed.parse_file(path, text.encode(), typed.GENERATED)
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
