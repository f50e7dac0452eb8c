"""What the searches without reuse need to know about the tiles that walks can use."""

from typing import NamedTuple

import numpy as np

from core.solver.bits import popcount, trailing_zeros, wide, without_lowest
from core.solver.budget import Budget
from core.solver.jit import lean_kernel
from core.solver.puzzle import Flags, Ints, Puzzle, SmallInts, Tiles, has

# Letters are tallied by their low bits. Two that share a tally only make a bound weaker.
TALLIES = 1024
_STEPS_A_CALL, _STEPS_A_CELL = 10_000, 4


class Survey(NamedTuple):
    cells: Ints  # the live cells: those that are usable at some position
    free: Flags  # for each cell, 1 if it is live; a search clears it while the cell is on its path
    choices: Ints  # for each position, in how many ways a tile can cover it
    longest: int  # the most letters on a live tile
    enough: bool  # whether the live tiles hold each letter as often as the word does


def survey(tiles: Tiles, puzzle: Puzzle, budget: Budget) -> Survey:
    cells, free = np.empty(len(tiles.sizes), np.int64), np.zeros(len(tiles.sizes), np.uint8)
    choices, stock = np.zeros(len(puzzle.word), np.int64), np.zeros(TALLIES, np.int32)
    count, longest, enough = _survey(puzzle, tiles.text, tiles.starts, cells, free, choices, stock)
    budget.spend(_STEPS_A_CALL + puzzle.usable.size + _STEPS_A_CELL * count)
    return Survey(cells[:count], free, choices, longest, enough)


@lean_kernel
def _survey(
    puzzle: Puzzle,
    text: SmallInts,
    starts: SmallInts,
    cells: Ints,
    free: Flags,
    choices: Ints,
    stock: SmallInts,
) -> tuple[int, int, bool]:
    count, longest, enough = 0, 0, True
    for index in range(puzzle.usable.shape[1]):
        live = 0
        for position in range(len(puzzle.word)):
            live |= puzzle.usable[position, index]
            choices[position] += popcount(puzzle.usable[position, index])
        while live:
            cell, live = 64 * index + trailing_zeros(live), without_lowest(live)
            cells[count], free[cell] = cell, 1
            count += 1
            size = wide(puzzle.sizes[cell])
            longest = max(longest, size)
            for position in range(len(puzzle.word) if size > 1 else 0):
                for inner in range(1, size * has(puzzle.usable[position], cell)):
                    choices[position + inner] += 1
            for letter in text[starts[cell] : starts[cell] + size]:
                stock[letter % TALLIES] += 1
    for letter in puzzle.word:
        stock[letter % TALLIES] -= 1
        enough &= stock[letter % TALLIES] >= 0
    return count, longest, enough
