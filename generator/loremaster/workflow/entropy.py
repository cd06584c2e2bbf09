"""Fresh secrets. They come from the system, unless a demo or a test fixes them with a seed."""

import hashlib
import secrets

from loremaster.core.dice import SEED_BYTES, TOKEN_ALPHABET, Dice


class Entropy:
    def __init__(self, fixed: str | None = None) -> None:
        self._fixed = fixed

    def seed(self, purpose: str) -> bytes:
        if self._fixed is None:
            return secrets.token_bytes(SEED_BYTES)
        return hashlib.sha256(f"{self._fixed}\n{purpose}".encode()).digest()

    def dice(self, purpose: str) -> Dice:
        return Dice(self.seed(purpose))

    def password(self, purpose: str) -> str:
        """80 bits, as four groups of four characters."""
        letters = "".join(TOKEN_ALPHABET[byte % 32] for byte in self.seed(purpose)[:16])
        return "-".join(letters[start : start + 4] for start in range(0, 16, 4))
