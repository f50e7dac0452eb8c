"""Word lists and language packs."""
