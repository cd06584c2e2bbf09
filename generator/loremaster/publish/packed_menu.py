"""A menu in few bytes, since every report is padded to the size of the largest.

`site_templates/assets/desk/packing.js` gives the shape, and unpacks it.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from loremaster.core.menu import Action, Bands, Cost, Offer, Roster
from loremaster.core.presentation import Presentation

T = TypeVar("T")


class _Shelf(Generic[T]):
    """Stores each thing once, in the form that `pack` gives it, and gives its number."""

    def __init__(self, pack: Callable[[T], Hashable]) -> None:
        self.numbers: dict[Hashable, int] = {}
        self._pack = pack
        self._by_identity: dict[int, tuple[int, T]] = {}

    def add(self, packed: Hashable) -> int:
        return self.numbers.setdefault(packed, len(self.numbers))

    def __call__(self, thing: T) -> int:
        known = self._by_identity.get(id(thing))
        if known is None:
            # The thing is kept, so that no other can take its id.
            known = self._by_identity[id(thing)] = self.add(self._pack(thing)), thing
        return known[0]


class _Packer:
    def __init__(self, shown: Presentation) -> None:
        self._menu = menu = shown.menu
        # In this order, places that are near each other have numbers that run on.
        self._places = [
            *(site.id for site in sorted(shown.sites, key=lambda site: site.cell)),
            *sorted(cell.id for cell in shown.cells),
        ]
        pieces = (*menu.units.pieces, *menu.worlds.pieces)
        self._names = [*self._places, *(piece.spelling for piece in pieces)]
        self._own = len(self._names)
        self._numbers = {name: number for number, name in reversed([*enumerate(self._names)])}
        self._action = _Shelf[Action](lambda action: action)
        self._cost = _Shelf[Cost | None](lambda cost: None if cost is None else (*cost.items(),))
        self._prices = _Shelf[Sequence[Cost | None]](lambda prices: (*map(self._cost, prices),))
        self._band = _Shelf[Sequence[str]](self._runs)
        self._bands = _Shelf[Bands](lambda bands: (*map(self._band, bands),))
        self._lists = _Shelf[Sequence[int]](tuple)

    def packed(self) -> dict[str, Any]:
        menu = self._menu
        parts = {
            "units": self._roster(menu.units),
            "worlds": self._roster(menu.worlds),
            "general": self._offers(menu.offers),
            "words": {name: self._runs(words) for name, words in menu.words.items()},
        }
        costs: Iterable[Any] = self._cost.numbers
        return parts | {
            "places": self._places,
            "others": self._names[self._own :],
            "actions": [vars(action) for action in self._action.numbers],
            "costs": [None if cost is None else dict(cost) for cost in costs],
            "prices": list(self._prices.numbers),
            "runs": list(self._band.numbers),
            "bands": list(self._bands.numbers),
            "lists": list(self._lists.numbers),
            "budget": [(each.resource, each.available, each.asked) for each in menu.budget],
            "limits": menu.limits,
            "ongoing": [each._asdict() for each in menu.ongoing],
            "standing": menu.standing,
            "spellings": menu.spellings,
            "hints": menu.hints,
        }

    def _roster(self, roster: Roster) -> dict[str, Any]:
        pieces = [
            (
                "" if piece.spelling == piece.row[0] else piece.spelling,
                self._number(piece.place),
                piece.row,
                self._offers(piece.offers),
            )
            for piece in roster.pieces
        ]
        return {"columns": roster.columns, "pieces": pieces}

    def _offers(self, offers: Sequence[Offer]) -> tuple[int, ...]:
        """Three lists, since like units share their prices and neighbours share their targets."""
        add = self._lists.add
        return (
            add(tuple([2 * self._action(each.action) + each.follows for each in offers])),
            add(tuple([self._prices(each.prices) for each in offers])),
            add(tuple([self._bands(each.targets) for each in offers])),
        )

    def _number(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self._names)
            self._names.append(name)
        return self._numbers[name]

    def _runs(self, names: Sequence[str]) -> tuple[int, ...]:
        """Their numbers, as how many to skip and how many to take, by turns."""
        known = self._numbers
        runs: list[int] = []
        end = 0
        for number in sorted({known.get(name) or self._number(name) for name in names}):
            if runs and number == end:
                runs[-1] += 1
            else:
                runs += (number - end, 1)
            end = number + 1
        return tuple(runs)


def packed_menu(shown: Presentation) -> dict[str, Any]:
    return _Packer(shown).packed()
