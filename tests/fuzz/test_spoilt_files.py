"""Whatever is done to a good file, its reader gives a result or a message."""

import os
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.storage import documents, stamps, yaml
from loremaster.storage.records import Correction
from loremaster.storage.spreadsheets.cells import as_text
from loremaster.storage.state_book.game import read_game
from loremaster.storage.state_book.grid import Grid
from loremaster.storage.state_book.reading import read_state
from loremaster.workflow.corrections import correct
from loremaster.workflow.engine import load_engine, table_texts
from tests.fuzz import mutations, readers, samples
from tests.fuzz.mutations import binaries, texts
from tests.fuzz.samples import HEADER, KEY, sample
from tests.support.games import GAMES

TIMES = 20 if os.environ.get("LOREMASTER_LONG_TESTS") else 1
each_game = pytest.mark.parametrize("game", GAMES)


def survives(read, spoilt, examples):
    @settings(max_examples=examples * TIMES, suppress_health_check=list(HealthCheck))
    @given(spoilt)
    def attempt(data):
        try:
            read(data)
        except LoremasterError as error:
            said = str(error)
            assert said.encode()
            assert said.endswith((".", "?"))

    attempt()


TEXTS = {
    "seat": (readers.seat, samples.SEAT),
    "turn.yaml": (readers.turn_record, samples.TURN),
    "gm.yaml": (readers.gm_input, samples.GM_INPUT),
    "post": (readers.post, samples.POST),
    "MegaMek": (readers.megamek_answer, samples.MEGAMEK),
    "Sarna": (lambda data: readers.star_map(data, "3050"), samples.SARNA),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_text_files(kind):
    read, good = TEXTS[kind]
    assert read(good.encode())
    survives(read, texts(good), 40)


def test_keys_and_envelopes():
    armored = readers.VAULT.seal_text(HEADER, [KEY.public])
    sealed = readers.VAULT.seal_file("gm.yaml", samples.GM_INPUT, [KEY.public])
    for read, good in (
        (readers.key, f"# A key\n{KEY.identity}\n".encode()),
        (readers.sealed_orders, armored),
        (readers.envelope, sealed),
        (readers.archive, samples.zipped({"gm.yaml": samples.GM_INPUT})),
    ):
        assert read(good)
        survives(read, binaries(good), 25)


def test_stamps():
    def read(data):
        name, _, text = data.decode().partition("\n")
        stamps.days_late(name, datetime(2020, 1, 1, tzinfo=UTC))
        assert stamps.next_stamp([name])
        return stamps.sent(text, name)

    stamp = "20200105-183000-000000"
    good = f"{stamp}.age\n{stamps.stamped('', stamp)}"
    assert read(good.encode()) == stamp
    digits = st.text("0129٣", min_size=20, max_size=20)
    dated = digits.map(lambda d: good.replace(stamp, f"{d[:8]}-{d[8:14]}-{d[14:]}").encode())
    survives(read, texts(good) | dated, 30)


@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
def test_crests(kind):
    good = samples.picture(kind.replace("jpg", "jpeg"))
    assert readers.post(good, f"crest.{kind}")
    survives(lambda data: readers.post(data, f"crest.{kind}"), binaries(good), 20)


def test_the_insides_of_a_workbook():
    for read, sheets in (
        (readers.star_map, {"Map": [*samples.rows_in(samples.STAR_MAP), ["Eve", 1, 2.5]]}),
        (readers.order_book, samples.order_book()),
    ):
        good = samples.parts_of(samples.workbook(sheets))
        assert read(samples.zipped(good))
        spoilt = mutations.parts(good).map(samples.zipped) | binaries(samples.zipped(good))
        survives(read, spoilt, 20)


@each_game
def test_orders(game):
    files = [f"{HEADER}orders:\n{example}" for example in sample(game).orders]
    spoilt = st.sampled_from(files).flatmap(texts)
    survives(lambda data: readers.orders(data, game), spoilt, 50)


@each_game
def test_the_cells_of_an_orders_workbook(game):
    forms = sample(game).forms
    rows = [[f.verb, "Dawn", "", b.name, "1"] for f in forms for b in f.blanks[1:]]
    standing = [b.name for b in forms[-1].blanks]
    books = st.sampled_from(rows).map(lambda row: samples.order_book(row, ["and", "Brill"]))
    spoilt = books.flatmap(lambda book: mutations.cells(book, standing)).map(samples.workbook)
    survives(lambda data: readers.order_book(data, game), spoilt, 10)


@each_game
def test_settings(game):
    good = samples.SETTINGS.replace("RULESET", game)
    assert readers.settings(good.encode())
    survives(readers.settings, texts(good), 15)


def paths_in(data, path=()):
    for key, value in data.items():
        yield (*path, str(key))
        if isinstance(value, dict):
            yield from paths_in(value, (*path, str(key)))


@each_game
def test_table_overrides(game):
    def read(case):
        path, override = case
        for key in reversed(path):
            override = {key: override}
        load_engine(game, override)

    tables = {name: yaml.load(text) for name, text in table_texts(sample(game).ruleset).items()}
    survives(read, st.tuples(st.sampled_from(list(paths_in(tables))), mutations.VALUES), 10)


def one_spoilt(files):
    paths = st.sampled_from(sorted(files))
    return paths.flatmap(lambda path: st.tuples(texts(files[path].decode()), st.just(path)))


@each_game
def test_public_files_and_edits(game):
    war = sample(game)
    for read, files in (
        (readers.public_file, war.public),
        (readers.edit, documents.as_files(war.state)),
    ):
        assert read(files["factions/amber.yaml"], game)
        survives(lambda case, read=read: read(case[0], game, case[1]), one_spoilt(files), 15)


@each_game
def test_forced_results(game):
    war = sample(game)

    def read(case):
        correction = Correction(path=".".join(case[0]), value=case[1], reason="a slip")
        yaml.dump(yaml.plain(correct(war.engine, war.state, [correction]).state))

    paths = st.sampled_from(list(paths_in(yaml.plain(war.state))))
    survives(read, st.tuples(paths, mutations.VALUES), 20)


@each_game
def test_star_maps_and_force_lists(game):
    for read, good in (
        (readers.new_war, samples.STAR_MAP),
        (readers.force_list, samples.FORCES[game]),
    ):
        assert read(good.encode(), game)
        survives(lambda data, read=read: read(data, game), texts(good), 15)


@each_game
def test_the_cells_of_a_moving_in_workbook(game):
    war = sample(game)

    def read(sheets):
        grid = Grid("war.xlsx", {t: [list(map(as_text, r)) for r in sheets[t]] for t in sheets})
        state = read_state(grid, war.layout, read_game(grid), 1, Dice(bytes(32)))
        return yaml.dump(yaml.plain(state)).encode()

    assert read(war.state_book)
    survives(read, mutations.cells(war.state_book), 20)
