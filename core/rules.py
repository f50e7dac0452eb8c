"""The four rule sets: which tiles touch, and whether one may be used twice."""

from enum import StrEnum


class Rules(StrEnum):
    CLASSIC = "classic"
    REUSE = "reuse"
    ORTHOGONAL = "orthogonal"
    ORTHOGONAL_REUSE = "orthogonal-reuse"

    @property
    def diagonal(self) -> bool:
        return self in (Rules.CLASSIC, Rules.REUSE)

    @property
    def reuse(self) -> bool:
        return self in (Rules.REUSE, Rules.ORTHOGONAL_REUSE)
