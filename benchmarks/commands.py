"""Times the everyday commands on a generated campaign: `python benchmarks/commands.py [SIZE]`.

Each figure is the CPU time of the whole process, git included. It needs Linux or macOS.
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

TURNS = 3


def loremaster(*arguments: object) -> tuple[str, float]:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [sys.executable, "-m", "loremaster", *map(str, arguments)]
    before = used()
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return output, used() - before


def main(size: str = "full") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        demo, report = Path(scratch, "demo"), Path(scratch, "report")
        loremaster("demo", demo, "--size", size, "--turns", TURNS, "--seed", "bench", "--no-site")
        gm = ("-C", demo / "repo", "--key", demo / "keys" / "gm.key")
        status = json.loads(loremaster("status", "--json", *gm)[0])
        print(f"{size}: {status['hexes']} hexes, {status['worlds']} worlds, turn {status['turn']}")
        loremaster("report", "--faction", status["factions"][0]["id"], "--out", report, *gm)
        for name, arguments in {
            "check": ("check", report / "orders.yaml"),
            "bots": ("bots",),
            "resolve": ("resolve", "--push"),
            "site build": ("site", "build"),
            "verify": ("verify",),
        }.items():
            print(f"{name:12}{loremaster(*arguments, *gm)[1]:6.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
