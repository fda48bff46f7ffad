"""Following a tutorial. How far it has come is read from the game's log, and nowhere stored."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from dragontable._engine.messages import Phrase
from dragontable._game import Game, new_game

LEARNER: Final = 0
TUTOR: Final = 1


class Step(NamedTuple):
    says: Sequence[Phrase]  # One at a time. The last asks for the moves.
    moves: Sequence[str]


class Place(NamedTuple):
    number: int
    moves_left: Sequence[str]
    reply: str | None  # The tutor's next move, while it has any.

    def accepts(self, moves: Sequence[str]) -> bool:
        """The last step has no moves, and leaves the learner free."""
        return not self.moves_left or _begins_with(self.moves_left, moves)


class Lesson(NamedTuple):
    game: str
    deal: Sequence[str]  # How each opening line of chance begins. The rest is left to chance.
    steps: Sequence[Step]
    replies: Sequence[str]

    def record(self, names: list[str], seed: int | None) -> dict[str, Any]:
        record = new_game(self.game, names, seed=seed).record()
        return record | {"log": list(map(_stacked, record["log"], self.deal))}

    def place_in(self, game: Game) -> Place | None:
        """None once the game has left the script behind."""
        write, log = game._rules.notation.write, game._journal.log
        made, replied = ([write(e.move) for e in log if e.seat == s] for s in (LEARNER, TUTOR))
        if list(self.replies[: len(replied)]) != replied[: len(self.replies)]:
            return None
        reply = next(iter(self.replies[len(replied) :]), None)
        for number, step in enumerate(self.steps):
            done, made = made[: len(step.moves)], made[len(step.moves) :]
            if not _begins_with(step.moves, done):
                return None
            if len(done) < len(step.moves) or not (step.moves or made):
                return Place(number, step.moves[len(done) :], reply)
        return None


def _begins_with(script: Sequence[str], moves: Sequence[str]) -> bool:
    """A payment may come in any order."""
    wanted = script[: len(moves)]
    is_in_order = all(
        one == other or one.startswith("pay ") for one, other in zip(wanted, moves, strict=False)
    )
    return is_in_order and sorted(wanted) == sorted(moves)


def _stacked(line: str, beginning: str) -> str:
    words, first = line.split(), ["*:", *beginning.split()]
    rest = words.copy()
    for word in first:
        if word in rest:
            rest.remove(word)
    return " ".join([*first, *rest][: len(words)])
