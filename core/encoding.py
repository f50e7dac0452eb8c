"""From the bytes of a file to its text, whichever program saved it."""

import codecs
import re

from core.errors import Cause, FileError
from core.limits import MAX_FILE_BYTES

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# Other binary files give themselves away by their control characters. These need not.
_DOCUMENTS = (b"%PDF-", b"%!PS", b"{\\rtf", b"<?xml", b"<svg", b"\x89PNG", b"\xff\xd8\xff")

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_FAMILIAR = re.compile(r"[\t-\u052f\u2000-\u206f\u2500-\u257f가-힣！-～🇦-🇿]")
_HANGUL = re.compile("[가-힣ㄱ-ㅣ]")
_HANGUL_BY_LATIN = re.compile("[A-Za-z][가-힣]|[가-힣][A-Za-z]")
_NOT_WESTERN = re.compile(r"[^\x00-\x7f\xa0À-ÿŒœŠšŽžŸ‘’‚“”„«»–—…•·¡¿°©€]")


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32, CP949 or Windows-1252. `FileError` says why not."""
    if len(data) > MAX_FILE_BYTES:
        raise FileError(Cause.FILE_TOO_LARGE)
    if data.startswith(_DOCUMENTS):
        raise FileError(Cause.NOT_TEXT)
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    text = _read(data, marked or "utf-8")
    if text is None and not marked:
        text = _read_legacy(data) or _read_wide(data)
    if text is None:
        binary = not marked and _CONTROL.search(data.decode("latin-1"))
        raise FileError(Cause.NOT_TEXT if binary else Cause.UNKNOWN_ENCODING)
    return text


def _read(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding).removesuffix("\x1a")  # the end-of-file mark of DOS
    except UnicodeDecodeError:
        return None
    return None if _CONTROL.search(text) else text


def _read_wide(data: bytes) -> str | None:
    """In the wrong width or byte order, text comes out as a jumble of rare characters."""
    readings = [text for name in _WIDE_ENCODINGS if (text := _read(data, name))]
    best = max(readings, key=_familiarity, default=None)
    return best if best and _familiarity(best) > 0.9 else None


def _familiarity(text: str) -> float:
    return 1 - len(_FAMILIAR.sub("", text)) / len(text)


def _read_legacy(data: bytes) -> str | None:
    korean, western = _read_korean(data), _read_western(data)
    if korean and western:
        # An accented letter and its neighbour can pass for a syllable: a rare one (EUC-KR spells
        # those in more than two bytes), or one in the middle of a Latin word.
        rare = len(korean.encode("euc-kr", "replace")) > len(data)
        return western if rare or _HANGUL_BY_LATIN.search(korean) else korean
    return korean or western


def _read_korean(data: bytes) -> str | None:
    text = _read(data, "cp949") or ""
    letters = sum(map(str.isalpha, re.sub(r"[\x00-\x7fＡ-ｚ]+", "", text)))
    return text if text and len(_HANGUL.findall(text)) >= 0.9 * letters else None


def _read_western(data: bytes) -> str | None:
    """Nearly any bytes decode as Windows-1252, so it must also look like a Western language."""
    text = _read(data, "cp1252")
    if text is None or _NOT_WESTERN.search(text):
        return None
    accented, bare = (len(re.findall(letters, text)) for letters in ("[À-ÿ]", "[A-Za-z]"))
    return text if bare and accented <= 2 * bare else None
