"""The grid of tiles."""

from dataclasses import dataclass

from core.notation import Rows, read_rows, write_rows
from core.text import Fold, upper

BLOCKED = "#"
Cell = tuple[int, int]
Path = tuple[Cell, ...]


@dataclass(frozen=True)
class Grid:
    """Rows of tiles. A tile is one letter, several letters used whole, or `#` for blocked."""

    rows: Rows

    @classmethod
    def parse(cls, text: str, fold: Fold = upper) -> "Grid":
        """Reads a grid as people type, paste or save it. `GridError` names what is wrong."""
        return cls(read_rows(text, fold))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __str__(self) -> str:
        return write_rows(self.rows)
