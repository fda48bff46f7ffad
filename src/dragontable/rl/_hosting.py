"""What every environment of a single game has."""

from gymnasium.error import ResetNeeded

from dragontable._game import Game
from dragontable.rl._course import Course
from dragontable.rl._episode import Episode


class Host:
    def __init__(self, course: Course) -> None:
        self.encoding = course.encoding
        self.render_mode: str | None = course.render_mode
        self._course = course
        self._current: Episode | None = None

    @property
    def game(self) -> Game:
        """A copy of the game in hand, secrets and all."""
        return self._episode.in_full()

    def render(self) -> str | None:
        """The public board."""
        return self._course.render(self._episode)

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise ResetNeeded("There is no game yet; call reset().")
        return self._current

    def _unfinished(self) -> Episode:
        if self._episode.is_over():
            raise ResetNeeded("The game is over; call reset().")
        return self._episode

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
