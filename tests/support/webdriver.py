"""People with a phone-sized Firefox or WebKit. `browsing.py` has those with Chromium."""

import json
import random
import time

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.pointer_input import PointerInput

from support.browsing import FIND_NEXT, NEXT_PRESSES, SPACED_TAPS, WATCH_SOCKETS
from support.guests import key_of

_WATCH_ERRORS = """{
  window.errors = [];
  const note = (...words) => errors.push(words.join(" "));
  const failed = ({ error, message, target }) =>
    note(message ?? `Not loaded: ${target.src ?? target.href}`, error?.stack);
  window.addEventListener("error", failed, { capture: true });
  window.addEventListener("unhandledrejection", ({ defaultPrevented, reason }) => {
    if (!defaultPrevented) note(reason, reason?.stack);
  });
  window.addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  Object.assign(window.console, { error: note, warn: note });
}"""
_CENTRE_OF = """(selector) => {
  const shown = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const control = shown.at(-1);
  if (!control || window.unanswered > 0) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}"""
_TIMEOUT_SECONDS = 60


class Phone:
    """Its methods take CSS selectors. Firefox gets touches; WebKitGTK can only be sent clicks."""

    def __init__(self, driver, console, name, *, pace="instant"):
        self.driver, self.name = driver, name
        self._errors, self._preferences = console, {"name": name, "pace": pace}
        self._pointer = "touch" if driver.name == "firefox" else "mouse"
        self._random = random.Random(name)

    def run(self, function, *arguments):
        """Calls a JavaScript function in the page, and awaits its result."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def visit(self, link):
        """Loads the page anew, as the visitor that `store_table` knows by this name."""
        self._collect_errors()
        self.driver.get(f"{link.partition('#')[0]}healthz")
        self.driver.add_cookie({"name": "dragontable", "value": key_of(self.name), "path": "/api"})
        self._set_preferences()
        self.load(link)

    def load(self, link):
        """WebKit cannot run a script before a page's own.

        So the page starts at home, and goes to the link's fragment once our scripts are in place.
        """
        url, _, fragment = link.partition("#")
        self._collect_errors()
        self.driver.get(url)
        self.sees("[data-do=play]")
        self._set_preferences()
        self.driver.execute_script(f"{_WATCH_ERRORS}{WATCH_SOCKETS}{SPACED_TAPS}")
        self.run("(fragment) => { if (fragment) location.hash = fragment; }", fragment)

    def _set_preferences(self):
        self.run(
            "(preferences) => { localStorage.dragontable ??= preferences; }",
            json.dumps(self._preferences),
        )

    def _collect_errors(self):
        self._errors += self.run("() => window.errors?.splice(0) ?? []")

    @property
    def errors(self):
        self._collect_errors()
        return self._errors

    def texts(self, selector):
        return self.run(
            "(s) => [...document.querySelectorAll(s)].map((e) => e.innerText)", selector
        )

    def count(self, selector):
        """Once the server has answered all that the page has asked."""
        self.until("the server's answer", lambda: self.run("() => !(window.unanswered > 0)"))
        return len(self.texts(selector))

    def sees(self, selector, count=None):
        """Waits until there are that many, or else any."""
        wanted = bool if count is None else count.__eq__
        self.until(f"{count=} of {selector}", lambda: wanted(self.count(selector)))

    def until(self, what, condition):
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not (outcome := condition()):
            assert time.monotonic() < deadline, f"Waited in vain for {what}. {self}"
            time.sleep(0.02)
        return outcome

    def __str__(self):
        return f"{self.name}'s {self.driver.name} shows {self.texts('body')}, with {self.errors}."

    def tap(self, selector):
        """The last that is shown."""
        self._tap_at(self._centre_of(selector))

    def do(self, action):
        self.tap(f"[data-do={action}]")

    def double_tap(self, selector, milliseconds):
        """Twice in one place, whatever is there by then, and the page sees the true interval."""
        point = self._centre_of(selector)
        self.run("() => { window.realTapTimes = true; }")
        self._tap_at(point, again_after=milliseconds)
        self.run("() => { window.realTapTimes = false; }")

    def _centre_of(self, selector):
        return self.until(f"{selector} to be in reach", lambda: self.run(_CENTRE_OF, selector))

    def _tap_at(self, point, again_after=None):
        pointer = PointerInput(self._pointer, self._pointer)
        actions = ActionChains(self.driver, duration=0, devices=[pointer]).w3c_actions
        finger = actions.pointer_action.move_to_location(*point).pointer_down().pointer_up()
        if again_after is not None:
            finger.pause(again_after / 1000).pointer_down().pointer_up()
        actions.perform()

    def open_table(self, url, game, *, bots=1, here=0, friends=0):
        """Sets up a lobby, and returns its link."""
        self.visit(url)
        self.tap(f"[data-game={game}] [data-do=play]")
        kinds = ["person"] * here + ["open"] * friends + ["normal"] * bots
        self.sees(".lobby")
        if self.count("[data-do=usual-set-up]"):
            self.do("usual-set-up")
        self.sees(".chair", 3)
        if len(kinds) == 1:
            self.tap(".chair button")
            self.do("remove-chair")
        for _ in kinds[2:]:
            self.do("add-chair")
            self.do("add-bot")
        self.sees(".chair", len(kinds) + 1)
        for index, kind in enumerate(kinds[: here + friends], 1):
            self.change_chair(index, f"kind-{kind}")
        self.sees(".chair[data-kind=bot]", bots)
        return self.driver.current_url

    def change_chair(self, index, action):
        self.tap(f".chair:nth-child({index + 1}) button")
        self.do(action)
        self.sees(f"[data-do={action}][aria-pressed=true]")
        self.do("done")

    def shorten(self, game):
        """In the lobby. Dragons and Sheep then ends at the fourth treasure."""
        if game == "sheep":
            self.do("house-rules")
            while self.run("() => Number(document.getElementById('goal')?.value ?? 99)") > 4:
                self.do("minus")
            self.do("close")
            self.sees("dialog[open]", 0)

    def start(self):
        self.do("start")
        self.sees("[data-scene=play]")

    def step(self, goal=None, presses=NEXT_PRESSES):
        """Presses one thing if there is one. Returns "found", "waiting", "arrived" or "over"."""
        state, *point = self.run(FIND_NEXT, [presses, self._random.random(), goal])
        if state == "found":
            self._tap_at(point)
        return state

    def play_until(self, selector):
        assert play(self, goal=selector) == "arrived", f"The game ended without {selector}."


def play(*phones, goal=None):
    """Until all of them see the goal, or the result. Returns "arrived" or "over"."""

    def progress():
        states = {phone.step(goal) for phone in phones}
        if "found" in states:
            return "found"
        return states.pop() if states in [{"arrived"}, {"over"}] else None

    for _ in range(3000):
        if (state := phones[0].until("something to press", progress)) != "found":
            return state
    raise AssertionError(f"The presses lead nowhere. {phones[0]}")
