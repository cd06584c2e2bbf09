"""The one exception that users see."""


class LoremasterError(Exception):
    """A refusal. Its message says what is wrong and what to do, and is safe for a public log."""
