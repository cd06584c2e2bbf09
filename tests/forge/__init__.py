"""The shipped workflows, run by act against a real Gitea. `story.py` is what happens."""
