"""Whatever a ruleset puts in its state comes back from a workbook, with nothing declared."""

from decimal import Decimal
from typing import Literal

from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from pydantic import JsonValue

import loremaster as lm
from loremaster.core.model import Model
from loremaster.storage.state_book.game import Game, read_game
from loremaster.storage.state_book.grid import Grid
from loremaster.storage.state_book.layout import Layout
from loremaster.storage.state_book.reading import read_state
from loremaster.storage.state_book.rows import rows_of
from loremaster.storage.state_book.writing import as_xlsx
from loremaster.workflow.entropy import Entropy
from tests.support.length import size


class Hero(Model):
    name: str
    motto: str | None = "Onward"
    owner: str | None = None
    mood: Literal["calm", "wild"] = "calm"
    luck: float = 0
    titles: list[str] = ["Sir"]
    lore: dict[str, JsonValue] = {}


class House(lm.Faction):
    gold: lm.Amount = Decimal(5)
    heroes: dict[str, Hero] = {}
    ghosts: list[Hero] = []
    champion: Hero | None = None


class Saga(lm.Position):
    factions: lm.Folder[House]
    heroes: dict[str, Hero] = {}
    annals: list[tuple[int, str]] = []
    peace: bool = True


AWKWARD = [
    "",
    "-",
    " a  b\n",
    "=1+1",
    "#N/A",
    "(none)",
    "none",
    '"a\\n"',
    "_x0041_",
    "1E+05",
    "a, b",
]
words = st.sampled_from([*AWKWARD, "0910", "Total", "name"]) | st.text(max_size=6)
whole = st.integers(-(10**14), 10**14)
heroes = st.builds(
    Hero,
    name=words,
    motto=st.none() | words,
    owner=st.sampled_from([None, "a", "b", "gone"]),
    luck=st.floats(-1e14, 1e14).filter(lambda luck: not 0 < abs(luck) < 1e-50),
    titles=st.lists(words, max_size=2),
    lore=st.dictionaries(words, st.none() | st.booleans() | whole | words, max_size=2),
)
bands = st.dictionaries(st.sampled_from(["x", "y", "0910"]), heroes, max_size=2)
houses = st.builds(
    House,
    name=st.sampled_from(["a", "b", "Total", "None", "Same", "same"]),
    colour=st.just("#123456"),
    gold=st.decimals(-(10**6), 10**6, places=2),
    heroes=bands,
    ghosts=st.lists(heroes, max_size=2),
    champion=st.none() | heroes,
)
LONG = Hero(name="Bard", motto="la " * 20_000, lore={"song": "la " * 20_000})


@settings(max_examples=size(12, 100), phases=[Phase.explicit, Phase.generate])
@given(
    st.builds(
        Saga,
        turn=st.just(3),
        factions=st.fixed_dictionaries({"a": houses, "b": houses}),
        heroes=bands,
        annals=st.lists(st.tuples(whole, words), max_size=2),
        peace=st.booleans(),
    )
)
@example(
    state=Saga(
        turn=3,
        factions={"a": House(name="A", colour="#123456", ghosts=[LONG])},
        annals=[(year, "a quiet year") for year in range(3000)],
    )
)
def test_any_state_comes_back_the_same(tmp_path_factory, state):
    layout, file = Layout(Saga, lm.Workbook()), tmp_path_factory.mktemp("saga") / "saga.xlsx"
    file.write_bytes(as_xlsx("Saga", layout, rows_of(layout, Game("saga", 3), state)))
    grid = Grid.open(file)
    assert read_state(grid, layout, read_game(grid), 3, Entropy().dice("ids")) == state


def test_things_with_names_get_sheets_of_their_own():
    titles = [page.title for page in Layout(Saga, lm.Workbook()).pages]
    assert titles == ["Factions", "Heroes", "Factions heroes", "Ghosts"]
