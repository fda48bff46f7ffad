"""Dragon Parks and Dragons and Sheep: an exact engine that keeps its secrets, with bots.

The names in `__all__` are the public interface. Whatever begins with an underscore is private.
"""

from dragontable._bots import Bot, new_bot
from dragontable._engine.build import COMPILED
from dragontable._engine.errors import BadDeck, BadRecord, IllegalMove
from dragontable._game import Game, Seen, new_game, replay
from dragontable._record.files import read_record

__all__ = [
    "COMPILED",
    "BadDeck",
    "BadRecord",
    "Bot",
    "Game",
    "IllegalMove",
    "Seen",
    "new_bot",
    "new_game",
    "read_record",
    "replay",
]
