import sys
from pathlib import Path
from typing import Annotated

import typer

from dragontable._cli.common import GAME_NAMES
from dragontable._cli.deck_files import write_deck
from dragontable._decks import (
    built_in_files,
    cards_for,
    cards_of,
    format_of,
    load_deck,
    shortage,
    standard_deck,
    standard_file,
)
from dragontable._engine.errors import BadDeck
from dragontable._engine.quoting import harmless, listing, quote
from dragontable._games.registry import GAMES, find_game

app = typer.Typer(help="Start a deck of your own cards, and check it.", no_args_is_help=True)


@app.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    name: Annotated[
        str, typer.Argument(metavar="[DECK]", help="standard; or gentle, for sheep.")
    ] = "standard",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A new .xlsx or .csv file to write, instead of printing."
        ),
    ] = None,
) -> None:
    """Print a built-in deck as CSV, or write it as a workbook with lists to choose from.

    In Dragon Parks, spaces are matched by position. Your printed cards may arrange their five
    differently: give each of them one column, and keep to that on every card and island.
    """
    spec = find_game(game.lower())
    files = {"standard": standard_file(spec.name), **built_in_files(spec.name)}
    if name.lower() not in files:
        raise ValueError(f"{spec.label} has no deck {quote(name)}; it has {listing(list(files))}.")
    if out is None:
        sys.stdout.write(Path(files[name.lower()]).read_text("utf-8"))
    else:
        write_deck(cards_for(spec.name, files[name.lower()]), out)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, .xlsx, .ods or .xls file.")],
) -> None:
    """Report all that is wrong with a deck file; or say how many can play, and what looks amiss."""
    deck, name = load_deck(file), harmless(str(file))
    spec, cards = GAMES[deck.game], cards_of(deck)
    shortages = list(filter(None, (shortage(cards, n) for n in spec.player_counts)))
    if not deck.players:
        raise BadDeck(f"{name} is too small to play with: {shortages[0]}")
    which = "the standard" if cards == standard_deck(deck.game) else "a"
    print(f"{name} is {which} deck of {spec.label}: {format_of(deck.game).contents(cards)}.")
    print(
        f"It is enough for {listing(list(map(str, deck.players)), 'or')} players.", *shortages[:1]
    )
    for warning in deck.warnings:
        print(f"Warning: {warning}")
