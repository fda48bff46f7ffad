"""A study, for the terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from dragontable._engine.quoting import harmless
from dragontable._lab.measures import GAMES, SEATS, TIES
from dragontable._lab.study import Study, in_full


def summary(study: Study, proposals: Sequence[str] = ()) -> RenderableType:
    heads = [trial.label[0] for trial in study.trials] if len(study.trials) > 1 else [""]
    table = Table("", *(Column(head, justify="right") for head in heads), box=None, pad_edge=False)
    table.show_header = len(heads) > 1
    for line in [*study.on(SEATS), *study.on(GAMES), *study.on(TIES)]:
        name = f"{line.name} wins" if line.topic == SEATS else line.name
        table.add_row(name, *(in_full(one) if one else "" for one in line.measures))
    parts: list[RenderableType] = [
        Text(harmless(f"{study.spec.label}: {study.setting}"), "bold"),
        Text("In brackets are 95% intervals.\n", "dim"),
        table,
    ]
    changes = {"Proposed changes": proposals} if proposals else {}
    for heading, sentences in {**study.findings(), **changes}.items():
        parts += ["", Text(harmless(heading), "bold")]
        parts += [Padding(Text(harmless(one)), (0, 0, 0, 2), expand=False) for one in sentences]
    return Group(*parts)
