"""About how many paths there are, from a random part of the search tree.

Knuth's estimator follows one random move and multiplies its weight by the number of choices. Here
a heavy path follows several moves and a light one may stop (Grassberger's pruned-enriched
method), so that the weights stay alike and long words are finished at all.
"""

import numpy as np

from core.solver.bits import popcount, scramble, trailing_zeros, without_lowest
from core.solver.budget import STEPS_LEFT, Budget, must_stop
from core.solver.growth import FRAME, begin, extend, list_starts, open_moves
from core.solver.jit import lean_helper, lean_kernel
from core.solver.puzzle import Flags, Floats, Ints, Puzzle, Record, Records
from core.solver.survey import Survey

_STEPS_A_TILE, _STEPS_A_NEIGHBOUR = 45, 2


def estimate_paths(puzzle: Puzzle, survey: Survey, anchor: int, budget: Budget) -> float:
    """Uses up the budget. Gives 0 if no sample reached the end of the word."""
    length = len(puzzle.word)
    frames, weights = np.zeros(length + 1, FRAME), np.zeros(length + 1)
    starts = np.empty((survey.choices[anchor], 2), np.int64)
    scratch = (survey.free.copy(), frames, starts, weights)
    return _estimate(puzzle, survey.cells, -survey.choices, anchor, 0, *scratch, budget.state)


@lean_kernel
def _estimate(
    puzzle: Puzzle,
    cells: Ints,
    urgency: Ints,
    anchor: int,
    floor: int,
    free: Flags,
    frames: Records,
    starts: Ints,
    weights: Floats,
    state: Ints,
) -> float:
    """`weights[n]` adds up the weight of all the moves seen from paths of n letters."""
    start_count = list_starts(puzzle, cells, anchor, starts)
    tours, depth, draws, total, mean = 0, -1, 0, 0.0, 0.0
    while not must_stop(state, floor):
        child = frames[depth + 1]
        draws += 2
        if depth < 0:
            mean = total / max(tours, 1)
            tours += 1
            start = scramble(draws) % start_count
            begin(puzzle, free, child, starts[start, 0], starts[start, 1])
            weight = float(start_count)
        else:
            frame = frames[depth]
            if frame.quota == 0:
                free[frame.cell] = 1
                depth -= 1
                continue
            frame.quota -= 1
            extend(puzzle, free, frame, _random_move(frame.moves, scramble(draws)), child)
            weight = frame.weight
        depth += 1
        state[STEPS_LEFT] -= _STEPS_A_TILE + _STEPS_A_NEIGHBOUR * len(puzzle.steps)
        open_moves(puzzle, free, urgency, child)
        letters = child.high - child.low
        if letters == len(puzzle.word):
            total += weight
        weights[letters] += weight * popcount(child.moves)
        _set_quota(child, weight, weights[letters] / tours, scramble(draws + 1))
    return mean


@lean_helper
def _set_quota(frame: Record, weight: float, usual_weight: float, noise: int) -> None:
    """Follows so many moves that each carries about the usual weight, and on average all of it."""
    moves = popcount(frame.moves)
    frame.quota = 0
    if moves:
        expected = min(float(moves), weight * moves / usual_weight)
        frame.quota = min(moves, int(expected + (noise >> 10) / 2.0**53))
        frame.weight = weight * moves / (frame.quota if expected >= 1 else expected)


@lean_helper
def _random_move(moves: int, noise: int) -> int:
    for _ in range((noise & 0xFFFFFFFF) * popcount(moves) >> 32):
        moves = without_lowest(moves)
    return trailing_zeros(moves)
