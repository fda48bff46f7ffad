"""Web Push, against a push service of our own. No real one is reached."""

import asyncio
import contextlib
import email.utils
import re
import time

import pytest

from dragontable import new_game
from dragontable._server.push.pusher import WebPusher
from dragontable._server.push.services import KNOWN_SERVICES, checked_services, is_among, origin_of
from dragontable._table.ports import Subscription
from dragontable._table.refusals import Refusal
from support.memory_host import Loop
from support.memory_store import Disk
from support.playing import play
from support.push_service import PushService
from support.server import eventually, running_server


@pytest.fixture
def service():
    with contextlib.closing(PushService()) as running:
        yield running


def send(service, allowed=None, patience=10):
    """One message, straight from the pusher. Returns the answer."""
    given = service.subscription()
    to = Subscription(endpoint=given["endpoint"], **given["keys"], language="en")
    pusher = WebPusher(Disk().store.documents, [allowed or service.origin], None, patience)

    async def work():
        async with pusher.running():
            answer = await pusher.send(to, b"{}", "topic", 60)
        await asyncio.get_running_loop().shutdown_default_executor()
        return answer

    with contextlib.closing(Loop()) as loop:
        return loop.run_apart(work())


@pytest.mark.long
def test_a_signed_and_sealed_notice_outlasts_a_kill_and_a_slow_service_delays_no_move(
    tmp_path, guest, seated, service
):
    game = play(new_game("sheep", ["Ada", "Bo"], seed=1), "0: take 1", "0: take 2", "0: pass")
    service.is_awake.clear()
    with running_server(tmp_path, push_services=[service.origin]) as first:
        bo = guest("Bo", first)
        key = bo.http.get("me/notices").json()["key"]
        bo.http.put("me/notices?language=fr", json=service.subscription()).raise_for_status()
        ada, bos = seated(game, "Ada", "Bo", at=first)
        bos.ask("looking", on=False)
        ada.move("pass")
        eventually(lambda: service.requests)
        [cy] = seated(new_game("sheep", 2, seed=1), "Cy", "bot", at=first)
        cy.move("take 1")
        first.kill()
    service.is_awake.set()
    service.answers = [(410, {})] * 2
    with running_server(tmp_path, push_services=[service.origin]) as second:
        bo = guest("Bo", second)
        eventually(lambda: not bo.http.get("me/notices").json()["on"])
    message, (headers, body) = service.opened(key, 1), service.requests[1]
    assert (message["title"], message["code"]) == ("À toi de jouer, Bo\u202f!", ada.code)
    assert 3500 < int(headers["TTL"]) <= 3600
    assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
    assert ada.code not in f"{headers}{body}"
    assert "private-address" not in first.log + second.log


def test_a_redirect_is_not_followed(service):
    with contextlib.closing(PushService()) as elsewhere:
        service.answers = [(status, {"Location": f"{elsewhere.origin}/"}) for status in (302, 307)]
        assert ([send(service).status for _ in range(2)], elsewhere.requests) == ([302, 307], [])


def test_retry_after_is_read_as_seconds_or_as_a_date_and_silence_as_no_answer(service):
    given = ["120", email.utils.formatdate(time.time() + 300, usegmt=True), "soon"]
    service.answers = [(429, {"Retry-After": one}) for one in given]
    assert [send(service).retry_after for _ in given] == [120, pytest.approx(300, abs=30), None]
    service.is_awake.clear()
    assert send(service, patience=0.1).status is None


def test_any_other_address_is_refused_without_being_contacted(guest, service):
    answer = guest("Ada").http.put("me/notices", json=service.subscription())
    assert (answer.status_code, service.origin in answer.json()["refusal"]) == (403, True)
    with pytest.raises(Refusal):
        send(service, allowed="https://push.example.org")
    assert service.requests == []


@pytest.mark.parametrize("keys", [{"auth": "short"}, {"p256dh": "B" * 87}, {"p256dh": "é"}])
def test_keys_that_no_browser_has_are_refused(service, keys):
    given = service.subscription()
    pusher = WebPusher(Disk().store.documents, [service.origin], None, 1)
    with pytest.raises(Refusal, match="not-understood"):
        pusher.check(Subscription(endpoint=given["endpoint"], **given["keys"] | keys, language=""))


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc=", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://examplepush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: example.org", False),
    ],
)
def test_only_the_known_services_addresses_pass(endpoint, is_allowed):
    """Text alone is compared here, and nothing is sent."""
    assert is_among(origin_of(endpoint) or "", KNOWN_SERVICES) == is_allowed


def test_the_setting_names_services():
    assert checked_services("known, Push.Example.org/") == (
        *KNOWN_SERVICES,
        "https://push.example.org",
    )
    assert checked_services("none") == ()
    with pytest.raises(ValueError, match="no push service"):
        checked_services("*")
