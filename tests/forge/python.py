"""Installing the engine with pip where there is no package index."""

import shutil
import sys
import sysconfig
from pathlib import Path

from tests.support.programs import ROOT, call


class OfflinePython:
    """Makes environments that have the engine's dependencies, and not the engine."""

    def __init__(self, folder):
        call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
        (self.wheel,) = folder.glob("*.whl")
        # Outside every new environment, so pip will neither upgrade nor remove any of them.
        self._dependencies = folder / "dependencies"
        self._dependencies.mkdir()
        for each in Path(sysconfig.get_path("purelib")).iterdir():
            if "loremaster" not in each.name:
                (self._dependencies / each.name).symlink_to(each)
        self.variables = {
            "PIP_NO_INDEX": "1",
            "PIP_CONFIG_FILE": "/dev/null",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
        }

    def environment(self, folder):
        """Returns the folder of its programs."""
        shutil.rmtree(folder, ignore_errors=True)
        call(sys.executable, "-m", "venv", "--without-pip", folder)
        (packages,) = folder.glob("lib/*/site-packages")
        (packages / "dependencies.pth").write_text(str(self._dependencies), "utf-8")
        return folder / "bin"
