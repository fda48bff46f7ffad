"""A deck of Dragons and Sheep, from its rows."""

from typing import Any, Final, cast

from dragontable._decks import deck_from_rows, problems
from dragontable._decks.problems import Problem, Unreadable, deck_phrase
from dragontable._decks.rows import DeckFormat, Row, whole_number
from dragontable._decks.words import COLOURS, Spellings, folded
from dragontable._decks.writing import Choices
from dragontable._engine.deck import MOST_CARDS, GameDeck
from dragontable._engine.quoting import quote
from dragontable._games.sheep.deck_warnings import warnings_about
from dragontable._games.sheep.rules.pieces import (
    COLOUR_NAMES,
    FIRST_TREASURE,
    FRONTS,
    CardType,
    SheepDeck,
    is_treasure,
)

_NOT_A_COLOUR: Final = deck_phrase("not-a-colour", "{text} is not a colour of this game")
_NOT_A_CARD: Final = deck_phrase(
    "not-a-card", "{text} is no card of the game, and has no points or price to make it a treasure"
)
_NOT_A_PICTURE: Final = deck_phrase("not-a-picture", "{text} is not a picture")
_NO_TREASURE: Final = deck_phrase(
    "no-treasure", "{text} is no treasure, so it has no points, price or picture"
)
_WRONG_PRICE: Final = deck_phrase(
    "wrong-price", "a treasure costs 1 to {most} sheep in all, and this one {count}"
)

MOST_POINTS: Final = 99
HIGHEST_PRICE: Final = 10
_USUAL_PICTURE: Final = "chest"
_FIGURES: Final = {"points": MOST_POINTS, "own sheep": HIGHEST_PRICE, "any sheep": HIGHEST_PRICE}
_HEADINGS: Final = Spellings(
    {
        "colour": "color, Farbe, couleur",
        "card": "Karte, carte",
        "copies": "Anzahl, exemplaires",
        "points": "Punkte",
        "own sheep": "eigene Schafe, moutons de sa couleur",
        "any sheep": "beliebige Schafe, moutons au choix",
        "picture": "Bild, image",
    }
)
_COLOURS: Final = Spellings({colour: COLOURS[colour] for colour in COLOUR_NAMES})
# A new spelling would change the meaning of a file that has a treasure of that name.
_TREASURES: Final = {
    "coins": "Münzen, pièces",
    "ring": "anneau",
    "harp": "Harfe, harpe",
    "gems": "Edelsteine, joyaux",
    "chest": "Truhe, coffre",
    "crown": "Krone, couronne",
    "tree": "Baum, arbre",
    "prince": "Prinz",
    "princess": "Prinzessin, princesse",
}
_OTHERS: Final = {
    "cave": "Höhle, grotte",
    "wild": "wild sheep, Joker",
    "mob": "angry mob, Meute, foule",
    "knight": "Ritter, chevalier",
    "thief": "Dieb, voleur",
    "shepherdess": "Schäferin, bergère",
    "unicorn": "Einhorn, licorne",
    "wizard": "Zauberer, magicien",
    "dragon": "Drache",
}
_GROUPS: Final = (
    "treasures, actions, caves, dragons, sheep, Schätze, Schatzkarten, Aktionen, Aktionskarten, "
    "Höhlen, Drachen, Schafe, trésors, grottes, moutons"
)
_PICTURES: Final = Spellings(_TREASURES)
_NO_TREASURES: Final = Spellings(_OTHERS)
_CARDS: Final = Spellings(_TREASURES | _OTHERS)


def _build(rows: list[Row], found: list[Problem]) -> SheepDeck:
    first_rows, types, total = dict[tuple[str, str], Row](), list[CardType](), 0
    for row in rows:
        colour = row.word("colour", _COLOURS, _NOT_A_COLOUR)
        label = (row.is_from_file and _CARDS.meaning(row.text("card"))) or row.text("card")
        name, copies = row.name("card", label), row.number("copies", 0, MOST_CARDS)
        figures, picture = _treasure_in(row, name) if name else ([], "")
        total += copies or 0
        if not (colour and name):
            continue
        if (first := first_rows.setdefault((colour, name), row)) is not row:
            row.note("card", Problem(problems.TWICE, count=first.position, text=quote(name)))
        if copies:
            shown = name if name in FRONTS else label
            points, own, other = figures or (0, 0, 0)
            entry = (COLOUR_NAMES.index(colour), name, shown, copies, points, own, other, picture)
            types.append(CardType(*entry))
    if total > MOST_CARDS:
        found.append(Problem(problems.TOO_MANY_CARDS, most=MOST_CARDS, count=total))
    if found:
        raise Unreadable(found)
    types.sort(key=_order)
    return SheepDeck(tuple(map(_cells, types)), types)


