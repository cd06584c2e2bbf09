"""Times each reader on its worst inputs: `python -m benchmarks.limits [PART OF A NAME]`.

Each reads in a child process with 1 GB of address space. The figure is that reading's CPU time,
without starting Python or loading a ruleset. It needs Linux.
"""

import multiprocessing
import os
import resource
import sys
import tempfile
import time
from pathlib import Path

from loremaster.core.errors import LoremasterError
from tests.fuzz.extremes import PAST, WITHIN, Extreme
from tests.fuzz.samples import sample

MEMORY = 2**30
MOST_SECONDS = 30
INPUT = Path("input")


def make(case: Extreme) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    INPUT.write_bytes(case.data())


def read(case: Extreme) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    data, start = INPUT.read_bytes(), time.process_time()
    try:
        case.read(data)
        said = "(read)"
    except LoremasterError as error:
        said = str(error).splitlines()[0]
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{case.name:28}{seconds:6.2f} s{peak:5} MB  {said[:100]}", flush=True)
    sys.exit(case.refusal not in said)


def main(part: str = "") -> int:
    if resource.getrlimit(resource.RLIMIT_AS)[0] != MEMORY:
        # From the very start, or the YAML library's allocator reserves it all as it loads.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, resource.RLIM_INFINITY))
        os.execv(sys.executable, sys.orig_argv)
    failed = 0
    _ = sample("fgc").forms
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for title, cases in (("Past the limits", PAST), ("Within them", WITHIN)):
            print(title, flush=True)
            for case in (case for case in cases if part in case.name):
                # Making it has a process too, so that its memory is not counted.
                for step in (make, read):
                    child = multiprocessing.get_context("fork").Process(target=step, args=(case,))
                    child.start()
                    child.join()
                    if child.exitcode:
                        print(f"{case.name:28}FAILED with status {child.exitcode}", flush=True)
                        failed = 1
                        break
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
