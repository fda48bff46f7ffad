"""An adviser for each game: which moves make one decision, and what to say of them."""

from typing import Any, Final

from dragontable._coach.advisers.base import Adviser
from dragontable._coach.advisers.parks import ParksAdviser
from dragontable._coach.advisers.sheep import SheepAdviser

ADVISERS: Final[dict[str, Adviser[Any]]] = {"parks": ParksAdviser(), "sheep": SheepAdviser()}
