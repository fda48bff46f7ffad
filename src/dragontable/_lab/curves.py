"""A sweep's curves, as a page, as CSV and for the terminal."""

import itertools
import math
from collections.abc import Sequence
from typing import Final
from xml.etree.ElementTree import Element

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from dragontable._balance.estimates import Estimate
from dragontable._decks.writing import as_csv
from dragontable._lab.charts import h
from dragontable._lab.page import document
from dragontable._lab.study import figure, with_interval
from dragontable._lab.sweep import Curve

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 408, 10, 190  # Of the plot, in a picture of 420 by 230.
_MOST_LABELS: Final = 12
_BAR: Final = 30  # Characters.
_READING: Final = (
    "Each band or bar is a 95% interval. Every value was played on the same deals, so luck tends "
    "to move a whole curve rather than to bend it."
)


def _by_topic(curves: Sequence[Curve]) -> dict[str, list[Curve]]:
    return {topic: list(own) for topic, own in itertools.groupby(curves, lambda one: one.topic)}


def _range_of(curves: Sequence[Curve]) -> tuple[float, float]:
    ends = [end for curve in curves for one in curve.points.values() for end in one[1:3]]
    ends += [curve.even for curve in curves if curve.even is not None]
    return (min(ends), max(ends)) if max(ends) > min(ends) else (ends[0] - 1, ends[0] + 1)


def sweep_csv(label: str, curves: Sequence[Curve]) -> str:
    rows = (
        [label, value, curve.topic, curve.name, *(round(end, 5) for end in one[:3]), one.games]
        for curve in curves
        for value, one in curve.points.items()
    )
    return as_csv([["sweep", "at", "topic", "name", "value", "low", "high", "games"], *rows])


def sweep_page(title: str, setting: str, label: str, curves: Sequence[Curve]) -> str:
    sections = [
        h("section", h("h2", topic), _chart(label, own), _legend(own), _figures(label, own))
        for topic, own in _by_topic(curves).items()
    ]
    return document(title, h("p", f"{setting} {_READING}"), h("div.curves", sections))


def _chart(label: str, curves: list[Curve]) -> Element:
    values, (least, most) = sorted(curves[0].points), _range_of(curves)

    def x(value: float) -> str:
        return (
            f"{_LEFT + (_RIGHT - _LEFT) * (value - values[0]) / (values[-1] - values[0] or 1):.1f}"
        )

    def y(figure: float) -> str:
        return f"{_BOTTOM - (_BOTTOM - _TOP) * (figure - least) / (most - least):.1f}"

    def across(kind: str, level: float) -> Element:
        return h(f"line.{kind}", x1=str(_LEFT), x2=str(_RIGHT), y1=y(level), y2=y(level))

    def drawn(number: int, curve: Curve) -> Element:
        low, line, high = (
            [f"{x(value)},{y(one[end])}" for value, one in curve.points.items()]
            for end in (1, 0, 2)
        )
        dots = [h("circle", cx=x(at), cy=y(one.value), r="2.5") for at, one in curve.points.items()]
        band = h("polygon", points=" ".join(low + high[::-1]))
        return h(f"g.curve-{number}", band, h("polyline", points=" ".join(line)), dots)

    levels, even, unit = _ticks(least, most), curves[0].even, curves[0].unit
    return h(
        "svg",
        [across("grid", level) for level in levels],
        [h("text.level", figure(level, unit), x=str(_LEFT - 6), y=y(level)) for level in levels],
        None if even is None else across("even", even),
        [
            h("text", str(value), x=x(value), y=str(_BOTTOM + 18))
            for value in values[:: math.ceil(len(values) / _MOST_LABELS)]
        ],
        h("text", label, x=str((_LEFT + _RIGHT) // 2), y=str(_BOTTOM + 35)),
        itertools.starmap(drawn, enumerate(curves)),
        viewBox="0 0 420 230",
        role="img",
        **{"aria-label": f"{curves[0].topic}, by {label}"},
    )


def _ticks(least: float, most: float) -> list[float]:
    power = 10.0 ** math.floor(math.log10((most - least) / 5))
    step = next(power * times for times in (1, 2, 5, 10) if (most - least) / (power * times) <= 6)
    return [step * n for n in range(math.ceil(least / step), math.floor(most / step) + 1)]


def _legend(curves: list[Curve]) -> Element | None:
    keys = [h(f"span.key.curve-{number}", one.name) for number, one in enumerate(curves)]
    return h("p.legend", keys) if len(curves) > 1 else None


def _figures(label: str, curves: list[Curve]) -> Element:
    head = h("tr", h("th", label), [h("th", curve.name or "Mean") for curve in curves])
    rows = [
        h(
            "tr",
            h("th", str(value), scope="row"),
            [h("td", with_interval(curve.points[value], curve.unit)) for curve in curves],
        )
        for value in curves[0].points
    ]
    return h("details", h("summary", "The figures"), h("table", h("thead", head), h("tbody", rows)))


def sweep_summary(title: str, setting: str, label: str, curves: Sequence[Curve]) -> RenderableType:
    """The curves of the first topic, each with a row for a value."""
    parts: list[RenderableType] = [Text(f"{title}. {setting}", "bold"), Text(_READING, "dim")]
    first, *_ = _by_topic(curves).values()
    for curve in first:
        table = Table(Column(Text(label), justify="right"), Column(justify="right"), "", box=None)
        for value, one in curve.points.items():
            bar = _bar(one, curve.even, *_range_of(first))
            table.add_row(str(value), with_interval(one, curve.unit), bar)
        parts += ["", Text(", ".join(filter(None, [curve.topic, curve.name])), "bold"), table]
    return Group(*parts)


def _bar(estimate: Estimate, even: float | None, least: float, most: float) -> Text:
    def place(figure: float) -> int:
        return round((_BAR - 1) * (figure - least) / (most - least))

    marks = dict.fromkeys(range(place(estimate.low), place(estimate.high) + 1), "-")
    marks |= {} if even is None else {place(even): "|"}
    marks[place(estimate.value)] = "o"
    return Text("".join(marks.get(at, " ") for at in range(_BAR)).rstrip())
