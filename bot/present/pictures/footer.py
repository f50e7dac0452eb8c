"""What goes under a path: where on the grid it lies, and the steps that its tiles cannot hold."""

from collections.abc import Iterator, Sequence

from PIL import Image

from bot.present.pictures import sprites
from bot.present.pictures.layout import Window, visits
from bot.present.pictures.lettering import label, lettering
from bot.present.pictures.paint import FADED, GOLD, LABEL, MINT, WHITE, Paint, blank
from core.grid import Cell, Grid, Path

_NARROW, _WIDE = 420, 900
_MANY_STEPS = 80
_SHORTEST_RUN = 5


def notes(
    grid: Grid, path: Path, crowded: set[Cell], windows: Sequence[Window], width: int
) -> Image.Image:
    """A strip for under the board. It has no size when there is nothing to say."""
    if not crowded and not windows:
        return blank((0, 0))
    steps = visits(path)
    listed = sum(len(list(_shortened(steps[cell]))) for cell in crowded)
    width = max(width, _WIDE if listed > _MANY_STEPS else _NARROW)
    size = min(max(24, width // 30), 48)
    lines = []
    if windows:
        lines.append(_locator(grid, windows, size))
    entries = [_entry(grid, cell, steps[cell], size) for cell in steps if cell in crowded]
    lines += _flow(entries, width, size)
    strip = blank((width, size + sum(line.height for line in lines)))
    top = size
    for line in lines:
        strip.paste(line, ((width - line.width) // 2, top))
        top += line.height
    return strip


def _locator(grid: Grid, windows: Sequence[Window], size: int) -> Image.Image:
    """A small map of the whole grid with the windows marked, and the grid's size beside it."""
    scale = 4 * size / max(grid.height, grid.width)
    least = size // 3
    width, height = (max(least, round(n * scale)) for n in (grid.width, grid.height))
    caption = lettering(f"{grid.height} × {grid.width}", size)
    line = blank((width + size + caption.width, max(height, caption.height) + least))
    top = (line.height - least - height) // 2
    line.paste(FADED.face.solid, (0, top, width, top + height))
    for window in windows:
        wide, tall = (max(least, round(len(s) * scale)) for s in (window.columns, window.rows))
        x = min(round(window.columns.start * scale), width - wide)
        y = min(round(window.rows.start * scale), height - tall) + top
        line.paste(GOLD.face.solid, (x, y, x + wide, y + tall))
    LABEL.centre(line, caption, width + size + caption.width / 2, top + height / 2)
    return line


def _entry(grid: Grid, cell: Cell, steps: list[int], size: int) -> list[Image.Image]:
    """The tile, its row and column, and then its steps."""
    row, column = cell
    tile = sprites.tile(grid.rows[row][column], round(size * 1.3), MINT if steps[0] == 1 else GOLD)
    place = _word(f"({row + 1}, {column + 1})", size, LABEL)
    return [tile, place, *(_word(text, size, WHITE) for text in _shortened(steps))]


def _shortened(steps: list[int]) -> Iterator[str]:
    """The steps, with each long, evenly spaced run written like 1 3 5 … 255."""
    start = 0
    while start < len(steps):
        end = start + 2
        while end < len(steps) and steps[end] - steps[end - 1] == steps[start + 1] - steps[start]:
            end += 1
        if end - start > _SHORTEST_RUN:
            yield from (*map(str, steps[start : start + 3]), "…", str(steps[end - 1]))
            start = end
        else:
            yield str(steps[start])
            start += 1


def _word(text: str, size: int, paint: Paint) -> Image.Image:
    mask = label(text, size)
    word = blank(mask.size)
    paint.stamp(word, mask, (0, 0))
    return word


def _flow(entries: list[list[Image.Image]], width: int, size: int) -> list[Image.Image]:
    """Sets the entries in lines. One shares a line with the last only if it fits there whole."""
    space, height, indent = round(size * 0.6), round(size * 1.6), round(size * 1.3) + size // 2
    lines: list[Image.Image] = []
    x = width
    for entry in entries:
        if x + sum(word.width + space for word in entry) > width:
            lines.append(blank((width, height)))
            x = 0
        for word in entry:
            if x + word.width > width:
                lines.append(blank((width, height)))
                x = indent
            lines[-1].paste(word, (x, (height - word.height) // 2))
            x += word.width + space
        x = max(x + space, width // 2) if x < width // 2 else width
    return lines
