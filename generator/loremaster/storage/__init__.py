"""YAML, sealing, a campaign's files and git."""
