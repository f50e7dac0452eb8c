"""Whole boards: all their words, their points, and the search for good ones."""

from core.solver.boards.score import score_boards
from core.solver.boards.start import prepare, warm_up
from core.solver.boards.words import words_on

__all__ = ["prepare", "score_boards", "warm_up", "words_on"]
