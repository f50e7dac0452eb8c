"""Whole boards: all their words, their points, and the search for good ones."""

from collections.abc import Iterable

from core.grid import Grid
from core.lexicon.lexicon import Lexicon
from core.solver.boards.trie import trie_of
from core.solver.boards.words import words_on

__all__ = ["prepare", "score_boards", "warm_up", "words_on"]


def score_boards(grids: Iterable[Grid], lexicon: Lexicon, min_length: int = 3) -> list[int]:
    points = (0, 1, 1, 1, 1, 2, 3, 5, 11)
    lists = (words_on(grid, lexicon, min_length=min_length) or [] for grid in grids)
    return [sum(points[min(len(lexicon[word]), 8)] for word in words) for words in lists]


def prepare(lexicon: Lexicon) -> None:
    """Builds the lexicon's trie now, so that the first board does not wait for it."""
    trie_of(lexicon)


def warm_up() -> None:
    """Compiles, or loads from the cache, every kernel that solving and dealing boards need."""
    words_on(Grid.parse("TE/AS"), Lexicon.from_words(["TEA"]))
