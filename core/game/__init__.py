"""The rules of the game: boards, rounds, hints and recaps."""
