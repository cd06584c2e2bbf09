import io
import os
import textwrap
import zipfile

import pyrage
import pytest

from loremaster.core.errors import LoremasterError
from loremaster.storage.keys import Key, find_keys
from loremaster.storage.vault import LockedError, SealedVault

KEY = Key()
VAULT = SealedVault([KEY])


def test_orders_show_only_a_power_of_two_of_their_length():
    sizes = [len(VAULT.seal_text("x" * n, [KEY.public])) for n in (1, 2048, 2049, 4096)]
    # age adds a random amount of "grease" to its header, far less than the step.
    assert abs(sizes[0] - sizes[1]) < 400
    assert abs(sizes[2] - sizes[3]) < 400
    assert sizes[2] - sizes[1] > 2000


def test_a_turns_reports_are_plain_zips_of_one_size():
    bundles = {"small": {"a.txt": "x"}, "large": {"a.txt": os.urandom(30_000).hex()}}
    sealed = VAULT.seal_bundles(
        "0001", {k: (bundle, [KEY.public]) for k, bundle in bundles.items()}
    )
    opened = {k: pyrage.decrypt(files["0001.age"], [KEY.identity]) for k, files in sealed.items()}
    assert len(opened["small"]) == len(opened["large"])
    assert zipfile.ZipFile(io.BytesIO(opened["small"])).read("a.txt") == b"x"
    assert VAULT.open_bundle(sealed["large"]) == bundles["large"]


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: f"\n\n{text}\n\n".encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"My orders:\n```\n{textwrap.indent(text, '  ')}```".encode(),
        lambda text: text.replace("\n", " ").encode(),
    ],
)
def test_pasted_armor_opens(paste):
    armor = VAULT.seal_text("orders: []\n", [KEY.public]).decode()
    assert VAULT.open_text(paste(armor)) == "orders: []\n"


def test_each_way_of_being_locked_out_has_its_message():
    sealed = VAULT.seal_file("a", "text", [KEY.public])
    for vault, data, message in [
        (SealedVault([]), sealed, "you have no key"),
        (SealedVault([Key()]), sealed, "not sealed to your key"),
        (VAULT, sealed[:-9], "damaged"),
        (VAULT, b"junk", "damaged"),
    ]:
        with pytest.raises(LockedError, match=message):
            vault.open_file("a", data)


def test_a_key_comes_from_a_file_or_the_environment(tmp_path, monkeypatch):
    file = tmp_path / "notepad.key"
    file.write_text(f"# a comment\r\n{KEY.identity}\r\n\r\n", "utf-16")
    assert [key.public for key in find_keys(file)] == [KEY.public]
    for value in (str(file), f" {KEY.identity}\n"):
        monkeypatch.setenv("LOREMASTER_KEY", value)
        assert [key.public for key in find_keys(None)] == [KEY.public]


def test_a_damaged_key_is_never_repeated(monkeypatch):
    damaged = str(KEY.identity)[:-6] + "QQQQQQ"
    monkeypatch.setenv("LOREMASTER_KEY", damaged)
    with pytest.raises(LoremasterError, match="damaged") as caught:
        find_keys(None)
    assert damaged[16:30] not in str(caught.value)
