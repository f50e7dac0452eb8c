"""A word list, held compactly: one string and a few arrays, not an object for each word."""

import bisect
from collections.abc import Iterable, Iterator
from enum import IntEnum
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class Tier(IntEnum):
    """How well known a word is. Every tier scores."""

    EVERYDAY = 0
    COMMON = 1
    RARE = 2


class Lexicon:
    """Folded words in code point order. A word's id is its place in that order."""

    def __init__(
        self,
        text: str,
        tiers: NDArray[np.uint8] | None = None,
        quiet: NDArray[np.bool_] | None = None,
    ) -> None:
        """`text` holds sorted, distinct words, each followed by a line feed."""
        self.text = text
        ends = np.flatnonzero(np.frombuffer(text.encode("utf-32-le"), np.uint32) == ord("\n"))
        self.starts = np.concatenate(([0], ends + 1)).astype(np.int32)
        self.tiers = np.zeros(len(self), np.uint8) if tiers is None else tiers
        self.quiet = np.zeros(len(self), np.bool_) if quiet is None else quiet

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Lexicon":
        return cls("".join(word + "\n" for word in sorted({word.upper() for word in words})))

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> "Lexicon":
        return cls.from_words(Path(path).read_text().split())

    def id_of(self, word: str) -> int | None:
        place = bisect.bisect_left(range(len(self)), word, key=self.__getitem__)
        return place if place < len(self) and self[place] == word else None

    def __getitem__(self, word_id: int) -> str:
        return self.text[self.starts[word_id] : self.starts[word_id + 1] - 1]

    def __contains__(self, word: str) -> bool:
        return self.id_of(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.splitlines())

    def __len__(self) -> int:
        return len(self.starts) - 1
