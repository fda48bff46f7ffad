"""A record's log, read line by line as the game asks for moves and for chance."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dragontable._engine.arrays import swap
from dragontable._engine.chance import Chance
from dragontable._engine.errors import BadRecord
from dragontable._engine.notation import Notation, Vocabulary
from dragontable._engine.quoting import quote

_CHANCE: Final = "*"
_SEATS: Final = frozenset("0123456789")
_LONGEST_QUOTE: Final = 12_000  # Room for a shuffle of the largest deck.


@final
@mypyc_attr(acyclic=True)
class Script(Chance):
    def __init__(self, lines: list[object], notation: Notation) -> None:
        self._lines: Final = lines
        self._notation: Final = notation
        self._read = 0

    def has_more(self) -> bool:
        return self._read < len(self._lines)

    def wrong(self, cause: str) -> BadRecord:
        """The error for the line that was read last."""
        line = quote(self._lines[self._read - 1], _LONGEST_QUOTE)
        return BadRecord(f"Log line {self._read}, {line}, is wrong. {cause}")

    def next_move(self) -> tuple[int, str]:
        author, text = self._next_line()
        if author == _CHANCE:
            raise self.wrong("No chance outcome is due here.")
        return int(author), text

    def draw(self, number: i64, verb: i64, items: vec[i64], count: i64) -> None:
        word, vocabulary = self._notation.outcomes[verb]
        if not self.has_more():
            if self._read == 0:
                raise BadRecord(f"The log is empty; it should open with a '*: {word}' line.")
            raise self.wrong(f"The log stops here, but a '*: {word}' line has to follow.")
        author, text = self._next_line()
        words = text.split(" ")
        if author != _CHANCE or words[0] != word:
            raise self.wrong(f"A '*: {word}' line is due here.")
        if len(words) - 1 != count:
            raise self.wrong(f"It should list {count}, and lists {len(words) - 1}.")
        for index in range(count):
            swap(items, index, self._find(words[index + 1], vocabulary, items, index))

    def _find(self, name: str, vocabulary: Vocabulary, items: vec[i64], start: i64) -> i64:
        if name not in vocabulary.values:
            raise self.wrong(f"The deck has no {quote(name)}.")
        item: i64 = vocabulary.values[name]
        for index in range(start, len(items)):
            if items[index] == item:
                return index
        cause = "is listed too often" if item in items else "is not among those that could be drawn"
        raise self.wrong(f"{quote(name)} {cause}.")

    def _next_line(self) -> tuple[str, str]:
        line = self._lines[self._read]
        self._read += 1
        if isinstance(line, str):
            author, separator, text = line.partition(": ")
            if separator and (author == _CHANCE or author in _SEATS):
                return author, text
        raise self.wrong("A line is 'SEAT: MOVE' or '*: OUTCOME'.")
