"""`python -m loremaster`, for when the script is not on the PATH."""

from loremaster.cli import main

main()
