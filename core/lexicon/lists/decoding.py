"""From the bytes of a word list to its text.

A list is far larger than a grid, and its language is often known, which settles the code page.
"""

import codecs
import re
from collections import Counter
from typing import NamedTuple

from core.lexicon.errors import LexiconError

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (codecs.BOM_UTF8,),
}
WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
TYPOGRAPHY = "\xa0‘’‚“”„«»–—…•·¡¿©®°€"
SAMPLE = 2**16
NOT_TEXT = "It is not plain text. Save the words as .txt or .csv."
WAY_OUT = "Save it as UTF-8, or import it with --encoding."


class CodePages(NamedTuple):
    """The code pages that a language's older files use, and its usual letters outside ASCII."""

    names: tuple[str, ...] = ("cp1252", "cp949")
    usual_letters: str = ""


def decode_list(data: bytes, code_pages: CodePages, encoding: str | None = None) -> str:
    if data.startswith(DOCUMENTS):
        raise LexiconError(NOT_TEXT)
    encoding = encoding or _encoding_of(data, code_pages)
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise LexiconError(f"There is no encoding {encoding!r}. Try one like cp1252.") from error
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise LexiconError(f"Line {line:,} is not valid {encoding}. {WAY_OUT}") from error
    if len(CONTROL.findall(text[:SAMPLE])) > 1 + len(text[:SAMPLE]) // 50:
        raise LexiconError(NOT_TEXT)
    # Files that were joined have a mark at each seam; DOS ends a file with ^Z.
    return text.replace("\ufeff", "").removesuffix("\x1a")


def _encoding_of(data: bytes, code_pages: CodePages) -> str:
    marked = next((name for name, marks in MARKS.items() if data.startswith(marks)), None)
    if unicode := marked or _wide_encoding(data[:SAMPLE]):
        return unicode
    # A mostly sound UTF-8 file has a damaged line, which is better named than misread whole.
    text = data.decode("utf-8", "replace")
    if 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
        return "utf-8"
    if len(CONTROL.findall(text[:SAMPLE])) > len(text[:SAMPLE]) // 50:
        raise LexiconError(NOT_TEXT)
    fits = {name: _fit(data, name, code_pages.usual_letters) for name in code_pages.names}
    best = max(fits, key=fits.__getitem__)
    if fits[best] <= 0:
        raise LexiconError(f"Its text encoding cannot be told. {WAY_OUT}")
    return best


def _wide_encoding(sample: bytes) -> str | None:
    """Without a mark, only the right width and byte order turn every line end into one."""
    if b"\0" not in sample:
        return None
    ends = {
        name: len(re.findall("[\r\n ,]", text))
        for name in WIDE
        if not CONTROL.search(text := sample.decode(name, "replace")) and "\ufffd" not in text[:-1]
    }
    best = max(ends, key=ends.__getitem__, default=None)
    # One stray NUL beside a line end does not make a file wide.
    return best if best and 2 * ends[best] >= sample.count(b"\n") + sample.count(b"\r") else None


def _fit(data: bytes, code_page: str, usual_letters: str) -> int:
    """Nearly any bytes decode in any code page, so count the letters that come out as expected."""
    try:
        text = data.decode(code_page)
    except UnicodeDecodeError:
        return 0
    beyond = Counter("".join(re.findall(r"[^\x00-\x7f]+", text)))
    bare = sum(map(len, re.findall("[A-Za-z]+", text)))
    if re.search("[À-ɏ]", text) and beyond.total() > 2 * bare:
        return 0  # no Latin language is mostly accents: this is another script
    expected = usual_letters + usual_letters.upper()
    # From 1, since curly quotes in a comment may be all that is outside ASCII.
    return 1 + sum(count * _worth(character, expected) for character, count in beyond.items())


def _worth(character: str, expected: str) -> int:
    if not character.isalpha():
        return 0 if character in TYPOGRAPHY else -2
    if expected and character not in expected:
        return 0
    # Small letters count double, since some code pages are near mirror images in case.
    return 2 if character.islower() else 1
