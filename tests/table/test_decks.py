"""A visitor's own decks, and tables that play with them."""

import pytest

from dragontable import Deck, new_game
from dragontable._decks import deck_from_rows, rows_of, standard_deck
from support.deck_files import deck_in
from support.playing import play_randomly

GOBLETS = [
    {"colour": "red", "card": "Goblet", "copies": "70", "points": "2"}
    | {"own sheep": "1", "any sheep": "0", "picture": "crown"}
]


def keep(guest, name="Ours", game="sheep", rows=GOBLETS):
    return guest.http.post("decks", json={"game": game, "name": name, "rows": rows}).json()["id"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_template_or_a_kept_deck_downloads_as_a_file_that_uploads_again(guest, kind):
    ada = guest("Ada")
    template = ada.http.get("decks/parks/file", params={"as": kind})
    assert deck_in(template.content) == standard_deck("parks")
    own = ada.http.get(f"decks/{keep(ada, 'Zoë/ “竜”')}/file", params={"as": kind})
    read = ada.http.post("deck-files", content=own.content).json()
    assert read == {"game": "sheep", "rows": GOBLETS, "notes": []}
    assert ada.http.post("decks", json=read | {"name": "Again"}).status_code == 201


def test_an_upload_gets_all_its_problems_in_the_visitors_language(guest):
    file = "Farbe;Karte;Anzahl;Punkte;eigene Schafe;beliebige Schafe\nrto;Dieb;1\nrot;Dieb;x"
    http = guest("Ada").http
    assert http.post("deck-files?language=de", content=file).json()["problems"] == [
        "Zeile 2, Farbe: 'rto' ist keine Farbe dieses Spiels; meinst du 'rot'?",
        "Zeile 3, Anzahl: 'x' sollte eine ganze Zahl von 0 bis 250 sein",
    ]
    assert "limit is 5 MB" in http.post("deck-files", content=bytes(5_000_001)).text


def test_a_deck_is_its_owners_alone(guest):
    owner, other = guest("Owner"), guest("Other")
    deck, change = keep(owner), {"revision": 0, "name": "Mine", "rows": GOBLETS}
    assert other.http.get("decks").json() == []
    assert other.http.get(f"decks/{deck}").status_code == 404
    assert other.http.get(f"decks/{deck}/file").status_code == 404
    assert other.http.put(f"decks/{deck}", json=change).status_code == 404
    assert "no such deck" in other.open_table("sheep").refusal("deck", deck=deck)
    other.http.delete(f"decks/{deck}")
    keep(owner)
    assert [one["name"] for one in owner.http.get("decks").json()] == ["Ours", "Ours 2"]


def test_a_change_that_is_wrong_or_out_of_date_leaves_the_deck_as_it_was(guest):
    http, path = guest("Ada").http, f"decks/{keep(guest('Ada'))}"

    def change(revision, *rows):
        return http.put(path, json={"revision": revision, "name": "New", "rows": rows}).text

    harp = GOBLETS[0] | {"card": "Harfe", "picture": ""}
    assert "red-harp" in change(0, harp)
    assert "changed elsewhere" in change(0, *GOBLETS)
    assert "costs 1 to 10 sheep" in change(1, harp | {"own sheep": "0"})
    assert "that card already" in change(1, harp, harp)
    assert [row["card"] for row in http.get(path).json()["rows"]] == ["harp"]


@pytest.mark.parametrize(
    ("kept", "typed", "language", "refusal"),
    [
        ("Goblet", "goblet", "en", "has that card already: red Goblet."),
        ("Cup +", "Cup ++", "en", "'Cup ++' counts as the name of another card: red Cup +."),
        ("coins", "Pieces", "en", "'Pieces' counts as the name of another card: red coins."),
        ("harp", "harpe", "de", "'harpe' gilt als Name einer anderen Karte: rote Harfe."),
    ],
)
def test_a_name_that_is_taken_is_refused_with_the_card_that_has_it(
    guest, kept, typed, language, refusal
):
    rows = [GOBLETS[0] | {"card": name} for name in (kept, typed)]
    deck = {"game": "sheep", "name": "Ours", "rows": rows}
    answer = guest("Namer").http.post(f"decks?language={language}", json=deck)
    assert answer.status_code == 400
    assert refusal in answer.json()["refusal"]


def test_a_table_keeps_its_deck_whatever_becomes_of_the_original(guest):
    ada, cy = guest("Host"), guest("Cy")
    tab, deck = ada.open_table("sheep"), keep(ada)
    watcher = cy.visit(tab.code)
    assert "no such deck" in tab.refusal("deck", deck=keep(ada, game="parks", rows=None))
    assert "host" in watcher.refusal("deck", deck=None)
    tab.ask("deck", deck=deck)
    ada.http.delete(f"decks/{deck}")
    assert len(tab["table"]["chairs"]) == 2
    tab.ask("add-chair", kind="bot")
    assert "could run out with 3 players" in tab.refusal("start")
    tab.ask("remove-chair", chair=tab.chair(2)["id"])
    tab.ask("start")
    assert set(tab.view["seats"][tab.view["seat"]]["hand"]) == {"red-goblet"}
    assert "begun" in tab.refusal("deck", deck=None)
    shown = cy.http.get(f"tables/{tab.code}/deck").json()
    assert (shown["name"], shown["rows"], shown["players"]) == ("Ours", GOBLETS, [2])
    assert shown["reference"]["cards"]["red-goblet"]["picture"] == "crown"


def test_a_rematch_and_a_game_played_on_have_the_same_deck(host, guest):
    rows = rows_of(standard_deck("parks"))[1:]
    game = play_randomly(new_game("parks", 2, deck=Deck(deck_from_rows("parks", rows))))
    ada, code = guest("Ada"), host.store_table(game, "Ada", "bot", deck_name="Ours")
    tab = ada.visit(code)
    tab.ask("rematch")
    again = ada.http.post(f"replays/{code}/tables", json={"position": 0, "seat": 0}).json()["code"]
    shown = [ada.http.get(f"tables/{one}/deck").json() for one in (tab["table"]["rematch"], again)]
    assert [(one["name"], one["rows"]) for one in shown] == [("Ours", rows), ("", rows)]
