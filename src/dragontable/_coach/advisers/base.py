"""What every adviser does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Final, Generic, NamedTuple, TypeVar

from librt.vecs import vec
from mypy_extensions import i64

from dragontable._bots.guides import Experience
from dragontable._engine.messages import Message, Phrase
from dragontable._engine.state import State
from dragontable._text.interpreter import Interpreter

S = TypeVar("S", bound=State)

# Moves of one seat that a player thinks of as one, such as a treasure and its payment.
Option = tuple[int, ...]

BUT: Final = Phrase("coach.but", "{gains}, but {costs}")
_MOST_GAINS: Final = 3
_MOST_COSTS: Final = 2


def about(phrase: Phrase, items: list[int], card: int = 0) -> Message:
    return Message(phrase, card=card, count=len(items)).about(vec[i64](items))


class Account(NamedTuple):
    """What an option is, and what it does. The weightiest effects come first."""

    title: Message
    gains: Sequence[Message]
    costs: Sequence[Message] = ()

    def reason(self, interpreter: Interpreter) -> str:
        language = interpreter.language
        gains, costs = (
            str(language.listing([interpreter.say(effect) for effect in effects]))
            for effects in (self.gains[:_MOST_GAINS], self.costs[:_MOST_COSTS])
        )
        both = language.template(BUT).format(gains=gains, costs=costs)
        words = both if gains and costs else gains or costs
        return f"{words[:1].upper()}{words[1:]}."


class Adviser(ABC, Generic[S]):
    def is_unfinished(self, after: S, seat: int, move: int) -> bool:
        """Whether the seat's next move is part of the same decision. It must show nothing new."""
        return False

    def branches(self, move: int) -> bool:
        """Whether each way to go on is an option of its own, rather than a detail."""
        return False

    def headline(self, option: Option) -> Option:
        """The same for options that differ only in their details."""
        return option

    def sequel(self, guide: Experience, known: S, seat: int, option: Option) -> Option:
        """What the seat will probably add later, when it knows a little more."""
        return ()

    @abstractmethod
    def account(self, known: S, seat: int, moves: Option, instead_of: Option) -> Account:
        """Of an option with its sequel. `instead_of` is another, or empty."""
