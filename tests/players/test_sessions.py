"""Cookies, damaged and expired sessions, and what a rotated key or token costs."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import FriendsTable, Result
from games.players.expiry import sweep
from games.players.sessions import access
from tests.visitor import Visitor

DEAL_1 = "/aces-up/spiel/1/"


@pytest.fixture
def player(visitor):
    visitor.open(DEAL_1)
    visitor.play("deal")
    return visitor


def test_a_session_lasts_a_year_from_the_last_move(player):
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    cookie = player.play("deal").response.cookies["kartentisch"]
    assert cookie["max-age"] == 365 * 24 * 3600
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_key_that_the_site_did_not_issue_is_replaced(visitor):
    visitor.client.cookies["kartentisch"] = "a" * 40
    visitor.open(DEAL_1)
    visitor.play("deal")
    assert Session.objects.get().pk != "a" * 40


def test_an_expired_round_is_named_and_can_be_played_again(player):
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert player.press(move="deal").error == "expired"
    assert player.play("deal").moves == ("deal",)


@pytest.mark.parametrize(
    "data",
    [
        "not json",
        '{"version":1}',
        '{"version":1,"rounds":["aces-up|standard|1|x"],"matches":[],"settings":{}}',
    ],
)
def test_a_damaged_session_is_named_and_play_goes_on(player, data):
    Session.objects.update(session_data=data)
    assert player.press(move="deal").error == "damaged"
    assert player.open("/aces-up/").error == "damaged"
    assert player.play("deal").moves == ("deal",)


def test_a_session_of_a_later_release_is_left_alone(player):
    Session.objects.update(session_data='{"version":99}')
    assert player.press(move="deal").code == 503
    assert Session.objects.get().session_data == '{"version":99}'


def test_a_new_secret_key_costs_no_round(player, settings):
    settings.SECRET_KEY = "another key, with no fallback"
    assert player.play("deal").moves == ("deal", "deal")


def test_a_bad_token_changes_nothing(player):
    page = player.press(move="deal", csrfmiddlewaretoken="x" * 64)
    assert page.code == 403
    assert "deine Runde ist sicher" in page.text("#cause")
    assert player.open(DEAL_1).moves == ("deal",)


def test_a_request_that_is_too_large_is_refused(player):
    assert player.press(move="x" * 17_000_000).code == 413


def test_only_what_has_expired_is_cleared(player):
    player.open("/solo/")
    player.submit("friends", name="Ada")
    long_ago = timezone.now() - timedelta(days=366)
    Session.objects.update(expire_date=long_ago)
    FriendsTable.objects.update(changed=long_ago)
    other = Visitor()
    other.open("/golf/")
    other.play("deal")
    sweep()
    assert (Session.objects.count(), FriendsTable.objects.count()) == (1, 0)
    assert Result.objects.get().game == "golf"


def test_a_session_of_one_move_is_kept_for_days_and_of_two_for_a_year(player):
    assert Session.objects.get().expire_date < timezone.now() + timedelta(days=4)
    player.play("deal")
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_one_address_can_begin_only_so_many_sessions(player, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 4e9)
    monkeypatch.setitem(access.NEW_SESSIONS, 60, 2)
    newcomers = [Visitor() for _ in range(3)]
    errors = [one.press(on=one.open(DEAL_1), move="deal").error for one in newcomers]
    assert errors == [None, None, "too-many-newcomers"] and Session.objects.count() == 3
    assert player.play("deal").moves == ("deal", "deal")


def test_another_sites_cookie_costs_nothing_and_the_releases_is_taken_over(player):
    player.client.cookies["sessionid"] = "f" * 32
    assert player.play("deal").moves == ("deal", "deal")
    issued, old = Session.objects.get(), "k" * 40
    Session.objects.create(pk=old, session_data=issued.session_data, expire_date=issued.expire_date)
    page = Visitor().get(DEAL_1, {"Cookie": f"sessionid={old}; sessionid={'f' * 32}"})
    assert len(page.moves) == 2 and page.response.cookies["kartentisch"].value == old
    assert Visitor().get(DEAL_1, {"Cookie": f"sessionid={issued.pk}"}).moves == ()
