"""Importing this registers `dragontable_parks` and `dragontable_sheep` with OpenSpiel."""

from dragontable._extras import needs_extra

with needs_extra("openspiel"):
    from dragontable.rl._spiel import register_games

__all__: list[str] = []

register_games()
del needs_extra, register_games
