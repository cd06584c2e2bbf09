"""The whole true state as plain YAML, for a GM to read."""

from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import documents, yaml
from loremaster.storage.campaign import Campaign
from loremaster.workflow.create import staged
from loremaster.workflow.position import load_truth


def export(campaign: Campaign, out: Path) -> int:
    """Returns the number of files. The state holds no seed, password or key."""
    if out.resolve().is_relative_to(campaign.root / "campaign"):
        raise LoremasterError("The true state is secret, and must not be written inside campaign/.")
    state = load_truth(campaign).state
    split = documents.documents(state)
    split[documents.REST] = {"turn": state.turn, **split.get(documents.REST, {})}
    with staged(out) as scratch:
        # In case this folder is inside a repository.
        (scratch / ".gitignore").write_bytes(b"*\n")
        for path, document in split.items():
            (scratch / path).parent.mkdir(exist_ok=True)
            (scratch / path).write_bytes(yaml.dump(document).encode())
    return len(split)
