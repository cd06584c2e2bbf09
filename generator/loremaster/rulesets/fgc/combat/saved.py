"""An invasion that has spilled over into the next turn."""

from loremaster.core.model import Model


class SavedInvasion(Model):
    ground_battles: int = 0
