import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from dragontable._cli.common import (
    GAME_NAMES,
    OWN_BOTS,
    DeckFile,
    RuleOptions,
    TimeLimit,
    command_name,
    seconds_option,
)
from dragontable._cli.deck_files import read_deck
from dragontable._decks import cards_for, load_deck
from dragontable._engine.quoting import harmless, listing, quote
from dragontable._entrants.specs import is_own
from dragontable._game import header_of, new_game, replay
from dragontable._games.registry import GAMES, find_game, has_part
from dragontable._terminal import daily, saves, seating
from dragontable._terminal.bots import Bots
from dragontable._terminal.saves import Save
from dragontable._terminal.screen import QuitRequested, Screen
from dragontable._terminal.seating import Seat
from dragontable._terminal.session import Session


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=f"{GAME_NAMES}. Leave it out to be asked."),
    ] = None,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="With --resume: the game to go on with.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            "--players",
            "-p",
            metavar="WHO",
            help="A number, for you against normal bots; or names and bot levels (random, easy, "
            "normal, hard, expert, master, or rival:step=1 to 12) in seat order, such as "
            f"Ada,Bo,easy; or {OWN_BOTS}. Two, unless given.",
        ),
    ] = None,
    option: RuleOptions = None,
    deck: DeckFile = None,
    hints: Annotated[
        str | None,
        typer.Option(
            metavar="WHO",
            help="Those who may ask for hints among other people, such as Ada,Bo. "
            "Alone against bots, you always may.",
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or with the latest unfinished game.")
    ] = False,
    save_as: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Save the game in this new file.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and moves give the same cards.")
    ] = None,
    is_daily: Annotated[
        bool, typer.Option("--daily", help="Play today's deal, which is the same for everyone.")
    ] = False,
    pace: Annotated[float, seconds_option(0, 10, "The pause after each sentence.")] = 0.2,
    time_limit: TimeLimit = None,
) -> None:
    """Play in the terminal, with any mix of people and bots."""
    screen = Screen(pace)
    if is_daily:
        wishes = {"--players": players, "--option": option, "--deck": deck, "--save": save_as}
        others = wishes | {"--seed": seed is not None, "--resume": resume, quote(str(file)): file}
        save = _daily(screen, game, [name for name, wish in others.items() if wish])
    elif resume:
        if option or deck:
            raise ValueError("A game's options and deck cannot change once it has begun.")
        save = _resumed(game, file, players, seed)
    elif file is not None:
        raise ValueError(
            f"Did not expect {quote(str(file))}. A game is {GAME_NAMES}; players are listed "
            "without spaces, as in -p Ada,Bo; and to go on with a saved game, add --resume."
        )
    else:
        try:
            save = _started(screen, game, players, option, seed, deck)
        except (QuitRequested, EOFError, KeyboardInterrupt):
            screen.say("\nNo game was started.")
            return
    names = header_of(save.game).names
    if hints is not None:
        save.hint_seats = _seats_named(hints, save)
    if saves.OWN_BOT in save.bots and not save.game.is_over:
        raise ValueError(
            "This game has a bot of your own, and a saved game cannot start one. Name the players "
            f"again, as in -p {_quoted(_players_of(save))}"
        )
    bots = Bots(save, screen, time_limit)
    _choose_file(save, save_as)

    screen.say(f"\n{header_of(save.game).spec.label}", "bold")
    screen.say(seating.describe([Seat(*seat) for seat in zip(names, save.bots, strict=True)]))
    if save.hint_seats:
        screen.say(
            f"Hints are allowed for {listing([harmless(names[s]) for s in save.hint_seats])}."
        )
    if None in save.bots:
        commands = "help, rules or hint" if _has_coach(save) else "help or rules"
        screen.say(f"Type {commands} at any question.")
    session = Session(save, screen, bots)
    session.play()
    daily.say_outcome(save, screen)
    _say_goodbye(screen, save, is_saved=session.is_saved)


def _daily(screen: Screen, game: str | None, other_wishes: list[str]) -> Save:
    if game is None:
        raise ValueError(f"--daily needs a game: {GAME_NAMES}.")
    if other_wishes:
        raise ValueError(
            f"Leave out {listing(other_wishes)}. --daily plays today's deal with its own players "
            "and rules, and goes on with it if it is begun."
        )
    return daily.todays(find_game(game.lower()).name, screen)


