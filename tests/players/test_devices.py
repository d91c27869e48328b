"""One player in several browsers."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import Pairing, RecoveryLink, Result
from games.players.devices import sharing
from games.players.expiry import sweep
from games.players.sessions.backend import SessionStore
from tests.friends.evening import gather
from tests.pages.test_statistics import figures, upload
from tests.visitor import HTMX, Visitor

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


def new_link(device):
    device.open(PAGE)
    return device.submit("recovery", do="link").values(".link-field input", "value")[0]


def remove(device, place):
    device.open(device.open(PAGE).values("#devices a", "href")[place])
    return device.submit("remove")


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
    assert "nichts verbunden" in phone.submit("confirm", number="x").text(".notice")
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
    key = gone.client.cookies["kartentisch"].value
    remove(kept, removed)
    assert (running(gone), figures(gone), running(kept)) == (0, {}, 2)
    assert (running(begun(gone, 5)), running(kept)) == (1, 2)
    gone.client.cookies["kartentisch"] = key
    gone.open("/statistik/")
    assert gone.export().json()["results"] == [] and gone.submit("delete", sure="on").code == 200
    assert (running(kept), figures(kept)["played"]) == (2, "2")


def test_pairing_two_pairs_makes_one_player_of_four(two):
    others = begun(Visitor(), 3), begun(Visitor(), 4)
    pair(*two)
    pair(*others)
    pair(two[1], others[0])
    assert [running(device) for device in (*two, *others)] == [4] * 4


def test_a_recovery_link_brings_everything_back_until_it_is_replaced(two):
    phone, cleared = two
    old, link = new_link(phone), new_link(phone)
    assert phone.get(phone.page.address).values(".link-field input", "value") == [link]
    assert link.split("/")[-2] not in str(list(RecoveryLink.objects.values()))
    assert "ersetzt" in cleared.open(old).text("#cause") and not cleared.page.count("#recover")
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
    assert begun(two[1], 9).page.response.cookies
    assert Session.objects.filter(expire_date__gt=timezone.now() + timedelta(days=300)).count() == 2


def test_a_withdrawn_link_brings_nothing_back(two):
    phone, other = two
    other.open(new_link(phone))
    phone.open(PAGE)
    phone.submit("recovery", do="unlink")
    assert other.submit("recover").code == 404 and running(other) == 1


def test_a_removed_device_cannot_come_back_by_the_link_that_it_used(two):
    phone, other = two
    other.open(link := new_link(phone))
    other.submit("recover")
    question = phone.open(phone.open(PAGE).values("#devices a", "href")[1])
    assert "Rettungslink" in question.text("#remove") and running(other) == 2
    phone.submit("remove")
    assert other.open(link).code == 404


def test_the_links_of_both_players_outlast_their_pairing(two):
    links = [new_link(device) for device in two]
    pair(*two)
    for link in links:
        (cleared := Visitor()).open(link)
        cleared.submit("recover")
        assert running(cleared) == 2


def test_like_devices_differ_and_a_stale_removal_says_so(two):
    pair(*two)
    pair(two[0], Visitor())
    rows = {one.text for one in two[0].open(PAGE).soup.select("#devices li b")}
    stale = two[0].open(two[0].page.values("#devices a", "href")[2])
    remove(two[1], 2)
    assert len(rows) == 3
    assert "schon entfernt" in two[0].submit("remove", on=stale).text(".notice.error")
    assert "schon entfernt" in two[0].open(stale.address).text(".notice.error")


def test_deleting_warns_of_the_other_devices_and_offers_to_clear_only_this_one(two):
    assert not two[0].open("/statistik/").count("#only-here")
    pair(*two)
    assert "verbundenen Geräte" in two[0].open("/statistik/").text("#delete")
    two[0].open(two[0].page.values("#only-here", "href")[0])
    assert "Dieses Gerät" in two[0].submit("remove").text(".notice")
    assert [running(device) for device in two] == [0, 2]


@pytest.mark.parametrize(("step", "words"), [("cancel", "abgebrochen"), ("confirm", "dieselben")])
def test_the_side_that_waits_is_told_how_it_ended(two, step, words):
    take(two[1], code_of(two[0]))
    [news] = two[1].submit("confirm").values("#pairing", "hx-get")
    assert "HX-Redirect" not in two[1].get(news, HTMX).response
    two[0].open(PAGE)
    assert two[0].submit(step).count(".notice")
    assert words in two[1].open(two[1].get(news, HTMX).response["HX-Redirect"]).text(".notice")


def test_after_a_mistyped_code_both_ways_are_still_open(visitor):
    assert take(visitor, "2222 2222").count("#offer, #take") == 2


def test_the_device_past_the_limit_is_refused_but_can_recover(two, monkeypatch):
    monkeypatch.setattr(sharing, "MAX_DEVICES", 2)
    pair(*two)
    pair(third := begun(Visitor(), 3), two[0])
    assert "höchstens 2 Geräte" in two[0].page.text(".notice") and running(third) == 1
    third.open(new_link(two[1]))
    third.submit("recover")
    assert [running(device) for device in (*two, third)] == [0, 3, 3]


def test_a_class_behind_one_address_can_all_pair(db, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 4e9)
    assert all(take(Visitor(), code_of(Visitor())).count("#number") for _ in range(40))


@pytest.mark.parametrize("veteran", [0, 1])
def test_the_longer_history_keeps_its_id(two, veteran):
    begun(two[veteran], 3)
    id = Result.objects.get(deal=3).player
    new_link(two[veteran])
    pair(*two)
    assert [*Result.objects.values_list("player", flat=True)] == [id] * 3


def test_pairing_tries_again_when_a_move_gets_in_between(two, monkeypatch):
    swap, failures = SessionStore.swap, [False, True]

    def second_fails(session, data, **options):
        return not (failures and failures.pop(0)) and swap(session, data, **options)

    monkeypatch.setattr(SessionStore, "swap", second_fails)
    pair(*two)
    assert not failures and [one.open(PAGE).count("#devices li") for one in two] == [2, 2]


def test_a_device_that_expires_takes_nothing_from_the_others(two):
    pair(*two)
    Session.objects.filter(session_data__contains='"shared"').update(expire_date=timezone.now())
    assert sweep() == 1
    assert (figures(two[0])["played"], running(two[1])) == ("2", 0)
