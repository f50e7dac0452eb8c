"""Which parts of a grid are shown, and where each of their tiles goes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from core.grid import Cell, Grid, Path

WHOLE_UP_TO = 8  # tiles a side: on a larger grid the picture closes in on the path
_ONE_WINDOW_UP_TO = 16
_LEG_SIDE = 8
_SMALLEST_WINDOW = 5
_THINNEST = 4  # times as long as wide: a thinner grid is cut into bands


@dataclass(frozen=True)
class Window:
    """A rectangle of a grid's cells."""

    rows: range
    columns: range

    @classmethod
    def whole(cls, grid: Grid) -> "Window":
        return cls(range(grid.height), range(grid.width))

    @classmethod
    def bounding(cls, path: Path) -> "Window":
        rows, columns = zip(*path, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    @property
    def side(self) -> int:
        return max(len(self.rows), len(self.columns))

    def grown(self, height: int, width: int, grid: Grid) -> "Window":
        """The window of that size around this one, as far as the grid allows."""
        return Window(
            _grown(self.rows, height, grid.height), _grown(self.columns, width, grid.width)
        )


def _grown(span: range, length: int, limit: int) -> range:
    length = min(length, limit)
    start = max(0, min(span.start - (length - len(span)) // 2, limit - length))
    return range(start, start + length)


@dataclass(frozen=True)
class Leg:
    """A stretch of a path, and the window that shows it."""

    window: Window
    first_step: int
    cells: Path


def bands(grid: Grid) -> list[Window]:
    """The whole grid; or, where a phone would show it as a thread, its pieces in order."""
    whole = Window.whole(grid)
    short, long = sorted((grid.height, grid.width))
    if long <= _ONE_WINDOW_UP_TO or long <= _THINNEST * short:
        return [whole]
    pieces = round(math.sqrt(long / (short + 0.8)))
    length = math.ceil(long / pieces)
    spans = [range(start, min(start + length, long)) for start in range(0, long, length)]
    if grid.width > grid.height:
        return [Window(whole.rows, span) for span in spans]
    return [Window(span, whole.columns) for span in spans]


def legs(grid: Grid, path: Path) -> list[Leg]:
    """One leg if the path fits a legible window. Otherwise each starts where the last ended."""
    if Window.whole(grid).side <= WHOLE_UP_TO:
        return [Leg(Window.whole(grid), 1, path)]
    bounds = Window.bounding(path)
    if bounds.side <= _ONE_WINDOW_UP_TO:
        height, width = (max(_SMALLEST_WINDOW, len(s) + 2) for s in (bounds.rows, bounds.columns))
        return [Leg(bounds.grown(height, width, grid), 1, path)]
    stretches = list(_stretches(path))
    windows = [Window.bounding(cells) for _, cells in stretches]
    height, width = max(len(w.rows) for w in windows), max(len(w.columns) for w in windows)
    return [
        Leg(window.grown(height, width, grid), start + 1, cells)
        for window, (start, cells) in zip(windows, stretches, strict=True)
    ]


def _stretches(path: Path) -> Iterator[tuple[int, Path]]:
    start = 0
    for end in range(1, len(path)):
        if Window.bounding(path[start : end + 1]).side > _LEG_SIDE:
            yield start, path[start:end]
            start = end - 1
    yield start, path[start:]


def visits(cells: Path, first_step: int = 1) -> dict[Cell, list[int]]:
    """The steps that land on each cell."""
    steps: dict[Cell, list[int]] = {}
    for step, cell in enumerate(cells, first_step):
        steps.setdefault(cell, []).append(step)
    return steps
