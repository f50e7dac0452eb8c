"""A lexicon as a trie in a few flat arrays, its nodes in breadth-first order.

A node is one 64-bit word. From the top: the index of its first child (32 bits), the length of the
word that ends there (4 bits: 0 for none, 15 for 15 or more), and a mask of its children (28 bits).
The first 27 letters of the alphabet have a mask bit each, so such a child is found by counting
bits. All later letters share the last bit, and are found by bisecting the children's labels.
"""

import sys
import threading
import weakref
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.grid import BLOCKED
from core.lexicon.lexicon import Lexicon
from core.limits import MAX_WORD_LETTERS
from core.solver.bits import popcount
from core.solver.jit import inlined, kernel

Nodes = NDArray[np.int64]
Labels = NDArray[np.uint16]
Ints = NDArray[np.int64]

ROOT = 0  # Never anyone's child, so a look-up that fails gives it.
LATER_LETTERS = 27
LENGTH_SHIFT, LENGTH_CAP = 28, 15
CHILD_SHIFT = 32
MAX_ALPHABET = 2**16
WORDS_A_CHUNK = 8192  # Keeps the build's copies of the text small, and the GIL free.


@dataclass(frozen=True)
class Trie:
    nodes: Nodes
    labels: Labels  # The code of the letter that leads to each node.
    word_ids: NDArray[np.int32]  # -1 where no word ends.
    levels: Ints  # The first node at each depth.
    codes: dict[str, int]

    def first_node(self, length: int) -> int:
        """Nodes from this one on are at least `length` letters deep."""
        return int(self.levels[min(max(length, 1), len(self.levels) - 1)])

    def spell(self, tile: str) -> list[int]:
        """The codes of a tile's letters; none if no word can use the tile."""
        usable = tile != BLOCKED and all(letter in self.codes for letter in tile)
        return [self.codes[letter] for letter in tile] if usable else []


_tries: weakref.WeakKeyDictionary[Lexicon, Trie] = weakref.WeakKeyDictionary()
_building = threading.Lock()


def trie_of(lexicon: Lexicon) -> Trie:
    """The lexicon's trie, built on first use and dropped with the lexicon."""
    if lexicon not in _tries:
        with _building:
            if lexicon not in _tries:
                _tries[lexicon] = _build(lexicon)
    return _tries[lexicon]


@inlined
def first_child(nodes: Nodes, node: int) -> int:
    return nodes[node] >> CHILD_SHIFT  # type: ignore[no-any-return]


@kernel
def descend(nodes: Nodes, labels: Labels, node: int, letters: Ints, start: int, stop: int) -> int:
    """The node that `letters[start:stop]` lead to from `node`, or ROOT if they leave the trie."""
    for place in range(start, stop):
        letter = letters[place]
        bit = 1 << min(letter, LATER_LETTERS)
        if not nodes[node] & bit:
            return ROOT
        low = first_child(nodes, node) + popcount(nodes[node] & (bit - 1))
        if letter >= LATER_LETTERS:
            high = first_child(nodes, node + 1) - 1
            while low < high:
                middle = (low + high) >> 1
                if labels[middle] < letter:
                    low = middle + 1
                else:
                    high = middle
            if labels[low] != letter:
                return ROOT
        node = low
    return node


def _build(lexicon: Lexicon) -> Trie:
    """Two passes over the sorted words: one sizes each level, and one fills them side by side."""
    sizes = np.zeros(MAX_WORD_LETTERS + 2, np.int64)
    sizes[0] = 1
    code_of = np.zeros(sys.maxunicode + 1, np.uint16)
    for _, text, starts, shared in _chunks(lexicon):
        _count_nodes(text, starts, shared, sizes, code_of)
    alphabet = np.flatnonzero(code_of)
    if len(alphabet) > MAX_ALPHABET:
        raise ValueError(f"A word list may use at most {MAX_ALPHABET:,} different letters.")
    code_of[alphabet] = np.arange(len(alphabet))

    levels = np.cumsum(sizes) - sizes
    total = int(levels[-1])
    nodes = np.zeros(total + 1, np.int64)  # One more, to mark where the last node's children end.
    nodes[ROOT], nodes[total] = 1 << CHILD_SHIFT, total << CHILD_SHIFT
    labels, word_ids = np.zeros(total, np.uint16), np.full(total, -1, np.int32)
    free = levels.copy()
    free[0] = 1
    for first_id, text, starts, shared in _chunks(lexicon):
        _add_words(text, starts, shared, first_id, code_of, free, nodes, labels, word_ids)
    codes = {chr(letter): code for code, letter in enumerate(alphabet.tolist())}
    return Trie(nodes, labels, word_ids, levels, codes)


def _chunks(lexicon: Lexicon) -> Iterator[tuple[int, NDArray[np.uint32], Ints, Ints]]:
    """Runs of words: the first one's id, code points, word starts, and shared prefix lengths."""
    previous = np.zeros(MAX_WORD_LETTERS, np.uint32)
    for first_id in range(0, len(lexicon), WORDS_A_CHUNK):
        starts = lexicon.starts[first_id : first_id + WORDS_A_CHUNK + 1].astype(np.int64)
        text = np.frombuffer(lexicon.text[starts[0] : starts[-1]].encode("utf-32-le"), np.uint32)
        starts -= starts[0]
        shared = np.empty(len(starts) - 1, np.int64)
        _share_prefixes(text, starts, previous, shared)
        yield first_id, text, starts, shared


@kernel
def _share_prefixes(
    text: NDArray[np.uint32], starts: Ints, previous: NDArray[np.uint32], shared: Ints
) -> None:
    """How many letters each word shares with the one before; -1 for a word past the limit.

    `previous` holds that word's code points plus one, so that a zero can end it.
    """
    for word in range(len(shared)):
        start, length = starts[word], starts[word + 1] - starts[word] - 1
        if length > MAX_WORD_LETTERS:
            shared[word] = -1
            continue
        same = 0
        while same < length and previous[same] == text[start + same] + 1:
            same += 1
        shared[word] = same
        for depth in range(same, length):
            previous[depth] = text[start + depth] + 1
        if length < MAX_WORD_LETTERS:
            previous[length] = 0


@kernel
def _count_nodes(
    text: NDArray[np.uint32], starts: Ints, shared: Ints, sizes: Ints, seen: Labels
) -> None:
    for word in range(len(shared)):
        if shared[word] >= 0:
            for depth in range(shared[word], starts[word + 1] - starts[word] - 1):
                sizes[depth + 1] += 1
                seen[text[starts[word] + depth]] = 1


@kernel
def _add_words(
    text: NDArray[np.uint32],
    starts: Ints,
    shared: Ints,
    first_id: int,
    code_of: Labels,
    free: Ints,
    nodes: Nodes,
    labels: Labels,
    word_ids: NDArray[np.int32],
) -> None:
    """Sorted words meet each level's nodes in order, so a parent is the newest node above."""
    for word in range(len(shared)):
        length = starts[word + 1] - starts[word] - 1
        if shared[word] < 0 or length == 0:
            continue
        for depth in range(shared[word], length):
            letter = code_of[text[starts[word] + depth]]
            nodes[free[depth] - 1] |= 1 << min(letter, LATER_LETTERS)
            node = free[depth + 1]
            free[depth + 1] += 1
            nodes[node] = free[depth + 2] << CHILD_SHIFT
            labels[node] = letter
        node = free[length] - 1
        nodes[node] |= min(length, LENGTH_CAP) << LENGTH_SHIFT
        word_ids[node] = first_id + word
