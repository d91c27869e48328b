"""Whom the site believes about a visitor's address and scheme."""

import pytest
from django.test import Client

from games.players.sessions import access
from tests.visitor import Visitor

DEAL = "/golf/spiel/27/"
pytestmark = pytest.mark.django_db


def through_proxy(chain="203.0.113.5", peer="127.0.0.1", client=None):
    client = client or Client(enforce_csrf_checks=True)
    client.defaults |= {
        "REMOTE_ADDR": peer,
        "HTTP_HOST": "localhost",
        "HTTP_ORIGIN": "https://localhost",
        "HTTP_X_FORWARDED_FOR": chain,
        "HTTP_X_FORWARDED_PROTO": "https",
    }
    return Visitor(client)


def test_behind_a_proxy_on_this_machine_every_cookie_is_secure():
    visitor = through_proxy()
    response = visitor.open(DEAL).response
    assert {name: cookie["secure"] for name, cookie in response.cookies.items()} == {
        "csrftoken": True,
        "__Host-kartentisch": True,
    }
    assert response["Strict-Transport-Security"] == "max-age=31536000"
    assert visitor.play("deal").moves == ("deal",)


@pytest.mark.parametrize(
    ("proxies", "peer", "first", "second", "are_one"),
    [
        (None, "127.0.0.1", "203.0.113.5", "203.0.113.6", False),
        (None, "::1", "203.0.113.5, 127.0.0.1", "203.0.113.6, 127.0.0.1", False),
        (None, "127.0.0.1", "192.0.2.1, 203.0.113.5", "192.0.2.2, 203.0.113.5", True),
        (None, "127.0.0.1", "2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        (None, "127.0.0.1", "2001:db8:0:1::1", "2001:db8:0:2::1", False),
        (None, "127.0.0.1", "::ffff:203.0.113.5", "::ffff:203.0.113.6", False),
        (2, "10.0.0.1", "203.0.113.5, 10.0.0.2", "203.0.113.6, 10.0.0.2", False),
        (1, "10.0.0.1", "192.0.2.1, 203.0.113.5", "192.0.2.2, 203.0.113.5", True),
        (0, "10.0.0.1", "203.0.113.5", "203.0.113.6", True),
    ],
)
def test_who_shares_a_rate_limit(settings, monkeypatch, proxies, peer, first, second, are_one):
    settings.TLS_PROXIES = proxies
    monkeypatch.setattr("time.time", lambda: 4e9)
    monkeypatch.setitem(access.NEW_SESSIONS, 60, 1)
    visitors = [through_proxy(chain, peer) for chain in (first, second)]
    errors = [one.press(on=one.open(DEAL), move="deal").error for one in visitors]
    assert errors == [None, "too-many-newcomers" if are_one else None]


@pytest.mark.parametrize(
    ("peer", "headers"),
    [
        ("10.0.0.1", {"X-Forwarded-For": "203.0.113.5", "X-Forwarded-Proto": "https"}),
        ("127.0.0.1", {"X-Forwarded-Proto": "https"}),
        ("127.0.0.1", {"X-Forwarded-For": "203.0.113.5"}),
        ("127.0.0.1", {"Host": "localhost", "Origin": "https://localhost"}),
    ],
)
def test_a_proxy_that_cannot_be_believed_is_refused_by_naming_the_setting(peer, headers):
    client = Client(REMOTE_ADDR=peer, headers=headers)
    for address, words in (("/", "Wer sie betreibt"), ("/en/", "Its operator")):
        answer = client.get(address)
        assert answer.status_code == 400
        assert "SOLITAIRE_TLS_PROXIES" in answer.text and words in answer.text
    assert client.get("/healthz").status_code == 200


def test_switching_tls_on_costs_nobody_their_data(visitor):
    visitor.open(DEAL)
    visitor.play("deal")
    later = through_proxy(client=visitor.client)
    assert later.open("/golf/").moves == ("deal",)
    del later.client.cookies["kartentisch"]
    assert later.play("deal").moves == ("deal", "deal")


def test_a_key_issued_over_tls_is_not_taken_from_the_plain_cookie():
    owner, other = through_proxy(), through_proxy()
    owner.open(DEAL)
    owner.play("deal")
    other.client.cookies["kartentisch"] = owner.client.cookies["__Host-kartentisch"].value
    assert other.open(DEAL).moves == ()
