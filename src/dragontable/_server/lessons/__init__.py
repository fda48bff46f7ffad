"""A tutorial for each game: a prepared deal, the moves of both seats, and what to say of them."""

from typing import Final

from dragontable._server.lessons import parks, sheep
from dragontable._server.lessons.base import Lesson

LESSONS: Final[dict[str, Lesson]] = {"parks": parks.LESSON, "sheep": sheep.LESSON}
