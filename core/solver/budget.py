"""How much work a search may do, and the flag that stops it."""

import numpy as np

STEPS_LEFT, CANCELLED = 0, 1
STEPS_A_SECOND = 1_000_000_000


class Budget:
    """Work counted in steps, not read from a clock, so an answer is the same on every machine.

    A step is about a nanosecond on a current server core. Kernels charge `state[STEPS_LEFT]`, and
    stop when it is spent or when `state[CANCELLED]` is set. Several calls may share one budget.
    """

    def __init__(self, seconds: float = 2.0) -> None:
        self.state = np.array([int(seconds * STEPS_A_SECOND), 0], dtype=np.int64)

    def cancel(self) -> None:
        """Stops the kernel that is using this budget. Safe from any thread."""
        self.state[CANCELLED] = 1

    @property
    def spent(self) -> bool:
        return bool(self.state[STEPS_LEFT] <= 0 or self.state[CANCELLED])
