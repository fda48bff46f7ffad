"""The examples in the README and docs/ run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from dragontable import replay
from support.playing import RECORDS, example

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_the_python_examples_print_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists()


@pytest.mark.parametrize("name", [path.stem for path in sorted(RECORDS.glob("[ps]*.json"))])
def test_the_page_on_views_lists_every_key_and_every_events_arguments(name):
    page = (ROOT / "docs" / "views.md").read_text(encoding="utf-8")
    game = replay(example(name))
    view = game.view(0)
    assert [key for key in [*view, *view["seats"][0]] if f"`{key}`" not in page] == []
    for key, arguments in {event["key"]: event["args"] for event in game.events(0)}.items():
        [listed] = re.findall(rf"^\|[^|]*`{key}`[^|]*\|([^|]*)\|$", page, re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", listed)) == set(arguments)
