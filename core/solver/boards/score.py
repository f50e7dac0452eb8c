"""Standard points for many boards."""

import math
from collections.abc import Iterable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from core.grid import Grid
from core.lexicon.lexicon import Lexicon
from core.solver.boards.board import Packed, read_board
from core.solver.boards.trie import LENGTH_CAP, LENGTH_SHIFT, Ints, Trie, trie_of
from core.solver.boards.walk import walk
from core.solver.boards.words import words_on
from core.solver.boards.workspace import GAVE_UP, NODE_BITS, Workspace, workspace
from core.solver.budget import Budget
from core.solver.jit import lean_kernel

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # By length.
GRIDS_A_BATCH = 2048
REPEAT = LENGTH_CAP + 1  # The points table's second half is zeros, for a word already counted.
STAMPS = 255


def score_boards(grids: Iterable[Grid], lexicon: Lexicon, min_length: int = 3) -> list[int]:
    """The standard points of all words on each grid, under classic rules, on this thread."""
    trie, grids = trie_of(lexicon), iter(grids)
    scores: list[int] = []
    while batch := list(islice(grids, GRIDS_A_BATCH)):
        packed = np.frombuffer(bytearray().join([grid.packed for grid in batch]), np.uint32)
        points = score_packed(trie, packed, len(batch), min_length)
        for place in np.flatnonzero(points == GAVE_UP):
            points[place] = _score_slowly(batch[place], lexicon, min_length)
        scores += points.tolist()
    return scores


def score_packed(trie: Trie, packed: Packed, count: int, min_length: int) -> Ints:
    """The points of `count` packed grids, with GAVE_UP for one that a walk cannot score."""
    scores = np.full(count, GAVE_UP, np.int64)
    if min_length <= LENGTH_CAP:
        table = np.zeros(2 * REPEAT, np.int64)
        table[:REPEAT] = [_points(length) * (length >= min_length) for length in range(REPEAT)]
        _score(trie, workspace(), packed, table, np.zeros(len(trie.nodes), np.uint8), scores)
    return scores


def _points(length: int) -> int:
    return POINTS[min(length, len(POINTS) - 1)]


def _score_slowly(grid: Grid, lexicon: Lexicon, min_length: int) -> int:
    words = words_on(grid, lexicon, min_length=min_length, budget=Budget(math.inf))
    assert words is not None
    return sum(_points(len(lexicon[word])) for word in words)


@lean_kernel
def _score(
    trie: Trie,
    space: Workspace,
    packed: Packed,
    points: Ints,
    stamps: NDArray[np.uint8],
    scores: Ints,
) -> None:
    """A node's stamp names the last board that counted its word."""
    start = 0
    for number in range(len(scores)):
        stamp = number % STAMPS + 1
        if stamp == 1 and number:
            for node in range(len(stamps)):
                stamps[node] = 0
        start = read_board(trie, packed, start, space.board)
        count = walk(trie, space, np.bool_(True), np.bool_(False), np.bool_(False))
        total = 0
        for place in range(count):
            hit = space.hits[place]
            word = np.uint64(hit & NODE_BITS)
            # A look-up, since the compiler turns a multiplication by 0 or 1 back into a branch.
            total += points[np.uint64((hit >> LENGTH_SHIFT) + REPEAT * (stamps[word] == stamp))]
            stamps[word] = stamp
        scores[number] = GAVE_UP if count == GAVE_UP else total
