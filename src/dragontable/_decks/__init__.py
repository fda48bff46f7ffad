"""All reading and writing of decks: the built-in ones, deck files, and the rows in a record."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Final, final

from dragontable._decks import problems
from dragontable._decks.files import DeckFile, deck_among, deck_file_in, of_other_game
from dragontable._decks.problems import Problem, Unreadable
from dragontable._decks.rows import DeckFormat, DeckWarning, Row
from dragontable._decks.sheets import MOST_BYTES, MOST_ROWS, readings_of_text, tidied
from dragontable._decks.writing import as_csv, as_workbook
from dragontable._engine.deck import GameDeck
from dragontable._engine.errors import BadDeck
from dragontable._engine.options import CountBySeat
from dragontable._engine.quoting import harmless, quote
from dragontable._files import read_bytes
from dragontable._games.registry import GAMES, file_of, has_part, required_part

_DECK_FILES: Final = "deck files"
_MOST_PROBLEMS_IN_ROWS: Final = 10


@final
class Deck:
    """The cards of a deck file, from `load_deck`. Equal cards give equal decks."""

    def __init__(self, _cards: GameDeck, _notes: Sequence[str] = ()) -> None:
        self._notes: Final = tuple(_notes)
        self._cards: Final = _cards
        self._key: Final = tuple(tuple(map(str.casefold, row)) for row in _cards.rows)

    @property
    def game(self) -> str:
        """The name of the game that it is for, such as "parks"."""
        return self._cards.game

    @property
    def players(self) -> list[int]:
        """The numbers of players that it is large enough for."""
        return player_counts(self._cards)

    @property
    def rows(self) -> list[dict[str, str]]:
        """As in a record."""
        return rows_of(self._cards)

    @property
    def warnings(self) -> list[str]:
        """Sentences on what was left out of its file, and on cards that look mistaken."""
        return [*self._notes, *(str(one.words) for one in warnings_about(self._cards))]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return f"<Deck {self.game}: {format_of(self.game).contents(self._cards)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _deck_of, (self.game, self.rows, self._notes)


def _deck_of(game: str, rows: list[object], notes: Sequence[str] = ()) -> Deck:
    return Deck(deck_from_rows(game, rows), notes)


def load_deck(path: str | os.PathLike[str]) -> Deck:
    """Read a deck of any game from a CSV file or a workbook, or the built-in one named "gentle".

    A file of that name comes first. Raises BadDeck, naming every problem by its row and column.
    """
    return deck_for(None, path)


def deck_for(game: str | None, path: str | os.PathLike[str]) -> Deck:
    cards, notes = _read(path, game)
    return Deck(cards, [str(note.as_sentence()) for note in notes])


def notes_of(deck: Deck) -> tuple[str, ...]:
    """Those of its warnings that are about its file."""
    return deck._notes  # noqa: SLF001


def cards_for(game: str, deck: object) -> GameDeck:
    """From what a user gives as a deck."""
    if deck is None:
        return standard_deck(game)
    required_part(game, "deck", _DECK_FILES)
    if not isinstance(deck, Deck):
        return _read(deck, game).cards
    if deck.game != game:
        raise of_other_game(deck.game).as_error("The deck")
    return cards_of(deck)


def cards_of(deck: Deck) -> GameDeck:
    return deck._cards  # noqa: SLF001


def format_of(game: str) -> DeckFormat:
    """Raises ValueError if the game has no deck files."""
    deck_format: DeckFormat = required_part(game, "deck", _DECK_FILES).FORMAT
    return deck_format


def standard_file(game: str) -> str:
    """Raises ValueError if the game has no deck files."""
    required_part(game, "deck", _DECK_FILES)
    return file_of(game, "standard.csv")


@cache
def standard_deck(game: str) -> GameDeck:
    return GAMES[game].fixed_deck or _built_in_deck(game, standard_file(game))


def built_in_files(game: str) -> dict[str, str]:
    """By name, those of the decks that come with the game, apart from the standard one."""
    names = format_of(game).built_in if has_part(game, "deck") else ()
    return {name: file_of(game, f"{name}.csv") for name in names}


def built_in_decks(game: str) -> dict[str, GameDeck]:
    """The same decks, read."""
    return {name: _built_in_deck(game, file) for name, file in built_in_files(game).items()}


@cache
def _built_in_deck(game: str, file: str) -> GameDeck:
    with open(file, encoding="utf-8") as text:
        return deck_among([readings_of_text(text.read())[:1]], {game: format_of(game)}, game).cards


def _file_meant_by(path: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """A user's own file comes before a built-in deck of its name."""
    if os.path.exists(path) and not os.path.isdir(path):
        return path
    files = {name: file for game in GAMES for name, file in built_in_files(game).items()}
    return files.get(os.fsdecode(path), path)


