"""Reading word lists as people have them: any encoding, plain or as a table."""

from core.lexicon.lists.decoding import CodePages, decode_list
from core.lexicon.lists.reader import WordList, read_list, read_loose_words

__all__ = ["CodePages", "WordList", "decode_list", "read_list", "read_loose_words"]
