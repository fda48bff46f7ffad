import contextlib
import itertools
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from dragontable._cli.common import (
    GAME_NAMES,
    INTERRUPTED,
    OWN_BOTS,
    DealSeed,
    DeckFile,
    RuleOptions,
    Scheduler,
    TimeLimit,
    Workers,
)
from dragontable._cli.deck_files import read_deck
from dragontable._engine.quoting import harmless
from dragontable._engine.spec import GameSpec
from dragontable._entrants.failures import BotFailed, way_to_reproduce
from dragontable._game import header_of, new_game
from dragontable._games.registry import find_game
from dragontable._terminal.seating import read_options

if TYPE_CHECKING:
    from dragontable._lab.trial import Trial

_STANDARD: Final = Path("standard")
_FILES: Final = ("report.html", "estimates.csv", "games.csv", "sweep.csv", "fixed.csv")


def lab(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    deck: DeckFile = None,
    option: RuleOptions = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A second deck to compare with, or standard or gentle."),
    ] = None,
    against_option: Annotated[
        list[str] | None,
        typer.Option(metavar="RULE", help="A rule option that only the second set of games has."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(
            metavar="WHAT",
            help="Draw a curve for one number, as in 'red harp:points=3..12', goal=5..12 or "
            "head_start:1=0..20/4.",
        ),
    ] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Look for the smallest change that removes a finding.")
    ] = False,
    players: Annotated[int, typer.Option("--players", "-p", metavar="N", help="How many.")] = 3,
    bot: Annotated[
        str, typer.Option(metavar="SPEC", help=f"For every seat: a level, or {OWN_BOTS}.")
    ] = "normal",
    games: Annotated[
        int, typer.Option(min=2, metavar="N", help="How many, of each deck, rule set or value.")
    ] = 10_000,
    seed: DealSeed = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="For the report. A new lab-GAME-N, unless given."),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    time_limit: TimeLimit = None,
) -> None:
    """Play many games, and report whether a deck is fair."""
    from dragontable._arena.schedule import any_seed
    from dragontable._balance.observer import observer_for
    from dragontable._cli.lab_reports import report_study, report_sweep
    from dragontable._entrants.entrant import entrant_for
    from dragontable._lab.sweep import sweep_of
    from dragontable._lab.trial import Plan

    spec, rules = find_game(game.lower()), option or []
    observer_for(spec.name)  # Refuses a game that has none, before any folder is made.
    if sweep is not None and (fix or against or against_option):
        raise ValueError("--sweep makes a report of its own: leave out --fix and --against.")
    sides = [(deck, rules)]
    if against or against_option:
        sides.append((against or deck, rules + (against_option or [])))
    letters = ["A: ", "B: "] if len(sides) > 1 else [""]
    trials = [_trial(name, spec, players, *side) for name, side in zip(letters, sides, strict=True)]
    swept = None if sweep is None else sweep_of(sweep, trials[0].header)
    with contextlib.redirect_stdout(sys.stderr):
        entrant = entrant_for(bot, spec.name, time_limit)
    plan = Plan(entrant, games, any_seed() if seed is None else seed, workers, scheduler)
    folder = _made(out or _new_folder(spec))
    try:
        if swept:
            report_sweep(swept, plan, folder)
        else:
            report_study(trials, plan, folder, fixes=fix)
    except KeyboardInterrupt:
        print("Stopped early.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    except BotFailed as failure:
        way = way_to_reproduce(failure.record, failure.seat, failure.seed, folder)
        raise ValueError(f"{failure}\n{way}") from None


def _trial(
    letter: str, spec: GameSpec, players: int, deck: Path | None, rules: list[str]
) -> "Trial":
    from dragontable._lab.trial import Trial

    deck = None if deck == _STANDARD and not deck.is_file() else deck
    options = read_options(spec, rules)
    header = header_of(
        new_game(spec.name, players, options=options, deck=read_deck(spec.name, deck))
    )
    label = ", ".join([deck.name if deck else "The standard deck", *rules])
    return Trial(letter + harmless(label), header)


def _new_folder(spec: GameSpec) -> Path:
    folders = (Path(f"lab-{spec.name}-{number}") for number in itertools.count(1))
    return next(
        one for one in folders if not one.exists() or (one.is_dir() and not any(one.iterdir()))
    )


def _made(folder: Path) -> Path:
    """Before any game is played, so that none is played in vain."""
    name = harmless(str(folder))
    if any((folder / file).exists() for file in _FILES):
        raise ValueError(f"{name} holds a report already. Name a new folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as cause:
        raise ValueError(f"Cannot write the report in {name}: {cause.strerror}.") from None
    return folder
