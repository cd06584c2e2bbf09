"""Running a command in a forked child, in which something goes wrong at a chosen step.

A step is the start of a git process, or a change to a file in the repository. Python's audit hook
reports them, so a new one is covered without being listed anywhere.
"""

import errno
import json
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import git.cmd
from click.testing import CliRunner

from loremaster.cli.app import DEBUG_VARIABLE, loremaster

_CHANGES = {"open", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.utime", "shutil.rmtree"}


def no_fault(_step):
    pass


def kill(step):
    """No clean-up runs. A file that was being opened is left empty."""
    verb, _, path = step.partition(" ")
    if verb == "open":
        Path(path).write_bytes(b"")
    os.kill(os.getpid(), signal.SIGKILL)


def kill_git(size, *, alone=False):
    """The system kills git when it writes past `size` in any file, so its lock files stay."""

    def fault(_step):
        _limit_files(size)
        wait = subprocess.Popen.communicate

        def communicate(*arguments, **named):
            said = wait(*arguments, **named)
            if not alone:
                os.kill(os.getpid(), signal.SIGKILL)
            _limit_files(-1)
            return said

        subprocess.Popen.communicate = communicate

    return fault


def fill_disk(step):
    """From here on no file can be made, and every write of git's fails."""

    def refuse(step):
        verb, _, path = step.partition(" ")
        if verb in ("open", "os.mkdir") and not os.path.lexists(path):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)

    _limit_files(0)
    sys.addaudithook(lambda event, details: refuse(_step(event, details, "/") or ""))
    refuse(step)


def run_until(table, command, stop=-1, fault=no_fault):
    """Returns the child's steps, exit code and output, or None if it was killed."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(json.dumps(_run(table, command, stop, fault)).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        said = pipe.read()
    killed = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    return None if killed else json.loads(said)


def _run(table, command, stop, fault):
    steps = []

    def count(event, details):
        if step := _step(event, details, str(table.repo)):
            steps.append(step.replace(f"{table.repo}/", ""))
            if len(steps) == stop + 1:
                fault(step)

    if fault is fill_disk:  # Python ignores SIGXFSZ. If git does too, it gets an error instead.
        git.cmd.safer_popen = partial(subprocess.Popen, restore_signals=False)
    del os.environ[DEBUG_VARIABLE]
    sys.addaudithook(count)
    arguments = [*command, "-C", str(table.repo), "--key", str(table.key("gm"))]
    result = CliRunner().invoke(loremaster, arguments)
    return steps, result.exit_code, result.output


def _step(event, details, folder):
    if event == "subprocess.Popen":
        return "git " + next(each for each in details[1][1:] if each != "-c" and "=" not in each)
    if event not in _CHANGES or not (path := str(details[0])).startswith(folder):
        return None
    if event == "open" and not details[2] & (os.O_WRONLY | os.O_RDWR):
        return None
    return None if event == "os.mkdir" and Path(path).exists() else f"{event} {path}"


def _limit_files(size):
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
