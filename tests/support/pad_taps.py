"""Filling in a score pad in a browser."""

from playwright.sync_api import expect


def start_pad(person, game, *names):
    """From the home page."""
    person.do("pad")
    person[f".of-games [href='#pad/{game}']"].click()
    expect(person[f"[href='#pad/{game}'][aria-current]"]).to_be_visible()
    for seat, name in enumerate(names):
        if person[".pad-people input"].count() == seat:
            person.do("add-person")
        person[".pad-people input"].nth(seat).fill(name)
    person.do("start")
    expect(person[".pad"]).to_be_visible()


def tap_keys(person, *keys):
    for key in keys:
        person[f"[data-key='{key or 'blank'}']"].tap()


def enter_season(person, season, at_each_page=lambda: None):
    """By touch, from its first page to its summary."""
    for seat, park in enumerate(season["parks"]):
        for count in ("hatched", "bites"):
            for _ in range(park[count]):
                person[f"[data-seat='{seat}'] [data-count={count}] [data-do=plus]"].tap()
    at_each_page()
    person.do("next")
    for park in season["parks"]:
        tap_keys(person, *(one.removeprefix("angry ") for face in park["islands"] for one in face))
        at_each_page()
        person.do("next")
    for step in ("blue", "yellow", "trend", "tour", "feeding"):
        expect(person[f"[data-page={step}][aria-busy=false]"]).to_be_visible()
        for seat, park in enumerate(season["parks"]):
            if step == "yellow" and "legend" in park:
                person[f"[data-seat='{seat}'] button"].nth(park["legend"]).tap()
        at_each_page()
        person.do("next")
    at_each_page()


def enter_hoard(person, hoard):
    for colour, row in hoard["treasures"].items():
        person[f"[data-colour={colour}] .pad-treasures"].tap()
        tap_keys(person, *row)
    for colour in hoard["caves"]:
        person[f"[data-colour={colour}] .pad-cave"].tap()


def expect_totals(person, scores):
    expect(person[".pad .total td"]).to_have_text([str(score) for score in scores])
