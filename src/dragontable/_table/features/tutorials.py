"""A table at which a learner follows a game's tutorial."""

from collections.abc import Sequence
from typing import Final

from dragontable._bots import BOT_NAMES
from dragontable._table import refusals
from dragontable._table.features import seating
from dragontable._table.model import names
from dragontable._table.model.spec import TableSpec, spec_from_record
from dragontable._table.model.state import Chair, TableState
from dragontable._table.protocol import frames, requests, table_requests
from dragontable._table.refusals import Refusal
from dragontable._table.table import Table
from dragontable._table.tutorial import Place, tutorial_for
from dragontable._text.languages import Language

_TUTORS_NAME: Final = BOT_NAMES[0]  # The tutorials call the bot by it.
_TUTORS_LEVEL: Final = "easy"


def spec_for(host: str, wish: table_requests.NewTable, seed: int | None) -> TableSpec:
    if (tutorial := tutorial_for(wish.game)) is None:
        raise Refusal(refusals.NOT_OFFERED)
    name = names.free_name(wish.name, [_TUTORS_NAME])
    learner = Chair(id=0, kind="person", name=name, portrait=wish.portrait, owner=host)
    portrait = seating.free_portrait([learner])
    tutor = Chair(id=1, kind="bot", name=_TUTORS_NAME, portrait=portrait, level=_TUTORS_LEVEL)
    record = tutorial.record([name, _TUTORS_NAME], seed)
    return spec_from_record(record, host, (learner, tutor), "tutorial")


def place_at(table: Table) -> Place | None:
    tutorial = tutorial_for(table.state.game) if table.state.lesson else None
    return None if tutorial is None else tutorial.place_in(table.in_play.game)


def step_at(table: Table, language: Language) -> frames.TutorialStep | None:
    if (place := place_at(table)) is None:
        return None
    return {
        "step": place.number,
        "steps": place.steps,
        "says": [language.template(phrase) for phrase in place.says],
        "moves": place.moves_left,
    }


def require_allowed(table: Table, moves: Sequence[str | None]) -> None:
    place = place_at(table)
    if place and not place.accepts([move for move in moves if move is not None]):
        raise Refusal(refusals.OFF_THE_TUTORIAL)


def end(table: Table, visitor: str, request: requests.EndTutorial) -> TableState:
    table.state.require_host(visitor)
    return table.state.but(lesson=False)
