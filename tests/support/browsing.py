"""People at real browsers. They go by what is on the page, with a mouse or a keyboard."""

import json
import os
import random
import shutil
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from support.guests import key_of

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}

# Tests share a server and their players' cookies, and so would inherit each other's settings.
_FRESH_PLAYER = {"portrait": 1, "language": "", "readsAloud": False, "quietHours": None}
_FRESH_PLAYER |= {"lastSetUp": {}, "explained": [], "mutedPeople": []}

# The first of these that is on the page is what a person presses next.
NEXT_PRESSES = [
    "[data-do=go-on]",
    ".my-turn [data-do=look]",
    ".my-turn [data-do=confirm]:not([aria-disabled])",
    "main:has(.dock.my-turn) .island-slot.ready",
    ".my-turn .hand-card:not([aria-disabled])",
    ".source.offered",
    ".steal-choice",
    ".target:not([aria-disabled])",
    # Cheap treasures first, and not every action, so that a game is short.
    "[data-state=offered]:is([data-card$=coins], [data-card$=-ring], [data-card$=harp])",
    "[data-state=offered]:has([data-kind=treasure])",
    ".my-turn [data-state=offered]:not([data-card$=dragon]), [data-do=end-turn]",
    ".my-turn :is([data-do=allow], [data-do=block])",
    "[data-do=vote-yes], [data-do=vote-no]",
]
WATCH_SOCKETS = """
window.unanswered = 0;
window.WebSocket = class extends WebSocket {
  #owed = 0; // Each has its own, since one may close while the next is waiting for an answer.
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).answer) setTimeout(() => this.#owed && this.#count(-1));
    });
    this.addEventListener("close", () => this.#count(-this.#owed));
  }
  send(data) { this.#count(1); super.send(data); }
  #count(change) { this.#owed += change; window.unanswered += change; }
};
// A static site's worker. One that has started already is noticed at its next message.
const post = Worker.prototype.postMessage;
const watch = ({ data }) => {
  if (data.frame?.answer) setTimeout(() => window.unanswered--);
  if (data.frame?.play) window.onPlay?.(data.frame.play.view);
  if (data.kind === "ready") window.unanswered = 0;
};
Worker.prototype.postMessage = function (message) {
  this.addEventListener("message", watch);
  if (message.kind === "ask") window.unanswered++;
  post.call(this, message);
};
"""
# The page ignores a quick second tap in one place. Here each tap seems to come a second later.
SPACED_TAPS = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let taps = 0;
  // After the page has noted the tap's end, whichever script came first.
  window.addEventListener("pointerup", () => window.realTapTimes || taps++);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return real.call(this) + 1000 * (taps + (window.realTapTimes ? 1 : 0)); },
  });
}"""
_WATCH_BACK = """{
  const back = history.back.bind(history);
  history.back = () => { window.isGoingBack = true; back(); };
  window.addEventListener("popstate", () => { window.isGoingBack = false; });
}"""
FIND_NEXT = """async ([selectors, chance, goal]) => {
  while (window.unanswered > 0) await new Promise((go) => setTimeout(go, 1));
  if (document.querySelector(goal)) return ["arrived"];
  if (document.querySelector("[data-scene=result]")) return ["over"];
  const found = selectors.map((one) => document.querySelectorAll(one)).find((all) => all.length);
  window.next = found?.[Math.floor(chance * found.length)];
  if (!next) return ["waiting"];
  next.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = next.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  if (!next.contains(document.elementFromPoint(...point))) {
    throw new Error(`Out of reach: ${next.outerHTML}`);
  }
  return ["found", ...point];
}"""
_TABS_TO_NEXT = """() => {
  const stops = [...document.querySelectorAll("a, button, input, select, summary, [tabindex]")];
  return next.isConnected ? stops.indexOf(next) - stops.indexOf(document.activeElement) : null;
}"""


def find_chromium(playwright):
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    paths = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in paths if path and os.path.exists(path)), None)


def skip_or_fail(what, remedy):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI never skips.")
    pytest.skip(f"This needs {what}: {remedy}")


def launch_options(path):
    arguments = [
        "--disable-gpu",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.*",
    ]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {"executable_path": path, "args": arguments, "chromium_sandbox": not is_root}


def launch(playwright, path):
    return playwright.chromium.launch(**launch_options(path))


class Person:
    def __init__(self, browser, name, *, size=DESKTOP, pace="instant", **context):
        usual = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": size is PHONE}
        self.context = browser.new_context(viewport=size, **usual | context)
        preferences = json.dumps(json.dumps(_FRESH_PLAYER | {"name": name, "pace": pace}))
        self.context.add_init_script(
            f"if (location.host) localStorage.dragontable ??= {preferences};"
            f"{WATCH_SOCKETS}{SPACED_TAPS}{_WATCH_BACK}"
        )
        self.page = self.context.new_page()
        for way in "goto", "reload", "go_back":
            setattr(self.page, way, partial(self._navigate, getattr(self.page, way)))
        self.devtools = self.context.new_cdp_session(self.page)
        self.page.set_default_timeout(15_000)
        self.errors, self.frames, self.requests = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._on_console)
        self.page.on("websocket", self._on_socket)
        self.name, self.uses_keyboard = name, False
        self._random = random.Random(name)

    def _navigate(self, way, *arguments, **options):
        """Closing a dialog takes a step back, which a test could overtake and a person cannot."""
        self.page.wait_for_function("() => !window.isGoingBack")
        return way(*arguments, **options)

    def _on_socket(self, socket):
        # Playwright cannot take a built-in method as a listener.
        socket.on("framereceived", partial(self.frames.append))
        socket.on("framesent", partial(self.requests.append))

    def _on_console(self, message):
        if message.type in {"error", "warning"}:
            self.errors.append(f"{message.text} at {message.location['url']}")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def do(self, action):
        self[f"[data-do={action}]:visible"].last.click()

    @property
    def code(self):
        return self.page.url.partition("#")[2]

    def prefer(self, **preferences):
        """For every page that is loaded from now on."""
        self.page.add_init_script(
            "if (location.host) localStorage.dragontable = JSON.stringify("
            f"{{...JSON.parse(localStorage.dragontable), ...{json.dumps(preferences)}}});"
        )

    def visit(self, url, fragment=""):
        """As the visitor whose seats `store_table` gives to this name."""
        self.context.add_cookies([{"name": "dragontable", "value": key_of(self.name), "url": url}])
        self.page.goto(f"{url}#{fragment}")
        return self

    def open_table(self, url, game, *, bots=1, here=0, friends=0):
        """Sets up a lobby, and returns its link."""
        self.page.goto(url)
        self[f"[data-game={game}] [data-do=play]"].click()
        kinds = ["person"] * here + ["open"] * friends + ["normal"] * bots
        expect(self[".lobby"]).to_be_visible()
        if self["[data-do=usual-set-up]"].count():
            self.do("usual-set-up")
        expect(self[".chair"]).to_have_count(3)
        if len(kinds) == 1:
            self[".chair button"].last.click()
            self.do("remove-chair")
        for _ in kinds[2:]:
            self.do("add-chair")
            self.do("add-bot")
        expect(self[".chair"]).to_have_count(len(kinds) + 1)
        for index, kind in enumerate(kinds[: here + friends], 1):
            self.change_chair(index, f"kind-{kind}")
        expect(self[".chair[data-kind=bot]"]).to_have_count(bots)
        return self.page.url

    def change_chair(self, index, *actions):
        """Such as "kind-bot" and "level-hard", in the lobby."""
        self[".chair button"].nth(index).click()
        for action in actions:
            self.do(action)
            expect(self[f"[data-do={action}]"]).to_have_attribute("aria-pressed", "true")
        self.do("done")

    def start(self):
        self.do("start")
        expect(self["[data-scene=play]"]).to_be_visible()

    def step(self, goal=None, presses=NEXT_PRESSES):
        """Presses one thing if there is one. Returns "found", "waiting", "arrived" or "over"."""
        state, *point = self.page.evaluate(FIND_NEXT, [presses, self._random.random(), goal])
        if state == "found" and self.uses_keyboard:
            self._tab_to_next()
        elif state == "found":
            self._click(*point)
        return state

    def _click(self, x, y):
        """Real input, but without moving the mouse there first, which costs a frame."""
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.devtools.send("Input.dispatchMouseEvent", press)

    def tap_twice(self, selector, gap, *, once_there=".dock", aim_at=None):
        """Real touches, whose own times are `gap` ms apart however busy the machine is.

        The second comes when the screen shows `once_there`. It lands where the first did, or on
        the nearest point of `aim_at`, as an unsteady finger's would.
        """
        self[selector].first.scroll_into_view_if_needed()
        self.page.evaluate("window.realTapTimes = true")
        first, began = self[selector].first.bounding_box(), time.time()
        x, y = first["x"] + first["width"] / 2, first["y"] + first["height"] / 2
        self._touch(x, y, began)
        expect(self[once_there].first).to_be_visible()
        if aim_at:
            box = self[aim_at].first.bounding_box()
            x = min(max(x, box["x"] + 6), box["x"] + box["width"] - 6)
            y = min(max(y, box["y"] + 6), box["y"] + box["height"] - 6)
        self.page.wait_for_timeout(max(0, gap - (time.time() - began) * 1000))
        self._touch(x, y, began + gap / 1000)
        self.page.wait_for_timeout(100)

    def _touch(self, x, y, moment):
        for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
            touch = {"type": kind, "touchPoints": points, "timestamp": moment}
            self.devtools.send("Input.dispatchTouchEvent", touch)

    def sent(self):
        return [json.loads(request) for request in self.requests]

    @property
    def view(self):
        """The last that the server sent."""
        self.page.wait_for_function("() => !window.unanswered")
        return [frame["play"] for frame in map(json.loads, self.frames) if "play" in frame][-1][
            "view"
        ]

    def press(self, selector):
        """With Tab and Enter alone."""
        self[selector].evaluate("(control) => { window.next = control; }")
        self._tab_to_next()

    def _tab_to_next(self):
        for _ in range(100):
            distance = self.page.evaluate(_TABS_TO_NEXT)
            if not distance:
                if distance == 0:
                    self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab" if distance > 0 else "Shift+Tab")
        raise AssertionError(f"The keyboard cannot reach {self.page.evaluate('next.outerHTML')}")

    def play_until(self, selector):
        assert play(self, goal=selector) == "arrived", f"The game ended without {selector}."


def play(*people, goal=None, presses=NEXT_PRESSES):
    """Until all of them see the goal, or the result. Returns "arrived" or "over"."""
    last_press, count = time.monotonic(), 0
    while (states := {person.step(goal, presses) for person in people}) not in [
        {"arrived"},
        {"over"},
    ]:
        if "found" in states:
            last_press, count = time.monotonic(), count + 1
            assert count < 3000, "The presses lead nowhere."
        else:
            assert time.monotonic() - last_press < 20, people[0][".dock"].inner_text()
            people[0].page.wait_for_timeout(10)
    return states.pop()
