import pytest
from playwright.sync_api import expect

from dragontable import new_game
from support.accessibility import check
from support.browsing import PHONE
from support.guests import store_table
from support.playing import play_randomly


def sheep(*names):
    return new_game("sheep", names, seed=1)


def test_what_awaits_me_comes_first_and_the_rest_is_paged_and_can_be_put_back(server, person):
    over = play_randomly(new_game("parks", 2, seed=1))
    store_table(server.data, sheep("Me", "Bo"), "Lister", "bo")
    store_table(server.data, sheep("Bo", "Me"), "bo", "Lister")
    for _ in range(12):
        store_table(server.data, over, "Lister", "bo")
    me = person("Lister", size=PHONE).visit(server.url)
    statuses = me["[data-part=running] .status"]
    expect(statuses).to_have_text(["Your turn!", "Waiting for Bo…"])
    me["[data-part=running] [data-do=close]"].last.click()
    expect(statuses).to_have_count(1)
    check(me, ".removed")
    me.do("restore")
    expect(statuses).to_have_count(2)
    expect(me["[data-part=finished] li"]).to_have_count(10)
    me.page.get_by_role("button", name="Older games").click()
    expect(me["[data-part=finished] li"]).to_have_count(2)


def test_the_cross_on_a_game_that_awaits_me_asks_and_never_hides_it(server, person):
    store_table(server.data, sheep("Me", "Bo"), "Quitter", "bo")
    me = person("Quitter").visit(server.url)
    for answer, status in [("no", "Your turn!"), ("yes", "A bot is playing for you.")]:
        me[".listings [data-do=close]"].click()
        me.do(answer)
        expect(me["dialog"]).to_be_hidden()
        expect(me[".listings .status"]).to_have_text(status)


def test_a_list_that_cannot_be_loaded_says_so(server, person):
    store_table(server.data, sheep("Me", "Bo"), "Offline", "bo")
    me = person("Offline")
    me.page.route("**/my-tables?*", lambda route: route.fulfill(body="<p>Not ours"))
    expect(me.visit(server.url)[".not-loaded p"]).to_have_text("Your games could not be loaded.")
    me.page.unroute("**/my-tables?*")
    me[".not-loaded button"].dispatch_event("click")
    expect(me[".listings li"]).to_have_count(1)
    expect(me[".not-loaded"]).to_have_count(0)


def change_answer(person, route, change):
    def fulfill(call):
        response = call.fetch()
        answer = response.json()
        change(answer)
        call.fulfill(response=response, json=answer)

    person.page.route(f"**/api/{route}?*", fulfill)


def test_a_game_that_the_page_cannot_draw_is_not_shown(server, person):
    def list_chess(welcome):
        welcome["games"]["chess"] = welcome["games"]["sheep"]

    def await_chess(tables):
        tables["awaiting"].append(tables["awaiting"][0] | {"game": "chess", "code": "CHESS1"})

    store_table(server.data, sheep("Me", "Bo"), "Curious", "bo")
    me = person("Curious")
    change_answer(me, "welcome", list_chess)
    change_answer(me, "my-tables", await_chess)
    expect(me.visit(server.url)[".listings li"]).to_have_count(1)
    expect(me["[data-game]"]).to_have_count(2)
    me.do("decks")
    expect(me["[data-do=new-deck]"]).to_have_count(2)


@pytest.mark.long
def test_a_game_without_a_tutorial_or_a_coach_offers_neither(server, person):
    me = person("Untaught")
    change_answer(
        me, "welcome", lambda it: it["games"]["sheep"].update(tutorial=False, coach=False)
    )
    expect(me.visit(server.url)["[data-game=parks] [data-do=learn]"]).to_be_visible()
    expect(me["[data-game=sheep] .button"]).to_have_text(["Rules", "Play"])

    me.visit(server.url, store_table(server.data, sheep("Me", "Bo"), "Untaught", "bot"))
    expect(me[".dock.my-turn"]).to_be_visible()
    expect(me["[data-do=bulb]"]).to_have_count(0)

    over = store_table(server.data, play_randomly(sheep("Me", "Bo")), "Untaught", "bot")
    for fragment, button in [(over, "replay"), (f"review/{over}", "play-on")]:
        expect(me.visit(server.url, fragment)[f"[data-do={button}]"]).to_be_visible()
        expect(me["[data-do=review]"]).to_have_count(0)


def test_a_link_to_a_game_that_the_page_cannot_draw_says_so(server, person):
    def as_chess(near):
        far = near.connect_to_server()
        far.on_message(lambda text: near.send(text.replace('"game":"sheep"', '"game":"chess"')))

    me = person("Lured")
    me.page.route_web_socket("**/socket?*", as_chess)
    me.visit(server.url, store_table(server.data, sheep("Me", "Bo"), "Lured", "bo"))
    expect(me["h1"]).to_have_text("This page cannot show that game.")


def test_a_new_visitor_sees_both_play_buttons_at_every_size(server, person):
    me = person("Newcomer", locale="de").visit(server.url)
    upright, sideways = [(360, 640), (390, 844)], [(740, 340), (844, 340), (667, 331)]
    for width, height in [*upright, *sideways, (1024, 768), (1366, 768), (1920, 1080)]:
        me.page.set_viewport_size({"width": width, "height": height})
        for game in "parks", "sheep":
            expect(me[f"[data-game={game}] [data-do=play]"]).to_be_in_viewport(ratio=1)
