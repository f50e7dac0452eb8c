"""The puzzle and the game as plain values: no Discord, no database, no clock."""
