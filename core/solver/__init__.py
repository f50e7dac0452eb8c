"""Tracing words through grids."""

from core.solver.answers import Count, Trace
from core.solver.budget import Budget
from core.solver.misses import Miss, Reason, explain
from core.solver.threads import AsyncSolver, SolverBusy, SolverClosed
from core.solver.warm import warm_up
from core.solver.words import count, find

__all__ = [
    "AsyncSolver",
    "Budget",
    "Count",
    "Miss",
    "Reason",
    "SolverBusy",
    "SolverClosed",
    "Trace",
    "count",
    "explain",
    "find",
    "warm_up",
]
