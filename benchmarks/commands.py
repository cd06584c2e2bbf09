"""Has bots play a sealed campaign through the real commands, and says what those cost.

Each time is the CPU time of a whole process, git included. Machines differ, so it is also given
against a baseline from the same run: one round-trip load of the exported state by ruamel.yaml.
"""

import argparse
import gzip
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from measuring import Cost, loremaster, measure

BASELINE = """
import pathlib, sys
from ruamel.yaml import YAML
reader = YAML()
loaded = [reader.load(file) for file in pathlib.Path(sys.argv[1]).rglob("*.yaml")]
"""
LOADED = re.compile(r"""(?:<script[^>]* src=|<link rel="stylesheet" href=|\bfrom )"(\.[^"]+)\"""")


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.repo = folder, folder / "repo"
        self.gm = ("-C", self.repo, "--key", folder / "keys" / "gm.key")
        self.baseline = 0.0

    def show(self, name: str, cost: Cost, note: str = "") -> None:
        ratio = cost.seconds / self.baseline
        print(f"  {name:11}{cost.seconds:7.2f} s {ratio:6.3f} {cost.megabytes:6.0f} MB  {note}")

    def fresh(self, name: str) -> Path:
        shutil.rmtree(self.folder / name, ignore_errors=True)
        return self.folder / name

    def take_baseline(self) -> None:
        loremaster("export", "--out", export := self.fresh("export"), *self.gm)
        cost = measure(sys.executable, "-c", BASELINE, export)
        self.baseline = cost.seconds
        self.show("baseline", cost, f"{size_of(export):.1f} MB of YAML")

    def check(self) -> None:
        """The largest faction's bot orders, in the campaign and then with its report alone."""
        hexes = "".join(f.read_text("utf-8") for f in (self.repo / "campaign/hexes").iterdir())
        ((faction, worlds),) = Counter(re.findall(r"owner: (\S+)", hexes)).most_common(1)
        out = self.fresh("report")
        loremaster("report", "--faction", faction, "--out", out, *self.gm)
        orders = max(max((self.repo / "campaign/turns").iterdir()).glob(f"orders/{faction}/*"))
        player = ("-C", self.repo, "--key", self.folder / "keys" / f"{faction}.key")
        cost = typical("check", orders, *player)
        self.show("check", cost, f"{worlds} worlds; {cost.output.splitlines()[-1]}")
        self.show("--help", typical("--help"))

    def site(self) -> None:
        cost = loremaster("site", "build", "--out", site := self.fresh("site"), *self.gm)
        size = size_of(site) - size_of(site / "desk/reports")
        index = (site / "search/search_index.json").stat().st_size / 1e6
        atlas = f"the atlas loads {first_load(site) / 1e3:.0f} kB"
        self.show("site build", cost, f"{size:.0f} MB, search index {index:.2f} MB, {atlas}")

    def packed(self) -> float:
        """All branches of the remote, as a forge would keep them, in MB."""
        origin = self.folder / "origin.git"
        measure("git", "-C", origin, "gc", "--quiet")
        return size_of(origin / "objects")


def typical(*arguments: object) -> Cost:
    return sorted(loremaster(*arguments) for _ in range(3))[1]


def size_of(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def first_load(site: Path) -> int:
    """The atlas page, all that it imports, its data and the theme's search, in gzipped bytes."""
    files = [site / "map/index.html", site / "map/atlas.json", site / "search/search_index.json"]
    files += site.glob("assets/javascripts/workers/search.*.js")
    for file in files:
        links = LOADED.findall(file.read_text("utf-8")) if file.suffix != ".json" else []
        files += {(file.parent / link).resolve() for link in links} - set(files)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def play(bench: Bench, turns: int, *, resolve_only: bool) -> None:
    before, times = bench.packed(), []
    for turn in range(1, turns + 1):
        bots = loremaster("bots", "--push", *bench.gm)
        if is_shown := turn in (1, turns):
            print(f"Turn {turn}")
            bench.take_baseline()
            bench.show("bots", bots)
            if not resolve_only:
                bench.check()
        cost = loremaster("resolve", "--push", *bench.gm)
        times.append(cost.seconds)
        if is_shown:
            bench.show("resolve", cost)
            if not resolve_only:
                bench.site()
    tens = (median(times[start : start + 10]) for start in range(0, turns, 10))
    print("The median resolve of each ten turns:", *(f"{seconds:.1f}" for seconds in tens))
    print(f"The repository grew by {(bench.packed() - before) / turns:.1f} MB a turn.")
    if not resolve_only:
        cost = loremaster("verify", *bench.gm)
        bench.show("verify", cost, cost.output.splitlines()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", default="fgc")
    parser.add_argument("--size", default="full", choices=("small", "full", "huge"))
    parser.add_argument("--turns", type=int, default=1)
    parser.add_argument("--resolve-only", action="store_true", help="no check, site or verify")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder for the campaign")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (given.keep or Path(scratch, "war")).resolve()
        war = ("--ruleset", given.ruleset, "--size", given.size, "--seed", "bench")
        loremaster("demo", folder, *war, "--turns", 0, "--no-site")
        # Else git would start to pack in the background, during the measurements.
        for repository in ("repo", "origin.git"):
            measure("git", "-C", folder / repository, "config", "gc.auto", 0)
        play(Bench(folder), given.turns, resolve_only=given.resolve_only)


if __name__ == "__main__":
    main()
