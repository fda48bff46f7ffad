"""People at the static site."""

import json
import time
from types import SimpleNamespace

import psutil
from playwright.sync_api import expect

from support.browsing import Person, launch_options

READY = "[data-note=offline]"
HAS_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((one) => one.includes("quick-start"));
  const kept = name ? await (await caches.open(name)).keys() : [];
  return kept.some(({ url }) => url.includes("/snapshot/"));
}"""


def install(person, host):
    """The first visit, until the site works without a network."""
    person.page.goto(host.url)
    expect(person[READY]).to_be_visible(timeout=60_000)
    return person


def await_snapshot(person):
    """With it, the next start is quick."""
    deadline = time.monotonic() + 60
    while not person.page.evaluate(HAS_SNAPSHOT):
        person.page.wait_for_timeout(200)
        assert time.monotonic() < deadline, "No snapshot was kept."


def cut_network(person, host):
    host.is_down = True
    person.context.set_offline(True)


def saved_backup(person):
    """From the home page."""
    person.do("backups")
    with person.page.expect_download() as download:
        person.do("save-backup")
    person.do("close")
    expect(person["dialog"]).to_be_hidden()
    return json.loads(download.value.path().read_bytes())


def choose_file(person, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    person.page.get_by_label(label).set_input_files(file)


def with_profile(playwright, path, folder, name="Ada", **options):
    """Someone whose browser keeps its files on the disk, and is not a private window."""

    def new_context(**context):
        launching = launch_options(path) | context
        return playwright.chromium.launch_persistent_context(folder, **launching)

    return Person(SimpleNamespace(new_context=new_context), name, **options)


def processes_of(profile):
    """Those of the browser that this process started with that folder."""
    for child in psutil.Process().children(recursive=True):
        try:
            words = " ".join(child.cmdline())
        except psutil.Error:
            continue
        if f"--user-data-dir={profile}" in words and "--type=" not in words:
            return [child, *child.children(recursive=True)]
    raise AssertionError("The browser is not running.")
