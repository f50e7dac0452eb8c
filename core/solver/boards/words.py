"""Listing the words on a grid."""

import numpy as np

from core.grid import Grid
from core.lexicon.lexicon import Lexicon
from core.rules import Rules
from core.solver.boards.sweep import sweep
from core.solver.boards.trie import trie_of
from core.solver.budget import Budget


def words_on(
    grid: Grid,
    lexicon: Lexicon,
    rules: Rules = Rules.CLASSIC,
    *,
    min_length: int = 3,
    budget: Budget | None = None,
) -> list[int] | None:
    """The sorted ids of all words on the grid, or None if the budget ran out first."""
    trie = trie_of(lexicon)
    nodes = sweep(grid, trie, Rules(rules), min_length, budget or Budget())
    return None if nodes is None else np.sort(trie.word_ids[nodes]).tolist()
