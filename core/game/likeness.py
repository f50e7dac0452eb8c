"""Whether one grid gives another away."""

import numpy as np

from core.grid import BLOCKED, Grid

GIVEAWAY_SHARE = 0.75


def gives_away(grid: Grid, secret: Grid) -> bool:
    """True if most of `secret` lies somewhere in `grid`, turned or mirrored in any way."""
    codes = {tile: code for code, tile in enumerate({t for row in secret.rows for t in row}, 1)}
    codes.pop(BLOCKED, None)
    wanted = np.array([[codes.get(tile, -1) for tile in row] for row in secret.rows], np.int16)
    tiles = np.array([[codes.get(tile, 0) for tile in row] for row in grid.rows], np.int16)
    tiles = np.pad(tiles, max(wanted.shape))  # so that a part of the secret matches at an edge
    needed = GIVEAWAY_SHARE * np.count_nonzero(wanted > 0)
    for view in (np.rot90(side, turn) for side in (wanted, wanted.T) for turn in range(4)):
        height, width = np.subtract(tiles.shape, view.shape) + 1
        matches = np.zeros((height, width), np.int16)
        for (row, column), code in np.ndenumerate(view):
            matches += tiles[row : row + height, column : column + width] == code
        if matches.max() >= needed:
            return True
    return False
