"""The site as an app: what it weighs, whom it talks to, and whether it can be installed."""

import json
import re
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browsing import skip_or_fail
from support.site import install, with_profile

pytestmark = pytest.mark.long


@pytest.mark.parametrize("has_icons", [True, False])
def test_chromium_finds_it_installable_and_not_without_icons(playwright, host, tmp_path, has_icons):
    path = shutil.which("chromium") or skip_or_fail("The whole Chromium", "its shell cannot tell")
    if not has_icons:
        manifest = json.loads((host.folder / "manifest.json").read_bytes()) | {"icons": []}
        host.extra["manifest.json"] = json.dumps(manifest).encode()
    ada = with_profile(playwright, path, tmp_path)
    ada.page.goto(host.url)
    faults = ada.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    ada.context.close()
    assert (faults == []) == has_icons, faults


def test_a_first_visit_stays_on_its_host_and_within_its_budget(host, person):
    ada, asked = person("Ada"), []
    ada.context.on("request", lambda request: asked.append(request.url))
    install(ada, host)
    assert [url for url in asked if not url.startswith(host.url)] == []
    paths = [path for path, *_ in host.sent]
    home = host.sent[: paths.index("worker/host.js")]
    assert sum(size for _, size, _ in home) < 300_000
    assert sum(size for _, size, _ in host.sent) < 8_000_000


def test_the_policy_bars_other_hosts_and_markup_from_strings(host, person):
    ada = person("Ada")
    ada.page.goto(host.url)
    expect(ada["[data-do=play]"]).to_have_count(2)
    barred = ada.page.evaluate("""() => new Promise((done) => {
      const seen = [];
      document.onsecuritypolicyviolation = (event) =>
        seen.push(event.effectiveDirective) === 2 && done(seen.sort());
      fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
      try { document.body.innerHTML = "<b>"; } catch {}
    })""")
    assert barred == ["connect-src", "require-trusted-types-for"]
    ada.errors.clear()


def test_it_has_a_preview_and_the_licences_of_all_that_it_carries(host):
    index = (host.folder / "index.html").read_text(encoding="utf-8")
    [picture] = re.findall(r'"og:image" content="[^"]*?([\w.]+)"', index)
    with Image.open(host.folder / picture) as preview:
        assert preview.size == (1200, 630)
    licences = (host.folder / "licences.txt").read_text(encoding="utf-8")
    carried = ["Pyodide", "pydantic_core", "librt", "calamine", "Mozilla Public", "PYTHON SOFTWARE"]
    assert [name for name in carried if name not in licences] == []