def _started(
    screen: Screen,
    game: str | None,
    players: str | None,
    rules: list[str] | None,
    seed: int | None,
    deck: Path | None,
) -> Save:
    asks = game is None
    game = load_deck(deck).game if deck and asks else game
    spec = seating.ask_game(screen) if game is None else find_game(game.lower())
    cards = read_deck(spec.name, deck)
    if asks and players is None:
        seats = seating.ask_seats(screen, spec)
    else:
        count = str(spec.player_counts[0])
        seats = seating.read_seats(spec, count if players is None else players)
    if asks and not rules:
        options = seating.ask_options(screen, spec, len(seats), cards_for(spec.name, cards))
    else:
        options = seating.read_options(spec, rules or [])
    names = [seat.name for seat in seats]
    dealt = new_game(spec.name, names, seed=seed, options=options, deck=cards)
    return Save(saves.new_path(spec.name), dealt, [seat.bot for seat in seats], seed)


def _resumed(game: str | None, file: Path | None, players: str | None, seed: int | None) -> Save:
    if file is None and game is not None and game.lower() not in GAMES:
        file = Path(game)
        game = None
    game = game and game.lower()
    save = saves.load(file or saves.latest_unfinished(game), seed)
    spec = header_of(save.game).spec
    if game is not None and find_game(game) is not spec:
        raise ValueError(f"{harmless(str(save.path))} is a game of {spec.label}.")
    if players is not None:
        seats = seating.read_seats(spec, players)
        if len(seats) != len(save.bots):
            raise ValueError(f"This game has {len(save.bots)} players, not {len(seats)}.")
        save.bots, save.daily = [seat.bot for seat in seats], None
        renamed = save.game.record() | {"players": [seat.name for seat in seats]}
        save.game = replay(renamed, seed=save.seed)
    return save


def _seats_named(text: str, save: Save) -> list[int]:
    names = header_of(save.game).names
    people = {names[seat].casefold(): seat for seat, bot in enumerate(save.bots) if bot is None}
    wanted = [name.strip() for name in text.split(",") if name.strip()]
    for name in wanted:
        if name.casefold() not in people:
            raise ValueError(f"--hints names {quote(name)}, who is no person at this table.")
    return sorted({people[name.casefold()] for name in wanted})


def _choose_file(save: Save, save_as: Path | None) -> None:
    """Write the first save now, so that a file that cannot be written is known before play."""
    if save_as is not None and os.path.realpath(save_as) != os.path.realpath(save.path):
        if os.path.lexists(save_as):
            raise ValueError(
                f"{harmless(str(save_as))} exists already. Name a new file, or go on with that "
                "game by giving --resume in place of --save."
            )
        save.path = save_as
    elif save.game.is_over:
        return
    try:
        save.path.parent.mkdir(parents=True, exist_ok=True)
        save.write()
    except OSError as error:
        raise ValueError(
            f"Cannot save to {harmless(str(save.path))}: {error.strerror}. "
            "Name another file with --save."
        ) from None


def _has_coach(save: Save) -> bool:
    return has_part(header_of(save.game).spec.name, "coach")


def _players_of(save: Save) -> str:
    seats = zip(header_of(save.game).names, save.bots, strict=True)
    return ",".join(
        "mybot.py:MyBot" if bot == saves.OWN_BOT else bot or name for name, bot in seats
    )


def _quoted(text: str) -> str:
    return f'"{harmless(text)}"' if os.name == "nt" else shlex.quote(harmless(text))


def _say_goodbye(screen: Screen, save: Save, *, is_saved: bool) -> None:
    path = _quoted(str(save.path))
    if not is_saved:
        screen.warn("\nThe last moves could not be saved.")
    if save.game.is_over:
        if _has_coach(save):
            screen.say("\nTo see where it was won and lost, or to hear it again:")
            screen.say_unbroken(f"  {command_name()} review {path}")
        else:
            screen.say("\nTo hear it again:")
        screen.say_unbroken(f"  {command_name()} replay {path}")
    else:
        screen.say("\nThe game is saved. To go on:" if is_saved else "To go on from before them:")
        again = f" -p {_quoted(_players_of(save))}" if any(map(is_own, save.bots)) else ""
        screen.say_unbroken(f"  {command_name()} play --resume {path}{again}")
