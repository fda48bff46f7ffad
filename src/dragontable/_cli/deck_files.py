"""Deck files that a command reads or writes."""

import sys
from pathlib import Path

from dragontable._decks import Deck, as_file, deck_for, format_of, notes_of
from dragontable._engine.deck import GameDeck
from dragontable._engine.quoting import harmless
from dragontable._games.registry import find_game


def read_deck(game: str, path: Path | None) -> Deck | None:
    """It says what was left out of the file."""
    if path is None:
        return None
    name = find_game(game).name
    format_of(name)  # Refuses a game that has no deck files.
    deck = deck_for(name, path)
    for note in notes_of(deck):
        print(f"Warning: {harmless(str(path))}: {note}", file=sys.stderr)
    return deck


def write_deck(cards: GameDeck, path: Path) -> None:
    """Never over another file, which may hold somebody's cards."""
    name, kind = harmless(str(path)), path.suffix.lower()[1:]
    if kind not in {"csv", "xlsx"}:
        raise ValueError(f"A deck is written as .xlsx or .csv, unlike {name}.")
    data = as_file(cards, kind)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise ValueError(f"{name} exists already. Name a new file.") from None
    except OSError as cause:
        raise ValueError(f"Cannot write {name}: {cause.strerror}.") from None
