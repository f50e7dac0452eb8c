"""Text and pictures made from values."""
