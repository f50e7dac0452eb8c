"""Paths, which use no tile twice: which method is tried when, and with how much of the budget."""

from core.solver.answers import Count
from core.solver.budget import Budget
from core.solver.estimate import estimate_paths
from core.solver.puzzle import EXHAUSTED, FOUND, STOPPED, Puzzle, Tiles
from core.solver.search import Search
from core.solver.survey import survey


def find_path(tiles: Tiles, puzzle: Puzzle, budget: Budget, floor: int) -> tuple[int, list[int]]:
    s = survey(tiles, puzzle)
    if not s.enough:
        return EXHAUSTED, []
    return Search(tiles, puzzle, s).find(int(s.choices.argmin()), -s.choices, 0, budget, floor)


def count_paths(tiles: Tiles, puzzle: Puzzle, budget: Budget) -> Count:
    outcome, _ = find_path(tiles, puzzle, budget, 0)
    if outcome != FOUND:
        return Count(0, outcome != STOPPED)
    s = survey(tiles, puzzle)
    anchor = int(s.choices.argmin())
    paths, exact = Search(tiles, puzzle, s).count(
        anchor, -s.choices, budget, budget.steps_left // 5
    )
    if exact:
        return Count(paths)
    paths = max(paths, 1)
    return Count(paths, False, max(paths, round(estimate_paths(puzzle, s, anchor, budget))))
