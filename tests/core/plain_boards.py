"""The plain search that whole-board solving and dealing are checked against."""

import bisect

from core.rules import Rules

POINTS = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}


def traced(rows, words, rules=Rules.CLASSIC, min_length=3):
    """Each of the sorted `words` that is on the grid, with the cells that its paths use."""
    tiles = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
    steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    steps = [(r, c) for r, c in steps if rules.diagonal or not (r and c)]
    found = {}

    def extend(text, path):
        place = bisect.bisect_left(words, text)
        if place == len(words) or not words[place].startswith(text):
            return
        if words[place] == text and len(text) >= min_length:
            found.setdefault(text, set()).update(path)
        for r, c in steps:
            cell = (path[-1][0] + r, path[-1][1] + c)
            if cell in tiles and (rules.reuse or cell not in path):
                extend(text + tiles[cell], (*path, cell))

    for cell, tile in tiles.items():
        extend(tile, (cell,))
    return found


def points(words):
    return sum(POINTS.get(len(word), 11) for word in words)
