"""An invented star map, for campaigns that do not import one."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from loremaster.core.colours import fresh_colour
from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.core.inventing import Namer
from loremaster.core.names import slug
from loremaster.core.setup import Rank, Realm, Setup, System

Point = tuple[float, float]

MOST_SYSTEMS = 50_000
MOST_REALMS = 200
_FEWEST_PER_REALM = 3
# In light years, chosen to be about as crowded as the Inner Sphere.
_AREA_PER_SYSTEM = 385
_CLOSEST = 9
_LONGEST_LINK = 45

_INDEPENDENT_SHARE = 0.05
_SYSTEMS_PER_REGION = 55
_REALMS_PER_CLAN = 6


def generate(systems: int, realms: int, dice: Dice) -> Setup:
    """A map around 0,0 of exactly that many systems and realms. The seed decides the rest."""
    if not (0 < realms <= MOST_REALMS and realms * _FEWEST_PER_REALM <= systems <= MOST_SYSTEMS):
        raise LoremasterError(
            f"A generated map has 1 to {MOST_REALMS} realms, at least {_FEWEST_PER_REALM} systems "
            f"for each, and at most {MOST_SYSTEMS:,} systems."
        )
    random = dice.stream("galaxy")
    stars = _scatter(systems, random)
    links = _link(stars)
    shares = _shares(realms, random)
    lands = _grow(stars, links, _capitals(stars, links, shares, random), shares, random)
    namer = Namer(random)
    seats = {land[0]: namer.word() for land in lands}
    found = _found_realms(lands, links, list(seats.values()), namer, random)
    owners = {star: realm.id for realm, land in zip(found, lands, strict=True) for star in land}
    ranks = {star: Rank.MAJOR_CAPITAL for land in lands for star in _regions(stars, land, random)}
    ranks |= dict.fromkeys(seats, Rank.CAPITAL)
    return Setup(
        realms=found,
        systems=[
            System(
                name=seats.get(star) or namer.world(),
                x=x,
                y=y,
                owner=owners.get(star),
                rank=ranks.get(star, Rank.ORDINARY),
            )
            for star, (x, y) in enumerate(stars)
        ],
    )


class _Chart:
    """Stars filed by square, to find those near a point without looking at them all."""

    def __init__(self, reach: float) -> None:
        self._reach = reach
        self._squares: dict[tuple[int, int], list[tuple[int, Point]]] = defaultdict(list)

    def add(self, star: int, at: Point) -> None:
        self._squares[int(at[0] // self._reach), int(at[1] // self._reach)].append((star, at))

    def near(self, at: Point) -> Iterator[int]:
        column, row = int(at[0] // self._reach), int(at[1] // self._reach)
        return (
            star
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
            for star, other in self._squares.get((column + across, row + down), ())
            if math.dist(at, other) <= self._reach
        )


def _scatter(count: int, random: Random) -> list[Point]:
    """Clusters and rifts inside a lobed outline, thinning towards the rim."""
    radius = math.sqrt(count * _AREA_PER_SYSTEM / math.pi)
    lobes = [(number, random.uniform(0, math.tau)) for number in (2, 3, 5, 8, 13)]
    waves = [
        (random.gauss(0, 0.018), random.gauss(0, 0.018), random.uniform(0, math.tau))
        for _ in range(5)
    ]
    stars: list[Point] = []
    chart = _Chart(_CLOSEST)
    while len(stars) < count:
        angle, out = random.uniform(0, math.tau), 1.12 * math.sqrt(random.random())
        rim = radius * (1 + sum(0.04 * math.sin(n * angle + phase) for n, phase in lobes))
        x, y = round(out * rim * math.cos(angle), 2), round(out * rim * math.sin(angle), 2)
        swell = sum(math.sin(east * x + north * y + phase) for east, north, phase in waves)
        density = (0.65 + 0.16 * swell) * min(1, (1.14 - out) * 4)
        if random.random() < density and next(chart.near((x, y)), None) is None:
            chart.add(len(stars), (x, y))
            stars.append((x, y))
    return stars


def _link(stars: Sequence[Point]) -> list[list[int]]:
    chart = _Chart(_LONGEST_LINK)
    for star, at in enumerate(stars):
        chart.add(star, at)
    return [list(chart.near(at)) for at in stars]


def _shares(realms: int, random: Random) -> list[float]:
    """A few great powers and a long tail, largest first."""
    weights = [random.uniform(0.85, 1.15) / (place + 2.5) ** 1.3 for place in range(realms)]
    return sorted((weight / sum(weights) for weight in weights), reverse=True)


def _capitals(
    stars: Sequence[Point], links: Sequence[Sequence[int]], shares: Sequence[float], random: Random
) -> list[int]:
    """Each as far from the others and from the rim as its realm needs, in a crowded place."""
    radius = math.sqrt(len(stars) * _AREA_PER_SYSTEM / math.pi)
    reaches = [radius * math.sqrt(share) for share in shares]
    crowded = sorted(range(len(stars)), key=lambda star: -len(links[star]))[: len(stars) * 3 // 4]
    capitals: list[int] = []

    def room(star: int) -> float:
        reach = reaches[len(capitals)]
        gaps = [
            math.dist(stars[star], stars[other]) / (reach + theirs)
            for other, theirs in zip(capitals, reaches, strict=False)
        ]
        inside = (radius * 1.05 - math.hypot(*stars[star])) / reach
        # The first realm leaves the middle free, or the rest would be a thin ring round it.
        return min([*gaps, inside]) if capitals else -abs(inside - 0.9)

    for _ in shares:
        capitals.append(max(random.sample(crowded, min(60, len(crowded))), key=room))
        crowded.remove(capitals[-1])
    return capitals


def _grow(
    stars: Sequence[Point],
    links: Sequence[Sequence[int]],
    capitals: Sequence[int],
    shares: Sequence[float],
    random: Random,
) -> list[list[int]]:
    """Each realm's stars, capital first. The realm furthest below its share settles next."""
    lands = [[capital] for capital in capitals]
    settled = set(capitals)
    hardship = [random.uniform(0.4, 1.6) for _ in stars]
    frontiers: list[list[tuple[float, int]]] = [[] for _ in capitals]

    def survey(realm: int, star: int, cost: float) -> None:
        for other in links[star]:
            if other not in settled:
                # Long jumps cost more than their length, so borders tend to follow the rifts.
                jump = math.dist(stars[star], stars[other]) ** 1.5 * hardship[other]
                heapq.heappush(frontiers[realm], (cost + jump, other))

    for realm, capital in enumerate(capitals):
        survey(realm, capital, 0)
    queue = [(0.0, realm) for realm in range(len(capitals))]
    while queue and len(settled) < len(stars) * (1 - _INDEPENDENT_SHARE):
        _, realm = heapq.heappop(queue)
        if not frontiers[realm]:
            continue
        cost, star = heapq.heappop(frontiers[realm])
        if star not in settled:
            settled.add(star)
            lands[realm].append(star)
            survey(realm, star, cost)
        heapq.heappush(queue, (len(lands[realm]) / shares[realm], realm))
    return lands


