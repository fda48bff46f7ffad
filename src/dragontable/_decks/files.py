"""From the bytes of a deck file to its cards, with a note on everything that was left out."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from dragontable._decks import problems
from dragontable._decks.headings import FEWEST_HEADINGS, fit
from dragontable._decks.layout import Layout, is_summary
from dragontable._decks.other_rows import is_named_as_total
from dragontable._decks.problems import Problem, Unreadable
from dragontable._decks.rows import DeckFormat, Row
from dragontable._decks.sheets import MOST_BYTES, Sheet, readings_of_text, text_in
from dragontable._decks.workbooks import is_workbook, workbook_in
from dragontable._engine.deck import GameDeck
from dragontable._games.registry import GAMES

_MEGABYTE: Final = 1_000_000


class DeckFile(NamedTuple):
    cards: GameDeck
    notes: list[Problem]


class _Fit(NamedTuple):
    headings: int
    game: str
    sheet: Sheet


def deck_file_in(data: bytes, formats: Mapping[str, DeckFormat], game: str | None) -> DeckFile:
    """Raises Unreadable. The columns tell which game it is for."""
    if len(data) > MOST_BYTES:
        raise Unreadable([Problem(problems.TOO_LARGE, count=MOST_BYTES // _MEGABYTE)])
    readings, notes = (
        workbook_in(data) if is_workbook(data) else ([readings_of_text(text_in(data))], [])
    )
    cards, more = deck_among(readings, formats, game)
    return DeckFile(cards, more + notes)


def deck_among(
    readings: list[list[Sheet]], formats: Mapping[str, DeckFormat], game: str | None
) -> DeckFile:
    """For each sheet, the ways to read it."""
    name, sheet = _chosen(readings, formats, game)
    deck_format, found = formats[name], list[Problem]()
    if sheet.fault:
        raise Unreadable([sheet.fault])
    layout = Layout(sheet, deck_format, found)
    others = [ways for ways in readings if ways[0].name != sheet.name and ways[0].rows]
    holding = {
        ways[0].name
        for ways in others
        if any(_has_other_cards(way, layout.cards, deck_format) for way in ways)
    }
    if holding:
        names = [ways[0].name for ways in readings if ways[0].name in {*holding, sheet.name}]
        raise Unreadable([Problem(problems.SEVERAL_SHEETS, text=problems.quoted(*names))])
    if not (cards := deck_format.build(layout.cards, found)).rows:
        raise Unreadable([Problem(problems.NO_CARDS)])
    if others:
        names = [ways[0].name for ways in others]
        layout.notes.append(Problem(problems.OTHER_SHEETS, text=problems.quoted(*names)))
    return DeckFile(cards, list({note.say(): note for note in layout.notes}.values()))


def of_other_game(game: str) -> Unreadable:
    return Unreadable([Problem(problems.OTHER_GAME, text=GAMES[game].worded_label)])


def _chosen(
    readings: list[list[Sheet]], formats: Mapping[str, DeckFormat], game: str | None
) -> tuple[str, Sheet]:
    fits = [
        max((_Fit(fit(way, one), name, way) for way in ways), key=lambda way: way.headings)
        for ways in readings
        for name, one in formats.items()
    ]
    fitting = [one for one in fits if one.headings >= FEWEST_HEADINGS]
    if not fitting:
        raise Unreadable([(readings and readings[0][0].fault) or Problem(problems.NO_HEADINGS)])

    def merit(one: _Fit) -> tuple[bool, bool, int, int]:
        """An empty template or a summary may have the deck's column names too."""
        rows = one.sheet.rows.values()
        cards = sum(map(formats[one.game].is_card, rows)) if len(fitting) > 1 else 0
        return game in {None, one.game}, cards > 0, one.headings, cards

    best = max(fitting, key=merit)
    if game not in {None, best.game}:
        raise of_other_game(best.game)
    return best.game, best.sheet


def _has_other_cards(sheet: Sheet, cards: list[Row], deck_format: DeckFormat) -> bool:
    """A summary may list the deck's cards again, but not under all of a deck's columns."""
    named, needed = fit(sheet, deck_format), len(deck_format.columns)
    alike = filter(deck_format.is_card, sheet.rows.values())
    rows = [
        cells for cells in alike if not any(is_named_as_total(one, deck_format) for one in cells)
    ]
    if named >= needed - 1:  # Then mistyped cards count too.
        own = Layout(sheet, deck_format, []).cards
        rows += [
            list(map(row.text, deck_format.columns))
            for row in own
            if row.text(deck_format.name_column)
        ]
    return not is_summary(rows, cards, deck_format) if 0 < named < needed else bool(rows)
