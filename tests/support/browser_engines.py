"""Starts Firefox and WebKit under WebDriver, each with a phone's viewport and nothing stored."""

import contextlib
import os
import shutil
import subprocess
import warnings
from pathlib import Path

from selenium import webdriver

from support.browsing import PHONE, skip_or_fail

ENGINES = ["firefox", "webkit"]
# Where .ci/run puts it.
_GECKODRIVER = Path(__file__).parents[2] / ".tools" / "geckodriver" / "bin" / "geckodriver"
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.shutdown.fastShutdownStage": 1,  # Or else it may take ten seconds to quit.
    "ui.useOverlayScrollbars": 1,
    # Automation must not hide the delay that players meet.
    "network.websocket.delay-failed-reconnects": True,
}
# MiniBrowser's window is never narrower than its toolbar.
_SMALL_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px; }"


def launch(engine, folder, *, motion):
    """A context manager for a driver, and a list that grows by each error in its console."""
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")  # Selenium fetches nothing.
    return {"firefox": _firefox, "webkit": _webkit}[engine](folder, motion)


def _find(remedy, *names):
    return next(filter(None, map(shutil.which, names)), None) or skip_or_fail(names[0], remedy)


@contextlib.contextmanager
def _firefox(folder, motion):
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("install Firefox", "firefox-esr", "firefox")
    program = _find("install it, as from conda-forge", "geckodriver", _GECKODRIVER)
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    options.set_preference("ui.prefersReducedMotion", int(not motion))
    service = webdriver.FirefoxService(program, log_output=str(folder / "log"))
    with webdriver.Firefox(options, service) as driver:
        errors = []
        driver.script.add_javascript_error_handler(lambda entry: errors.append(entry.text))
        driver.browsing_context.set_viewport(driver.current_window_handle, PHONE)
        yield driver, errors


@contextlib.contextmanager
def _webkit(folder, motion):
    program = _find("install WebKitGTK's driver (webkit2gtk-driver)", "WebKitWebDriver")
    settings, log = folder / "gtk-3.0", folder / "log"
    settings.mkdir()
    (settings / "gtk.css").write_text(_SMALL_TOOLBAR)
    (settings / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with _display() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "LC_ALL": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
        }
        service = webdriver.WebKitGTKService(program, log_output=str(log), env=environment)
        # Selenium warns of the way in which it connects to this driver itself.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(options, service)
        # Selenium would wait for ever, and this driver can stall, as it does on screenshots.
        driver.command_executor.client_config.timeout = 60
        with driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
            yield driver, []  # It keeps the console of an automated window to itself.


@contextlib.contextmanager
def _display():
    """One for each browser, so that no window covers another or takes its pointer."""
    command = [_find("install it (xvfb)", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
