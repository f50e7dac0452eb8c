"""What can be wrong with a word list or a language pack."""


class LexiconError(ValueError):
    """A word list, a pack or a language code that cannot be used. The message says why."""