def _read(path: object, game: str | None) -> DeckFile:
    if not isinstance(path, str | os.PathLike):
        raise BadDeck(f"A deck is given as the path of its file, not {quote(path)}.")
    try:
        return file_in(read_bytes(_file_meant_by(path), MOST_BYTES + 1, BadDeck), game)
    except Unreadable as cause:
        raise cause.as_error(harmless(os.fsdecode(path))) from None


def file_in(file: bytes, game: str | None = None) -> DeckFile:
    """Raises Unreadable. The columns tell which game it is for."""
    formats = {name: format_of(name) for name in GAMES if has_part(name, "deck")}
    return deck_file_in(file, formats, game)


def as_file(deck: GameDeck, kind: str) -> bytes:
    """ "xlsx" or "csv". Without the byte-order mark, Excel garbles the accents in a CSV file."""
    if kind != "xlsx":
        return as_csv(table_of(deck)).encode("utf-8-sig")
    deck_format = format_of(deck.game)
    table = table_of(deck, has_every_column=True)
    return as_workbook(table, deck_format.choices, deck_format.name_column)


def warnings_about(
    deck: GameDeck, players: int | None = None, options: Mapping[str, Any] | None = None
) -> list[DeckWarning]:
    """What looks mistaken in a deck that can be played. The options are checked ones."""
    counts = player_counts(deck) if players is None else [players]
    with_defaults = GAMES[deck.game].with_defaults(dict(options or {}))
    return list(format_of(deck.game).warnings(deck, counts, with_defaults))


class _FirstProblems(list[Problem]):
    """It ends the reading early: a server waits for it, and advice on a wrong word is slow."""

    def append(self, problem: Problem) -> None:
        super().append(problem)
        if len(self) == _MOST_PROBLEMS_IN_ROWS:
            raise Unreadable(self)


def deck_from_rows(game: str, rows: Sequence[object], *, as_typed: bool = False) -> GameDeck:
    """Raises Unreadable. Unless they are `as_typed` by a person, no name is translated."""
    if len(rows) > MOST_ROWS:
        raise Unreadable([Problem(problems.TOO_MANY_ROWS, count=MOST_ROWS)])
    deck_format, found = format_of(game), _FirstProblems()
    cells = [_cells_of(number, row, deck_format, found) for number, row in enumerate(rows, 1)]
    headings: dict[str, str] | None = {} if as_typed else None
    return deck_format.build(
        [Row(n, one, found, headings) for n, one in enumerate(cells, 1)], found
    )


def _cells_of(
    number: int, row: object, deck_format: DeckFormat, found: list[Problem]
) -> dict[str, str]:
    if not isinstance(row, Mapping):
        found.append(Problem(problems.NOT_A_ROW, text=quote(row)).at(number))
        return {}
    cells = {}
    for column in deck_format.columns + deck_format.optional:
        cell = row.get(column)
        if column not in row and column in deck_format.columns:
            found.append(Problem(problems.NO_COLUMN).at(number, column))
        elif _is_plain(cell):
            cells[column] = tidied(cell)
        else:
            found.append(Problem(problems.NOT_TEXT, text=quote(cell)).at(number, column))
    return cells


def _is_plain(cell: object) -> bool:
    return cell is None or isinstance(cell, str) or (type(cell) is int and abs(cell) < 10**18)


def rows_of(deck: GameDeck) -> list[dict[str, str]]:
    columns = format_of(deck.game).headings.meanings
    return [dict(zip(columns, row, strict=False)) for row in deck.rows]


def row_of(deck: GameDeck, number: int) -> dict[str, str]:
    """From 0."""
    return dict(zip(format_of(deck.game).headings.meanings, deck.rows[number], strict=False))


def table_of(deck: GameDeck, *, has_every_column: bool = False) -> list[tuple[str, ...]]:
    """As in a file, with the column names first. Optional ones are there if a card uses them."""
    deck_format = format_of(deck.game)
    rows = [deck_format.columns + deck_format.optional, *deck.rows]
    width = max(map(len, rows if has_every_column else [deck_format.columns, *deck.rows]))
    return [(*row, *[""] * width)[:width] for row in rows]


def player_counts(deck: GameDeck) -> list[int]:
    return [count for count in GAMES[deck.game].player_counts if not shortage(deck, count)]


def shortage(deck: GameDeck, players: int, options: Mapping[str, Any] | None = None) -> str:
    """Why the deck could run out under the checked options, if it could."""
    spec = GAMES[deck.game]
    # What goes by seat takes no cards, and may be meant for another number of players.
    for_all = {
        name: value
        for name, value in (options or {}).items()
        if not isinstance(spec.option(name), CountBySeat)
    }
    try:
        spec.rules(players, for_all, deck)
    except BadDeck as cause:
        return str(cause)
    return ""
