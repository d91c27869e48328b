"""Whatever is stored about a player is deleted, expires and is paired with the rest."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Accuracy, PuzzleTry, RecoveryLink, Result
from games.players import importing
from games.players.expiry import sweep
from games.players.parts import parts
from tests.challenges.test_challenges import won_and_sent
from tests.pages.test_statistics import RESULT, changed, figures, upload
from tests.players.test_devices import begun, new_link, pair
from tests.visitor import Visitor

FILE = changed(results=[RESULT | {"deal": deal} for deal in range(100, 106)])


def stored_with(id):
    rows = {part.model: str([*part.model.objects.values()]) for part in parts()}
    return {model.__name__ for model, text in rows.items() if id in text}


@pytest.fixture
def id(visitor):
    """Of a visitor who has something of every part."""
    won_and_sent(visitor)
    visitor.open("/solo/")
    visitor.submit("friends", name="Ada")
    new_link(visitor)
    own, now = {"player": Result.objects.get().player, "game": "golf"}, timezone.now()
    PuzzleTry.objects.create(**own, puzzle=1, solved=True, first=now, last=now)
    Accuracy.objects.create(**own, round="0" * 16, accuracy=1, reviewed=now)
    assert len(stored_with(own["player"])) == len(parts())
    return own["player"]


def test_every_model_is_a_part_unless_it_names_no_player():
    others = {*apps.get_app_config("games").get_models()} - {part.model for part in parts()}
    # A recovery link goes with its session, and pairings and counters within the hour.
    assert {one.__name__ for one in others} == {
        *("DailyCount", "Pairing", "RecoveryLink", "RequestCount")
    }


def test_deleting_leaves_nothing(visitor, id):
    visitor.open("/statistik/")
    visitor.submit("delete", sure="on")
    assert not (stored_with(id) or Session.objects.exists() or RecoveryLink.objects.exists())


def test_expiry_leaves_only_the_table_that_others_may_use(id):
    sweep()
    assert len(stored_with(id)) == len(parts())
    Session.objects.update(expire_date=timezone.now() - timedelta(1))
    sweep()
    assert stored_with(id) == {"FriendsTable"} and not RecoveryLink.objects.exists()


def test_pairing_takes_everything_along(visitor, id):
    pair(begun(begun(Visitor(), 1), 2), visitor)
    assert not stored_with(id)
    assert len(stored_with(Result.objects.get(deal=1).player)) == len(parts())


@pytest.fixture
def halfway(monkeypatch):
    """Has a function called in the middle of an import of FILE."""

    def call(function):
        monkeypatch.setattr(importing, "_BATCH", 3)
        monkeypatch.setattr(importing.time, "sleep", lambda seconds: seconds and function())

    return call


def second_tab(visitor):
    tab = Visitor()
    tab.client.cookies.update(visitor.client.cookies)
    return tab


@pytest.mark.parametrize("meanwhile", ["link", "pair"])
def test_an_import_arrives_whole_whatever_another_tab_does(visitor, halfway, meanwhile):
    tab, other = second_tab(begun(visitor, 1)), begun(begun(Visitor(), 2), 3)
    halfway(lambda: new_link(tab) if meanwhile == "link" else pair(other, tab))
    assert "6 Ergebnisse sind neu" in upload(visitor, FILE).text(".notice")
    assert figures(visitor)["played"] == {"link": "7", "pair": "9"}[meanwhile]
    assert (Result.objects.count(), Session.objects.count()) == (9, 2)


def test_nothing_of_an_import_outlasts_a_deletion_in_another_tab(visitor, halfway):
    tab = second_tab(begun(visitor, 1))
    halfway(lambda: tab.submit("delete", on=tab.open("/statistik/"), sure="on"))
    assert "gelöscht" in upload(visitor, FILE).text(".notice.error")
    assert not Result.objects.exists() and not Session.objects.exists()


def test_an_import_onto_a_full_disk_brings_nothing_and_says_so(visitor, halfway, monkeypatch):
    def fail(*arguments):
        raise OperationalError("database or disk is full")

    def fill_disk():
        disk.setattr(QuerySet, "delete", fail)
        fail()

    halfway(fill_disk)
    begun(visitor, 1)
    with monkeypatch.context() as disk:
        assert "nichts importiert" in upload(visitor, FILE).text(".notice.error")
    assert figures(visitor)["played"] == "1" and not visitor.get("/golf/spiel/7/").moves
    visitor.open("/golf/")
    visitor.play("deal")
    Session.objects.filter(expire_date__lt=timezone.now() + timedelta(4)).update(
        expire_date=timezone.now()
    )
    sweep()
    assert Result.objects.count() == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_opens_in_any_encoding_of_json(visitor, encoding):
    assert "6 Ergebnisse" in upload(visitor, FILE.decode().encode(encoding)).text(".notice")


@pytest.mark.parametrize(
    ("own", "given", "kept"),
    [
        (("open", None), ("lost", 9), ("lost", 9)),
        (("lost", 9), ("lost", 2), ("lost", 2)),
        (("lost", 2), ("lost", 9), ("lost", 2)),
        (("lost", 2), ("won", 0), ("won", 0)),
        (("lost", 2), ("open", None), ("lost", 2)),
    ],
)
def test_a_try_that_both_know_keeps_its_better_outcome_and_its_help(visitor, own, given, kept):
    for (outcome, score), helped in ((own, True), (given, False)):
        result = RESULT | {"outcome": outcome, "score": score, "helped": helped}
        upload(visitor, changed(results=[result]))
    [result] = json.loads(visitor.export().content)["results"]
    assert (result["outcome"], result["score"], result["helped"]) == (*kept, True)
