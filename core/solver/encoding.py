"""From grids and words to arrays, and from cells back to rows and columns."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

import numpy as np

from core.grid import BLOCKED, Grid, Path
from core.solver.puzzle import Ints, SmallInts, Tiles

_SMALL_GRID = 100  # tiles


def code_points(text: str) -> SmallInts:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.int32)


def encode(grid: Grid) -> Tiles:
    """The grid's arrays, kept for the next word on it. They are shared: never write to them."""
    small = grid.height * grid.width <= _SMALL_GRID
    return (_encode_small if small else _encode_large)(grid.rows)


def _encode(rows: tuple[tuple[str, ...], ...]) -> Tiles:
    height, width = len(rows), len(rows[0])
    if any(len(row) != width for row in rows):
        raise ValueError("The rows of a grid must all have the same number of tiles.")
    stride = (width + 1) | 1
    # Kernels read whole masks, as far as one row and one mask beyond the grid.
    origin = 64 * (stride // 64 + 2)
    cell_count = 2 * origin + 64 * (height * stride // 64 + 1)

    def padded(values: SmallInts) -> SmallInts:
        cells = np.zeros(cell_count, np.int32)
        inside = cells[origin : origin + height * stride].reshape(height, stride)
        inside[:, :width] = values.reshape(height, width)
        return cells

    text = code_points("".join(map("".join, rows)))
    if len(text) == height * width:
        sizes = np.ones(len(text), np.int32)
    else:
        sizes = np.fromiter(map(len, chain.from_iterable(rows)), np.int32)
    starts = sizes.cumsum(dtype=np.int32) - sizes
    firsts = text[starts]
    sizes[firsts == ord(BLOCKED)] = 0
    singles, sizes = padded(firsts * (sizes == 1)), padded(sizes)
    long_cells = (sizes > 1).nonzero()[0].astype(np.int64)
    return Tiles(text, padded(starts), sizes, singles, long_cells, origin, stride)


_encode_small = lru_cache(maxsize=512)(_encode)
_encode_large = lru_cache(maxsize=4)(_encode)


@lru_cache(maxsize=512)
def neighbour_steps(stride: int, diagonal: bool) -> Ints:
    straight = [1, stride, -1, -stride]
    slanted = [stride + 1, stride - 1, -stride - 1, -stride + 1]
    return np.array(straight + slanted if diagonal else straight, np.int64)


def decode_path(tiles: Tiles, cells: Iterable[int]) -> Path:
    origin, stride = tiles.origin, tiles.stride
    return tuple([divmod(cell - origin, stride) for cell in cells])
