"""What can be wrong with input. Each cause has a name, so that an interface can translate it."""

from enum import Enum


class Cause(Enum):
    EMPTY_GRID = "The grid is empty. Type its rows like TEAR/GMSX/QOIN."


class InputError(ValueError):
    """Input that is refused. The message names the cause and the way out."""

    def __init__(self, cause: Cause, **facts: str | int) -> None:
        super().__init__(cause.value.format(**facts))
        self.cause, self.facts = cause, facts


class GridError(InputError):
    """A grid that cannot be read."""


class WordError(InputError):
    """A word that cannot be read."""
