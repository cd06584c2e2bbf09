"""Names for generated worlds and realms."""

from collections.abc import Iterable
from itertools import chain, count
from random import Random

from loremaster.core.names import fold

# Leaves room for a number within the 120 characters of a name.
LONGEST_STEM = 110
_STARTS = (
    "Al Am An Ar Ash Bal Bel Bor Bran Cal Car Cor Dal Del Dor Dun El Er Fal Fen Gal Gar Hal Har "
    "Hel Il Ish Jor Kal Kar Kes Kir Lan Lor Lun Mal Mar Mer Mir Mor Nar Nor Ol Or Pal Per Quin Ran "
    "Ros Sal Sar Sel Shan Sol Tal Tam Ter Thal Tor Ul Val Ven Vor Wes Win Yar Yor Zan Zel"
)
_MIDDLES = "ad al am an ar ed el en er ev id il im in ir is ob ol om on or ov ul um ur"
_ENDS = (
    "a ia is on us ar en or ara ena ica ina ion ium ora os ane ette ov ek ai ami ano ash eth ux "
    "ande essa ito und"
)
_PLACES = "burg by dale fall field ford gard haven heim holm mark mont port stad ton wick"
_FORMS = (
    *["{}"] * 40,
    *("New {}", "New {}", "Port {}", "St. {}", "{} Prime", "{} II", "{} III", "{} IV"),
    *("{}'s World", "{}'s Landing"),
)
_GREAT_STATES = (
    *("{} Commonwealth", "{} Hegemony", "{} Confederation", "{} Dominion", "{} League"),
    *("{} Ascendancy", "{} Federation", "{} Empire"),
)
_SMALL_STATES = (
    *("Duchy of {}", "Principality of {}", "{} Compact", "{} Protectorate", "{} Free State"),
    *("{} Reach", "{} Marches", "Republic of {}", "{} Union", "{} Concord"),
)
_QUALITIES = "Ash Dusk Ember Frost Iron Night Silver Storm Sun Thorn"
_TOTEMS = "Boar Condor Heron Hornet Jackal Kestrel Lynx Mantis Orca Panther Shrike Stag"


class Namer:
    """Never gives the same name twice."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._taken: set[str] = set()
        self._starts, self._middles = _STARTS.split(), _MIDDLES.split()
        self._ends = _ENDS.split() * 2 + _PLACES.split()
        self._totems = random.sample(_TOTEMS.split(), len(_TOTEMS.split()))

    def word(self) -> str:
        """Short at first, and longer as the short ones run out."""
        choice, attempt = self._random.choice, self._random.randrange(4)
        while True:
            middle = "".join(choice(self._middles) for _ in range(min(attempt, 1 + attempt // 8)))
            word = choice(self._starts) + (middle if attempt > 2 else "") + choice(self._ends)
            if fold(word) not in self._taken:
                self._taken.add(fold(word))
                return word
            attempt += 1

    def world(self) -> str:
        return self._random.choice(_FORMS).format(self.word())

    def state(self, capital: str, *, great: bool) -> str:
        return self._random.choice(_GREAT_STATES if great else _SMALL_STATES).format(capital)

    def clan(self) -> str:
        """Its last word is its own."""
        totem = self._totems.pop() if self._totems else self.word()
        return f"Clan {self._random.choice(_QUALITIES.split())} {totem}"


def numbered(stem: str, taken: set[str], random: Random, *, ship: bool = False) -> str:
    """A name for a unit, which joins `taken`. Its number says nothing of how many there are."""
    name, highest = stem if ship else "", 24
    while not name or name in taken:
        number = random.randint(1, highest)
        name = f"{stem} {number}" if ship else f"{ordinal(number)} {stem}"
        highest += 1
    taken.add(name)
    return name


def given_name(name: str, taken: set[str]) -> str:
    """The name, or if it is taken the first free one of `name 2`, `name 3` and so on."""
    return first_free(chain([name], (f"{name[:LONGEST_STEM]} {n}" for n in count(2))), taken)


def first_free(candidates: Iterable[str], taken: set[str]) -> str:
    """`taken` holds folded names, and gains this one."""
    name = next(each for each in candidates if fold(each) not in taken)
    taken.add(fold(name))
    return name


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"