def _regions(stars: Sequence[Point], land: Sequence[int], random: Random) -> list[int]:
    """Regional capitals, spread over the realm."""
    seats = [land[0]]
    for _ in range(round(len(land) / _SYSTEMS_PER_REGION)):
        sample = random.sample(land, 8)
        seats.append(max(sample, key=lambda s: min(math.dist(stars[s], stars[t]) for t in seats)))
    return seats[1:]


def _found_realms(
    lands: Sequence[Sequence[int]],
    links: Sequence[Sequence[int]],
    capitals: Sequence[str],
    namer: Namer,
    random: Random,
) -> list[Realm]:
    holder = {star: place for place, land in enumerate(lands) for star in land}
    lesser = range(len(lands) // 3, len(lands))
    clans = random.sample(lesser, round(len(lands) / _REALMS_PER_CLAN))
    realms: list[Realm] = []
    for place, (land, capital) in enumerate(zip(lands, capitals, strict=True)):
        clan = place in clans
        name = namer.clan() if clan else namer.state(capital, great=place < 5)
        borders = {holder.get(other) for star in land for other in links[star]}
        beside = [realm.colour for other, realm in enumerate(realms) if other in borders]
        realms.append(
            Realm(
                id=slug(name.split()[-1] if clan else capital, {realm.id for realm in realms}),
                name=name,
                colour=fresh_colour([realm.colour for realm in realms], beside),
                clan=clan,
            )
        )
    return realms
