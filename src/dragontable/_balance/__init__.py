"""Judging a deck from many games. `_lab` plays them in the arena, and `_table` with its Thinker."""
