"""What `lab` prints and writes. After Ctrl-C, that is what it has so far."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import RenderableType

from dragontable._balance.sums import Sums
from dragontable._decks import as_file
from dragontable._engine.quoting import harmless
from dragontable._files import write_text
from dragontable._lab.curves import sweep_csv, sweep_page, sweep_summary
from dragontable._lab.data import estimates_csv, games_csv
from dragontable._lab.fixing import Proposal, can_be_mended, proposals
from dragontable._lab.page import page
from dragontable._lab.study import Study
from dragontable._lab.summary import summary
from dragontable._lab.sweep import Sweep, curves_of, played
from dragontable._lab.trial import Plan, Trial, run
from dragontable._terminal.screen import Screen


def report_study(trials: Sequence[Trial], plan: Plan, folder: Path, *, fixes: bool) -> None:
    try:
        run(trials, plan, shows_progress=True)
    except KeyboardInterrupt:
        if begun := [trial for trial in trials if len(trial.games) > 1]:
            _write_study(Study(begun, plan), [], folder)
        raise
    study, found = Study(trials, plan), list[Proposal]()
    try:
        found.extend(proposals(study, plan) if fixes else [])
    finally:
        _write_study(study, found, folder)


def _write_study(study: Study, found: list[Proposal], folder: Path) -> None:
    sentences, files = [one.sentence for one in found], {}
    for deck in filter(None, (one.deck for one in found)):
        files["fixed.csv"] = as_file(deck, "csv").decode()
        sentences.append(
            "The deck with that change to its cards is beside the report, as fixed.csv."
        )
    files |= {
        "report.html": page(study, sentences),
        "estimates.csv": estimates_csv(study),
        "games.csv": games_csv(study),
    }
    if not found and can_be_mended(study):
        sentences = ["Add --fix, and the lab looks for the smallest change that evens this out."]
    _write(summary(study, sentences), files, folder)


def report_sweep(sweep: Sweep, plan: Plan, folder: Path) -> None:
    results: dict[int, Sums] = {}
    try:
        results.update(played(sweep, plan))
    finally:
        if results:
            curves, header = curves_of(sweep, results), sweep.base
            setting = (
                f"{plan.games:,} games a value of {header.rules.players} {plan.bot.name} bots, "
                f"from seed {plan.seed}."
            )
            parts = f"{header.spec.label}: {sweep.label}", harmless(setting), sweep.label, curves
            files = {"report.html": sweep_page(*parts), "sweep.csv": sweep_csv(sweep.label, curves)}
            _write(sweep_summary(*parts), files, folder)


def _write(shown: RenderableType, files: Mapping[str, str], folder: Path) -> None:
    screen = Screen()
    screen.show(shown)
    for name, text in files.items():
        write_text(folder / name, text)
    screen.say("\nThe report, with its data beside it as CSV:")
    screen.say_unbroken(f"  {harmless(str(folder / 'report.html'))}")
