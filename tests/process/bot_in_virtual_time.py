"""`python -m bot` with its wall clock moved by the seconds in the file that CLOCK_SHIFT names."""

import os
import time
from pathlib import Path

from bot.cli import main

real_time, shift = time.time, Path(os.environ["CLOCK_SHIFT"])
time.time = lambda: real_time() + float(shift.read_text())
main()
