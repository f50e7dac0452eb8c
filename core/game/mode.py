"""The ways to play a round."""

from enum import StrEnum

SECRET_ROUND_SECONDS = 180


class Mode(StrEnum):
    OPEN = "open"  # guesses are public, and the first finder scores
    SECRET = "secret"  # guesses are private, and every finder scores
    TABLETOP = "tabletop"  # as secret, but words with several finders cancel at the end

    @property
    def private(self) -> bool:
        return self is not Mode.OPEN

    @property
    def usual_seconds(self) -> int | None:
        return SECRET_ROUND_SECONDS if self.private else None
