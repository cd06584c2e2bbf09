"""What a whole process costs. It needs Linux or macOS."""

import os
import subprocess
import sys
import tempfile
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    """Of CPU, with the programs that it starts."""
    megabytes: float
    output: str


def measure(*command: object) -> Cost:
    with tempfile.TemporaryFile() as output:
        # Whatever is installed has been compiled, so a checkout should be too.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        process = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=output, env=environment
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        said = output.read().decode(errors="replace")
    if process.returncode:
        sys.exit(f"{' '.join(process.args)} failed:\n{said}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1e6, said)


def loremaster(*arguments: object) -> Cost:
    return measure(sys.executable, "-m", "loremaster", *arguments)
