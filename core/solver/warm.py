"""Getting the kernels ready before the first question."""

from core.grid import Grid
from core.rules import Rules
from core.solver.budget import Budget
from core.solver.words import count


def warm_up() -> None:
    """Compiles every single-word kernel, or loads it from the cache."""
    from core.solver.words import find

    grid = Grid((("A",) * 9,) * 9)
    find(grid, "AAA")
    count(grid, "AAA", Rules.REUSE)
    count(grid, "A" * 30, budget=Budget(0.001))
