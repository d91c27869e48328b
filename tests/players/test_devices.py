"""One player in several browsers."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import Pairing, RecoveryLink, Result
from tests.friends.evening import gather
from tests.pages.test_statistics import figures, upload
from tests.visitor import Visitor

PAGE = "/geraete/"


def code_of(device):
    device.open(PAGE)
    return device.submit("offer").text("#code")


def take(device, code):
    device.open(PAGE)
    return device.submit("take", code=code)


def pair(first, second):
    take(second, code_of(first))
    assert first.open(PAGE).text("#number") == second.page.text("#number")
    for device in (first, second):
        device.submit("confirm")


def begun(visitor, deal):
    visitor.open(f"/golf/spiel/{deal}/")
    visitor.play("deal")
    return visitor


def running(device):
    return len(device.get("/").soup.select("#running li"))


@pytest.fixture
def two(db):
    return begun(Visitor(), 1), begun(Visitor(), 2)


def test_both_have_everything_from_then_on(db):
    link, (phone, _) = gather(["Ada", "Ben"], seats=2)
    cards, laptop = phone.page.cards, begun(Visitor(), 2)
    upload(laptop, begun(phone, 1).export().content)
    pair(laptop, phone)
    begun(laptop, 3)
    for device in (phone, laptop):
        assert (running(device), figures(device)["played"]) == (4, "3")
        assert device.open(link).cards == cards
    assert Result.objects.count() == 3


def test_nothing_is_shared_until_both_have_confirmed(two):
    phone, laptop = two
    take(laptop, code_of(phone).lower().replace(" ", "-"))
    laptop.submit("confirm")
    assert running(laptop) == running(phone) == 1
    phone.open(PAGE)
    assert "falsch" in phone.submit("confirm", number="x").text(".notice")
    phone.submit("cancel")
    assert laptop.open(PAGE).soup.select("#take") and running(laptop) == 1


def test_a_code_works_once_and_for_ten_minutes_and_guessing_is_bounded(two, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 4e9)
    phone, laptop = two
    take(laptop, code := code_of(phone))
    assert "schon benutzt" in take(Visitor(), code).text(".notice")
    phone.submit("cancel")
    code = code_of(phone)
    Pairing.objects.update(expires=Pairing.objects.get().expires - timedelta(minutes=10))
    assert "älter als 10" in take(laptop, code).text(".notice")
    guesser = Visitor()
    notices = [take(guesser, "22222222").text(".notice") for _ in range(11)]
    assert ["zu viele" in one for one in notices] == [False] * 10 + [True]
    assert guesser.page.values("[name=code]", "value") == ["22222222"]


@pytest.mark.parametrize("removed", [0, 1])
def test_a_removed_device_keeps_nothing_and_takes_nothing(two, removed):
    pair(*two)
    gone, kept = two[removed], two[1 - removed]
    kept.submit(
        "remove", on=kept.open(PAGE), device=kept.page.values("[name=device]", "value")[removed]
    )
    assert (running(gone), figures(gone), running(kept)) == (0, {}, 2)
    assert (running(begun(gone, 5)), running(kept)) == (1, 2)


def test_pairing_two_pairs_makes_one_player_of_four(two):
    others = begun(Visitor(), 3), begun(Visitor(), 4)
    pair(*two)
    pair(*others)
    pair(two[1], others[0])
    assert [running(device) for device in (*two, *others)] == [4] * 4


def test_a_recovery_link_brings_everything_back_until_it_is_replaced(two):
    phone, cleared = two

    def new_link():
        phone.open(PAGE)
        return phone.submit("recovery", do="link").values(".link-field input", "value")[0]

    old, link = new_link(), new_link()
    assert link.split("/")[-2] not in str(list(RecoveryLink.objects.values()))
    cleared.open(old)
    assert cleared.submit("recover").code == 400
    cleared.open(link)
    assert running(cleared) == 1
    cleared.submit("recover")
    assert running(cleared) == running(phone) == 2


def test_deleting_everything_does_so_on_every_device(two):
    pair(*two)
    two[0].open(PAGE)
    two[0].submit("recovery", do="link")
    two[1].open("/statistik/")
    two[1].submit("delete", sure="on")
    assert not (
        Session.objects.exists() or Result.objects.exists() or RecoveryLink.objects.exists()
    )


def test_play_renews_a_paired_device_too(two):
    pair(*two)
    today = str(timezone.localdate())
    for session in Session.objects.all():
        data = session.session_data.replace(today, "2026-01-01")
        soon = timezone.now() + timedelta(days=1)
        Session.objects.filter(pk=session.pk).update(session_data=data, expire_date=soon)
    assert begun(two[0], 9).page.response.cookies
    assert Session.objects.filter(expire_date__gt=timezone.now() + timedelta(days=300)).count() == 2
