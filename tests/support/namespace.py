"""A network namespace with loopback alone.

act opens a socket toward a public address whenever it starts, even for `--version`, and
Chromium looks up its maker's hosts.

    python -m tests.support.namespace COMMAND...
"""

import os
import socket
import subprocess
import sys

from tests.support.programs import program, unavailable


def isolated(*command):
    """`command`, wrapped so that it runs in a new namespace."""
    if sys.platform != "linux":
        unavailable("Network namespaces need Linux")
    # Anyone but root needs a user namespace too, and stays themselves in it.
    user = ["--map-current-user", "--keep-caps"] if os.geteuid() else []
    loopback_up = ["sh", "-c", '"$0" link set lo up && exec "$@"', program("ip")]
    wrapper = [program("unshare"), "--net", *user, *loopback_up]
    trial = subprocess.run([*wrapper, "true"], capture_output=True, text=True, check=False)
    if trial.returncode:
        unavailable(f"No network namespace can be made ({trial.stderr.strip()})")
    return [*wrapper, *command]


def assert_isolated():
    interfaces = [name for _, name in socket.if_nameindex()]
    if interfaces != ["lo"]:
        raise AssertionError(f"Only loopback may exist here, not {interfaces}: run test_story.py.")


if __name__ == "__main__":
    sys.exit(subprocess.call(isolated(*sys.argv[1:]) if sys.platform == "linux" else sys.argv[1:]))
