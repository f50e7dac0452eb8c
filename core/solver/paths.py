"""Paths, which use no tile twice: which method is tried when, and with how much of the budget."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

import numpy as np

from core.solver.answers import Count
from core.solver.budget import Budget
from core.solver.estimate import estimate_paths
from core.solver.frontier import MAX_TILES, STEPS_TO_PLAN_A_TILE, plan_sweep
from core.solver.graph import BUILD_STEPS, Graph, is_small, make_graph
from core.solver.propagation import Propagation
from core.solver.puzzle import EXHAUSTED, FOUND, STOPPED, Ints, Puzzle, Records, Tiles
from core.solver.search import Search
from core.solver.survey import survey
from core.solver.sweeps import sweep_for_count, sweep_for_path
from core.solver.tally import tally_paths

Attempt = tuple[int, list[int]]  # an outcome, and the cells of a path if it is FOUND

_FIRST_ALLOWANCE, _STEPS_A_LETTER, _GROWTH = 100_000, 600, 1.1
_STEPS_A_RESTART = 25_000  # in Python
_SWEEP_AFTER = 20  # restarts
_FIRST_COUNT_ALLOWANCE = 300_000
_SWEEP_SHARE, _EXACT_SHARE = 0.85, 0.75


class Paths:
    """The paths of one puzzle, which is known to have a walk."""

    def __init__(self, tiles: Tiles, puzzle: Puzzle, budget: Budget) -> None:
        self._tiles, self._puzzle, self._budget = tiles, puzzle, budget
        self._survey = survey(tiles, puzzle, budget)
        self._length = len(puzzle.word)

    def find(self, floor: int = 0) -> Attempt:
        """Every method is complete, but each stalls on its own cases, so they take turns."""
        if not self._survey.enough:
            return EXHAUSTED, []
        for attempt in self._attempts(floor):
            if attempt[0] != STOPPED or self._budget.cancelled or self._budget.steps_left <= floor:
                break
        return attempt

    def count(self) -> Count:
        budget, rarest = self._budget, self._rarest
        if not self._survey.enough:
            return Count(0)
        floor = budget.floor_after(min(_FIRST_COUNT_ALLOWANCE, budget.steps_left // 1000))
        least, exact = self._search.count(rarest, -self._survey.choices, budget, floor)
        if exact:
            return Count(least)
        if least == 0 and (outcome := self.find()[0]) != FOUND:
            return Count(0, exact=outcome == EXHAUSTED)

        if self._uniform and self._links is not None:
            floor = self._floor(_SWEEP_SHARE)
            if bounds := sweep_for_count(self._links, self._length, budget, floor):
                least, most = bounds
                return Count(least) if least == most else Count(least, False, (least + most) // 2)
        if self._graph:
            paths, exact = tally_paths(self._graph, budget, self._floor(_EXACT_SHARE))
        else:
            urgency, floor = -self._survey.choices, self._floor(_EXACT_SHARE)
            paths, exact = self._search.count(rarest, urgency, budget, floor)
        if exact:
            return Count(paths)
        least = max(1, least, paths)
        about = round(estimate_paths(self._puzzle, self._survey, rarest, budget))
        return Count(least, False, max(least, about) if about else None)

    def _attempts(self, floor: int) -> Iterator[Attempt]:
        budget, propagation = self._budget, None
        allowance = float(_FIRST_ALLOWANCE + _STEPS_A_LETTER * self._length)
        allowance += 20 * len(self._survey.cells)

        def stop_after(steps: float) -> int:
            return max(floor, budget.floor_after(steps))

        for restart in count():
            yield self._search.find(*self._plan(restart), restart, budget, stop_after(allowance))
            budget.spend(_STEPS_A_RESTART)
            if self._graph:
                propagation = propagation or Propagation(self._graph)
                yield propagation.find(restart, budget, stop_after(2 * allowance))
            if restart == _SWEEP_AFTER and self._uniform and self._links is not None:
                share = _SWEEP_SHARE * (budget.steps_left - floor)
                outcome, cells = sweep_for_path(
                    self._links, self._length, budget, stop_after(share)
                )
                yield outcome, cells[: self._length]
            allowance = min(allowance * _GROWTH, 1e18)

    def _plan(self, restart: int) -> tuple[int, Ints]:
        """Where a search starts, and which way it prefers to grow: the obstacle may be anywhere."""
        choices = self._survey.choices
        if restart == 0:
            return self._rarest, -choices
        positions = np.arange(self._length)
        if self._uniform:
            return 0, positions
        random = np.random.default_rng(restart)
        blurred = (choices * random.uniform(1, 1 + restart % 5, self._length)).astype(np.int64)
        anchor = (int(blurred.argmin()), 0, int(blurred.argmin()), self._length - 1)[restart % 4]
        urgency = (-blurred, -abs(positions - anchor), positions * random.choice((-1, 1)))
        return anchor, urgency[restart % 3]

    def _floor(self, share: float) -> int:
        return self._budget.floor_after(share * self._budget.steps_left)

    @property
    def _rarest(self) -> int:
        return int(self._survey.choices.argmin())

    @cached_property
    def _uniform(self) -> bool:
        word = self._puzzle.word
        return self._length > 1 and self._survey.longest == 1 and bool((word == word[0]).all())

    @cached_property
    def _search(self) -> Search:
        return Search(self._tiles, self._puzzle, self._survey)

    @cached_property
    def _graph(self) -> Graph | None:
        if not is_small(self._puzzle, self._survey):
            return None
        self._budget.spend(BUILD_STEPS)
        return make_graph(self._puzzle, self._survey)

    @cached_property
    def _links(self) -> Records | None:
        if len(self._survey.cells) > MAX_TILES:
            return None
        self._budget.spend(STEPS_TO_PLAN_A_TILE * len(self._survey.cells))
        return plan_sweep(self._tiles, self._puzzle, self._survey.cells)
