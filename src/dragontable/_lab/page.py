"""A study as one HTML page that needs nothing else."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element, tostring

from dragontable._balance.estimates import FALSE_ALARMS
from dragontable._lab import measures
from dragontable._lab.charts import Content, bar_chart, h, interval_chart
from dragontable._lab.study import Study

_POLICY: Final = "default-src 'none'; style-src 'unsafe-inline'"
_LEAD: Final = "A lead is a player's score less the mean of the others'."


def page(study: Study, proposals: Sequence[str] = ()) -> str:
    findings, *others = _sections(study)
    changes = h("section", h("h2", "Proposed changes"), bullets(proposals)) if proposals else None
    title = f"{study.spec.label}: balance report"
    return document(title, h("p", study.setting), findings, changes, others)


def document(title: str, *content: Content) -> str:
    style = Element("style")
    style.text = Path(__file__).with_name("page.css").read_text("utf-8")
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        h("title", title),
        style,
    )
    body = h("body", h("main", h("h1", title), content))
    return (
        f"<!doctype html>\n{tostring(h('html', head, body, lang='en'), 'unicode', method='html')}\n"
    )


def bullets(sentences: Sequence[str]) -> Element:
    return h("ul", [h("li", sentence) for sentence in sentences])


def _sections(study: Study) -> Iterator[Element]:
    def chart(topic: str, heading: str) -> Content:
        return interval_chart(study, lines, heading) if (lines := study.on(topic)) else None

    def folded(summary: str, content: Content) -> Content:
        return None if content is None else h("details", h("summary", summary), content)

    yield h("section", h("h2", "Findings"), _findings(study))
    yield h("section.reading", h("h2", "How to read this"), _guide(study))
    yield h(
        "section",
        h("h2", "Does the seat matter?"),
        h("p", f"Player 1 sits first. A shared win is split. {_LEAD}"),
        chart(measures.SEATS, "Wins"),
        chart(measures.SEAT_LEADS, "Lead"),
    )
    yield h(
        "section",
        h("h2", "Scores, margins and length"),
        h("div.figures", [bar_chart(*spread) for spread in study.spreads.items()]),
        h("div.unplotted", chart(measures.GAMES, "Mean"), chart(measures.TIES, "Games")),
    )
    yield h(
        "section",
        h("h2", measures.POINTS),
        h("p", "The mean for one player in one game. It says what is scored, not what wins."),
        chart(measures.POINTS, "Points"),
        folded("For the winners alone", chart(measures.WINNERS_POINTS, "Points")),
    )
    for number, (family, meaning) in enumerate(study.families.items()):
        leads = chart(family, "Lead") or h("p", "No draw could have brought another card.")
        yield h(
            "section",
            h("h2", family),
            h("p", meaning),
            leads if number == 0 or len(study.on(family)) < 20 else folded("Show them", leads),
            folded("As a change in the chance to win", chart(family + measures.AS_WINS, "Chance")),
        )


def _findings(study: Study) -> Iterator[Element]:
    keys = {trial.label: f".key.trial-{index}" for index, trial in enumerate(study.trials)}
    for heading, sentences in study.findings().items():
        yield h(f"h3{keys.get(heading, '')}", heading)
        yield bullets(sentences)


def _guide(study: Study) -> Element:
    intervals = (
        "Each line through a dot or a bar, and each range in small print, is a 95% interval. One "
        "in twenty misses the truth, so among many cards a few will seem to differ by chance."
    )
    errors = study.significance.errors(len(study.trials[0].games))
    findings = (
        "A star marks a finding, and a hollow dot an estimate that is none. A finding lies at "
        f"least {errors:.1f} standard errors from even, so that at most one "
        f"report in {1 / FALSE_ALARMS:.0f} calls any noise a finding. "
        "More games find smaller effects."
    )
    cards = (
        "A card is measured by the luck of the draw alone: by how players fare who happened to "
        "get it. That winners draw more cards, or can afford better ones, does not count for it."
    )
    bots = "All this is true of these bots. People, or other bots, may use a card better or worse."
    return bullets([intervals, findings, cards, bots])
