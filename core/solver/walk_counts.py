"""Counting walks: a table of big numbers over the tiles, one pass a letter.

A number is a column of limbs, each in a plane of its own, so that 64 cells are added at once.
"""

import numpy as np

from core.solver.bits import wide
from core.solver.budget import STEPS_LEFT, Budget, is_cancelled
from core.solver.jit import lean_helper, lean_kernel
from core.solver.puzzle import Ints, Puzzle, Tiles, has

# Eight limbs and their carries add up to less than 2**63.
_LIMB_BITS = 59
_LIMB = 2**_LIMB_BITS - 1
_HALF_BITS = 30
_STEPS_A_MASK = 40


def count_walks(tiles: Tiles, puzzle: Puzzle, budget: Budget) -> int:
    """The exact number of walks, whatever is left of the budget, unless it is cancelled."""
    limbs = 3 * len(puzzle.word) // _LIMB_BITS + 2
    planes = np.zeros((2, limbs, len(puzzle.sizes)), np.int64)
    filled = np.zeros((2, puzzle.usable.shape[1]), np.int64)
    long_cells = tiles.long_cells
    if len(long_cells):
        live = np.bitwise_or.reduce(puzzle.usable)
        long_cells = long_cells[live[long_cells >> 6] >> (long_cells & 63) & 1 == 1]
    delay_count = int((puzzle.sizes[long_cells] - 1).sum()) if len(long_cells) else 0
    delays = np.zeros((delay_count, limbs), np.int64)
    carries, halves = np.empty(64, np.int64), np.zeros((limbs, 2), np.int64)
    _count(puzzle, long_cells, planes, filled, delays, carries, halves, budget.state)
    return sum(
        (low + (high << _HALF_BITS)) << (_LIMB_BITS * limb)
        for limb, (low, high) in enumerate(halves.tolist())
    )


@lean_kernel
def _count(
    puzzle: Puzzle,
    long_cells: Ints,
    planes: Ints,
    filled: Ints,
    delays: Ints,
    carries: Ints,
    halves: Ints,
    state: Ints,
) -> None:
    """After each position, a cell's number is the walks that end on its tile at that letter."""
    limbs = wide(1)
    for position in range(len(puzzle.word)):
        if is_cancelled(state):
            return
        side = position & 1
        old, new, overflow = planes[1 - side], planes[side], 0
        for index, mask in enumerate(puzzle.usable[position]):
            if position == 0:
                for bit in range(64 if mask else 0):
                    new[0, 64 * index + bit] = mask >> bit & 1
            elif mask or filled[side, index]:
                overflow |= _add_neighbours(old, new, limbs, index, mask, puzzle.steps, carries)
                state[STEPS_LEFT] -= _STEPS_A_MASK * limbs
            filled[side, index] = mask
        limbs += overflow != 0
        _delay(puzzle, long_cells, position, new[:limbs], filled[side], delays)
    _add_up(planes[(len(puzzle.word) - 1) & 1, :limbs], halves)


@lean_helper
def _add_neighbours(
    old: Ints, new: Ints, limbs: int, index: int, mask: int, steps: Ints, carries: Ints
) -> int:
    """Fills in the 64 cells of one mask. Not zero if they needed one more limb."""
    first, stride, overflow = 64 * index, steps[1], 0
    slanted = -1 if len(steps) == 8 else 0
    carries[:] = 0
    for limb in range(limbs):
        above, below = old[limb, first - stride - 1 :], old[limb, first + stride - 1 :]
        level, sums = old[limb, first - 1 :], new[limb, first:]
        for bit in range(64):
            total = above[bit + 1] + level[bit] + level[bit + 2] + below[bit + 1]
            total += (above[bit] + above[bit + 2] + below[bit] + below[bit + 2]) & slanted
            total = (total + carries[bit]) & -(mask >> bit & 1)
            sums[bit], carries[bit] = total & _LIMB, total >> _LIMB_BITS
    for bit in range(64):
        overflow |= carries[bit]
    for bit in range(64 if overflow else 0):
        new[limbs, first + bit] = carries[bit]
    return overflow


@lean_helper
def _delay(
    puzzle: Puzzle, long_cells: Ints, position: int, new: Ints, filled: Ints, delays: Ints
) -> None:
    """A tile of n letters holds its number back for n - 1 positions, in a ring of its own."""
    ring = 0
    for cell in long_cells:
        wait = puzzle.sizes[cell] - 1
        arrives = position >= wait and has(puzzle.usable[position - wait], cell)
        if arrives or has(puzzle.usable[position], cell):
            held = delays[ring + position % wait]
            for limb in range(len(new)):
                new[limb, cell], held[limb] = held[limb], new[limb, cell]
            filled[cell >> 6] = 1
        ring += wait


@lean_helper
def _add_up(planes: Ints, halves: Ints) -> None:
    """Sums each plane in two halves, which cannot overflow."""
    for limb in range(len(planes)):
        low = high = 0
        for cell in range(planes.shape[1]):
            low += planes[limb, cell] & (2**_HALF_BITS - 1)
            high += planes[limb, cell] >> _HALF_BITS
        halves[limb, 0], halves[limb, 1] = low, high
