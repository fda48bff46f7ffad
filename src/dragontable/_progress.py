"""Showing how far a long job has come."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import Final

_SECONDS_BETWEEN_LINES: Final = 10


@contextlib.contextmanager
def progress_of(unit: str, *, is_shown: bool = True) -> Iterator[Callable[[int, int], None]]:
    """On standard error: a bar on a terminal, and elsewhere a line now and then.

    Call what it yields with the number done and the total.
    """
    from rich import progress
    from rich.console import Console

    console, told = Console(stderr=True), time.monotonic()
    has_bar = is_shown and (console.is_terminal or console.is_jupyter)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(separator=" of "),
        unit,
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=None)

    def reach(done: int, total: int) -> None:
        nonlocal told
        bar.update(task, completed=done, total=total)
        if is_shown and not has_bar and time.monotonic() - told > _SECONDS_BETWEEN_LINES:
            told = time.monotonic()
            print(f"{done:,} of {total:,} {unit}", file=sys.stderr)

    with bar if has_bar else contextlib.nullcontext():
        yield reach
