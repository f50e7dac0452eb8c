"""The game in a terminal: the same service and presenters as on Discord, for one player."""
