"""A steward for each game: all that the server needs to know of it beyond its rules."""

from typing import Final

from dragontable._server.stewards.base import Steward
from dragontable._server.stewards.parks import ParksSteward
from dragontable._server.stewards.sheep import SheepSteward

STEWARDS: Final[dict[str, Steward]] = {"parks": ParksSteward(), "sheep": SheepSteward()}
