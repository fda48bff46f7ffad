"""A deck of Dragon Parks, from its rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple, cast

from dragontable._decks import problems
from dragontable._decks.problems import Problem, Unreadable, deck_phrase
from dragontable._decks.rows import DeckFormat, DeckWarning, Row, whole_number
from dragontable._decks.words import COLOURS, Spellings, declined, folded
from dragontable._decks.writing import Choices
from dragontable._engine.deck import MOST_CARDS, GameDeck
from dragontable._engine.quoting import quote
from dragontable._engine.wording import Worded, worded
from dragontable._games.parks.rules.pieces import (
    COLOUR_NAMES,
    SIDE_NAMES,
    THINGS,
    ParksDeck,
    count_on,
    make_face,
)

_TOO_MANY_TILES: Final = deck_phrase(
    "too-many-tiles", "a deck has at most {most} tiles, and this one has {count}"
)
_NOT_A_PIECE: Final = deck_phrase("not-a-piece", "{text} is not a kind of piece")
_NOT_A_DRAGON: Final = deck_phrase("not-a-dragon", "{text} is not a dragon")
_NOT_A_THING: Final = deck_phrase("not-a-thing", "{text} is not a dragon, an egg or sheep")
_NOT_A_SIDE: Final = deck_phrase(
    "not-a-side", "an island's id ends in a or b, as in 1a, unlike {text}"
)
_ONE_SIDE: Final = deck_phrase("one-side", "the tile's other side is missing; add a row for {text}")
_UNUSED_TREND: Final = deck_phrase(
    "unused-trend",
    "The trend of season {count} is {colour}, and no card shows a dragon of that colour.",
)

_SPACES: Final = {
    "top left": "oben links, links oben, en haut à gauche, haut gauche",
    "top right": "oben rechts, rechts oben, en haut à droite, haut droite",
    "centre": "center, middle, Mitte, au centre",
    "bottom left": "unten links, links unten, en bas à gauche, bas gauche",
    "bottom right": "unten rechts, rechts unten, en bas à droite, bas droite",
}
_HEADINGS: Final = Spellings({"piece": "Teil, pièce", "id": ""} | _SPACES)
_PIECES: Final = Spellings({"card": "Karte, carte", "island": "tile, Insel, Plättchen, île, tuile"})
_GROUPS: Final = (
    "islands, tiles, dragons, sheep, Inseln, Inselplättchen, Drachen, Schafe, îles, tuiles, moutons"
)
_PARTS: Final = Spellings(
    {colour: COLOURS[colour] for colour in COLOUR_NAMES}
    | {
        "angry": f"{declined('wütend')}, furieux",
        "dragon": "Drache, Drachen",
        "egg": "Ei, œuf",
        "sheep": "Schaf, mouton",
        "flock": "Schafe, moutons",
        "1": "a, an, one, ein, un",
        "2": "two, zwei, deux",
        "nothing": "blank, empty, nichts, leer, rien, vide",
    }
)
_DRAGONS: Final = [mood + colour for mood in ("", "angry ") for colour in COLOUR_NAMES]
# Each way to name a thing, as its parts in any order and without an article.
_THINGS: Final[dict[frozenset[str | None], str]] = {
    frozenset(words.split()): thing
    for words, thing in [
        *((thing, thing) for thing in THINGS),
        *((f"{dragon} dragon", dragon) for dragon in _DRAGONS),
        ("2 flock", "2 sheep"),
        ("nothing", ""),
    ]
}


class _Piece(NamedTuple):
    row: Row
    label: str
    things: list[str]


def _thing_named(text: str) -> str | None:
    parts = [_PARTS.meaning(word) for word in folded(text).split()]
    if parts[:1] == ["1"] and len(parts) > 1 and "2" not in parts:
        del parts[0]
    return _THINGS.get(frozenset(parts)) if len(set(parts)) == len(parts) else None


def _thing_in(row: Row, space: str) -> str:
    if (thing := _thing_named(text := row.text(space))) is not None:
        return thing
    mended = " ".join(
        word if _PARTS.meaning(word) else _PARTS.nearest(word) or word for word in text.split()[:9]
    )
    meant = _thing_named(mended)
    is_dragon = meant and meant.split()[-1] in COLOUR_NAMES
    cause = Problem(_NOT_A_DRAGON if is_dragon else _NOT_A_THING, text=quote(text))
    choices = ", ".join([*COLOUR_NAMES, "angry black…", "egg", "sheep", "2 sheep"])
    advice = (problems.MEANT, quote(mended)) if meant else (problems.WRITE, choices)
    row.note(space, Problem(advice[0], cause=cause, text=advice[1]))
    return ""


def _build(rows: list[Row], found: list[Problem]) -> ParksDeck:
    cards, sides = dict[str, _Piece](), dict[str, _Piece]()
    for row in rows:
        kind, label = row.word("piece", _PIECES, _NOT_A_PIECE), _label_in(row)
        name, things = row.name("id", label), [_thing_in(row, space) for space in _SPACES]
        pieces = cards if kind == "card" else sides
        if kind and name in pieces:
            first = pieces[name].row.position
            row.note("id", Problem(problems.TWICE, count=first, text=quote(name)))
        elif kind and name:
            pieces[name] = _Piece(row, label if kind == "card" else name, things)
    tiles = _tile_names(sides)
    for count, phrase in (
        (len(cards), problems.TOO_MANY_CARDS),
        (len(tiles), _TOO_MANY_TILES),
    ):
        if count > MOST_CARDS:
            found.append(Problem(phrase, most=MOST_CARDS, count=count))
    if found:
        raise Unreadable(found)

    names = sorted(cards, key=_natural_order)
    table = [("card", cards[name]) for name in names]
    table += [("island", sides[tile + side]) for tile in tiles for side in SIDE_NAMES]
    return ParksDeck(
        tuple((kind, piece.label, *piece.things) for kind, piece in table),
        [(name, cards[name].label, make_face(cards[name].things)) for name in names],
        [
            (tile, make_face(sides[f"{tile}a"].things), make_face(sides[f"{tile}b"].things))
            for tile in tiles
        ],
    )


def _label_in(row: Row) -> str:
    label = row.text("id")
    if not row.is_from_file:
        return label
    if label[-2:].lower() in {" a", " b"} and label[:-2].isdigit():
        return label.replace(" ", "")
    is_as_meant = re.fullmatch("[0-9]+([Ee][0-9]+)?", label)  # Such as 007, or 2e1.
    number = whole_number(label) if label[:1].isdigit() and not is_as_meant else None
    return label if number is None else str(number)


def _tile_names(sides: dict[str, _Piece]) -> list[str]:
    for name, piece in sides.items():
        if len(name) == 1 or name[-1] not in SIDE_NAMES:
            piece.row.note("id", Problem(_NOT_A_SIDE, text=quote(name)))
        elif (other := name[:-1] + SIDE_NAMES.replace(name[-1], "")) not in sides:
            piece.row.note("id", Problem(_ONE_SIDE, text=quote(other)))
    return sorted({name[:-1] for name in sides}, key=_natural_order)


def _natural_order(name: str) -> tuple[int, str]:
    """Puts 9 before 10."""
    return len(name), name


def _contents(deck: GameDeck) -> str:
    parks = cast("ParksDeck", deck)
    return f"{len(parks.cards)} cards and {len(parks.tiles)} tiles"


def _is_card(cells: list[str]) -> bool:
    """A thing with a number after it is being counted."""
    things = (
        _thing_named(cell) and not whole_number(after)
        for cell, after in zip(cells, [*cells[1:], ""], strict=False)
    )
    return any(map(_PIECES.meaning, cells)) and any(things)


def _is_whole_card(row: Row) -> bool:
    is_named = _PIECES.meaning(row.text("piece")) and row.text("id")
    return bool(is_named) and all(_thing_named(row.text(space)) is not None for space in _SPACES)


def _warnings(
    deck: ParksDeck, _: Sequence[int], options: Mapping[str, Any]
) -> Iterator[DeckWarning]:
    for season, colour in enumerate(options["trend"], 1):
        if not any(count_on(face, COLOUR_NAMES.index(colour)) for face in deck.faces):
            yield DeckWarning(worded(_UNUSED_TREND, colour=_in_words(colour), count=season))


def _in_words(colour: str) -> str:
    from dragontable._text.colour_words import colour_word  # The catalogues are slow to import.

    return Worded(colour, lambda language: colour_word(colour, language))


FORMAT: Final = DeckFormat(
    tuple(_HEADINGS.meanings),
    (),
    _HEADINGS,
    is_value=lambda text: bool(_thing_named(text) or _PIECES.meaning(text)),
    meaning_of=lambda text: _PIECES.meaning(text) or _thing_named(text) or None,
    is_part=lambda text: bool(_thing_named(text) or _PIECES.nearest(text)),
    is_card=_is_card,
    is_whole_card=_is_whole_card,
    blanks_count=True,
    build=_build,
    contents=_contents,
    name_column="id",
    group_column="piece",
    group_of=_PIECES.meaning,
    group_words=Spellings({"group": _GROUPS}),
    count_column="",
    choices={"piece": Choices(_PIECES.meanings)}
    | dict.fromkeys(_SPACES, Choices([thing for thing in THINGS if thing])),
    warnings=_warnings,
    card_in_row=lambda row, language: quote(row["id"]),
)
