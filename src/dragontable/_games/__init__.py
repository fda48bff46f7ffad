"""The games, one folder each with the same file names, and their registry in `titles`."""
