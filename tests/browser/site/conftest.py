import contextlib
import shutil

import pytest

from support.browsing import find_chromium
from support.site import await_snapshot, install, with_profile
from support.static_host import built_site, hosting


@pytest.fixture(scope="package")
def shared_host():
    """One for all, since a browser keeps a site by its port."""
    with hosting(built_site()) as started:
        yield started


@pytest.fixture
def host(shared_host):
    """A request for a file that it lacks fails the test."""
    shared_host.sent.clear()
    yield shared_host
    missing = set(shared_host.missing) - {"/favicon.ico"}
    shared_host.may_go_on.set()
    shared_host.reset(built_site())
    assert missing == set()


@pytest.fixture(scope="package")
def after_first_visit(playwright, browser, shared_host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("profile")
    one = with_profile(playwright, find_chromium(playwright), folder)
    with contextlib.closing(one.context):
        await_snapshot(install(one, shared_host))
    assert one.errors == []
    return folder


@pytest.fixture
def profile(after_first_visit, tmp_path):
    """The folder of a browser that has made its first visit, which takes longer than most tests."""
    return shutil.copytree(after_first_visit, tmp_path / "profile")


@pytest.fixture
def returning(playwright, host, profile):
    """Opens that browser. Any error in its console fails the test."""
    people = []

    def open_browser(**options):
        people.append(with_profile(playwright, find_chromium(playwright), profile, **options))
        return people[-1]

    yield open_browser
    for one in people:
        one.context.close()
    assert [error for one in people for error in one.errors] == []
