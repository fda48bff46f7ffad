"""The exceptions that bad input raises."""


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is unchanged."""


class BadRecord(ValueError):
    """A record that is malformed, or that tells of an impossible game."""


class BadDeck(ValueError):
    """A deck that is malformed, or too small for the number of players."""
