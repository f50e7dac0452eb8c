"""The use cases: load, solve, decide, commit. Discord and the terminal both come through here."""
