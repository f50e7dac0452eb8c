"""Grids as text."""

import re

from core.text import Fold

Rows = tuple[tuple[str, ...], ...]


def read_rows(text: str, fold: Fold) -> Rows:
    rows = filter(None, re.split(r"[/\s]+", text))
    return tuple(tuple(fold(t.strip("[]")) for t in re.findall(r"\[.+?]|.", row)) for row in rows)


def write_rows(rows: Rows) -> str:
    text = "/".join("".join(t if len(t) == 1 else f"[{t}]" for t in row) for row in rows)
    return text if len(rows) > 1 else text + "/"
