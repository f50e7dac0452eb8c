"""What a benchmark yields. Each module has `run(data: Path | None) -> Iterator[Row]`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None  # None: reported only, or skipped