def _treasure_in(row: Row, name: str) -> tuple[list[int], str]:
    """Its figures and its picture, if it is one."""
    given = [column for column in _FIGURES if whole_number(row.text(column) or "0") != 0]
    if name in FRONTS:
        for column in given + ["picture"] * bool(folded(row.text("picture"))):
            row.note(column, Problem(_NO_TREASURE, text=quote(row.text("card"))))
        return [], ""
    if not given and name not in _TREASURES:
        row.note("card", _NO_TREASURES.complaint(_NOT_A_CARD, row.text("card")))
        return [], ""
    points, own, other = (row.number(column, 0, most) for column, most in _FIGURES.items())
    if own is not None and other is not None and not 1 <= own + other <= HIGHEST_PRICE:
        row.note("any sheep", Problem(_WRONG_PRICE, most=HIGHEST_PRICE, count=own + other))
    picture = folded(row.text("picture")) and row.word("picture", _PICTURES, _NOT_A_PICTURE)
    return [points or 0, own or 0, other or 0], picture or _usual_picture(name)


def _usual_picture(name: str) -> str:
    return name if name in _TREASURES else _USUAL_PICTURE


def _order(entry: CardType) -> tuple[int, int, int, str]:
    return entry.colour, FRONTS.get(entry.name, FIRST_TREASURE), entry.points, entry.name


def _cells(entry: CardType) -> tuple[str, ...]:
    figures = (entry.points, entry.own_sheep, entry.any_sheep)
    treasure = ["" if entry.name in FRONTS else str(figure) for figure in figures]
    picture = [] if entry.picture in {"", _usual_picture(entry.name)} else [entry.picture]
    return COLOUR_NAMES[entry.colour], entry.label, str(entry.copies), *treasure, *picture


def _is_card(cells: list[str]) -> bool:
    numbers = sum(whole_number(cell.strip()) is not None for cell in cells)
    is_named = numbers > 0 and any(map(_CARDS.meaning, cells))
    words = sum(bool(cell.strip()) for cell in cells) - numbers
    return any(map(_COLOURS.meaning, cells)) and (
        is_named or (numbers > len(_FIGURES) and words > 1)
    )


def _is_whole_card(row: Row) -> bool:
    if not (_COLOURS.meaning(row.text("colour")) and row.text("card")):
        return False
    copies, *figures = (whole_number(row.text(column)) for column in ("copies", *_FIGURES))
    if copies == 0 or _NO_TREASURES.meaning(row.text("card")):
        return copies is not None
    points, own, other = (MOST_CARDS if figure is None else figure for figure in figures)
    return copies is not None and points <= MOST_POINTS and 1 <= own + other <= HIGHEST_PRICE


def _contents(deck: GameDeck) -> str:
    cards = cast("SheepDeck", deck).cards
    return f"{len(cards)} cards, {sum(is_treasure(card) for card in cards)} of them treasures"


def _card_in_row(row: dict[str, str], language: Any) -> str:
    from dragontable._games.sheep.words import label  # The catalogues are slow to import.

    deck = cast("SheepDeck", deck_from_rows("sheep", [row | {"copies": "1"}], as_typed=True))
    return label(deck, deck.cards[0], language)


FORMAT: Final = DeckFormat(
    ("colour", "card", "copies", *_FIGURES),
    ("picture",),
    _HEADINGS,
    is_value=lambda text: bool(_COLOURS.meaning(text)) or whole_number(text) is not None,
    meaning_of=lambda text: _COLOURS.meaning(text) or _CARDS.meaning(text),
    is_part=lambda text: bool(_COLOURS.nearest(text) or _CARDS.nearest(text)),
    is_card=_is_card,
    is_whole_card=_is_whole_card,
    blanks_count=False,
    build=_build,
    contents=_contents,
    name_column="card",
    group_column="colour",
    group_of=_COLOURS.meaning,
    group_words=Spellings({"group": _GROUPS}),
    count_column="copies",
    choices={
        "colour": Choices(COLOUR_NAMES),
        "card": Choices(_CARDS.meanings, allows_others=True),
        "copies": Choices(range(MOST_CARDS + 1)),
        **{column: Choices(range(most + 1)) for column, most in _FIGURES.items()},
        "picture": Choices(_PICTURES.meanings),
    },
    warnings=warnings_about,
    card_in_row=_card_in_row,
    built_in=("gentle",),
)
