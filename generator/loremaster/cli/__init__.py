"""The command line: arguments and output. Each command imports its work only when it runs."""

from loremaster.cli.app import main

__all__ = ["main"]
