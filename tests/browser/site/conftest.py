import pytest

from support.static_host import hosting_the_site


@pytest.fixture
def host():
    with hosting_the_site() as started:
        yield started
