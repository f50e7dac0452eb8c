"""Words and files as people type and save them."""

import unicodedata
from collections.abc import Callable

Fold = Callable[[str], str]


def upper(text: str) -> str:
    """The fold that knows no language: one form for each letter, in capitals."""
    return unicodedata.normalize("NFKC", text).upper()


def read_word(text: str, fold: Fold = upper) -> str:
    return fold(text.strip())


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig")
