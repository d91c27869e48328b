"""What the trainer stores goes wherever the player's other data goes."""

import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.boards.catalog import GAMES
from games.engine.patience.golf.rules import Golf
from games.engine.record import Record
from games.models import Accuracy, PuzzleTry, Result
from games.play.reviews import note_review
from games.players import records
from games.players.sessions.access import player_of
from games.players.sessions.backend import SessionStore
from games.trainer.progress import Progress
from tests.players.test_devices import pair
from tests.trainer.solving import miss, solve
from tests.visitor import Visitor


def accuracy(me, number, share=0.9, mistakes=""):
    time = timezone.now() + timedelta(seconds=number)
    return Accuracy(None, me, "golf", f"{number:016x}", share, 2, mistakes, time)


@pytest.fixture
def trained(visitor):
    solve(visitor, "golf", 1)
    miss(visitor, "golf", 2)
    me = PuzzleTry.objects.first().player
    records.Accuracies().add(accuracy(me, 1, 0.8, "ends-first longest-run"))
    records.Accuracies().add(accuracy(me, 2, 0.9, "longest-run"))
    return visitor


def progress(visitor):
    return visitor.open("/statistik/").soup.select_one("#progress-golf")


def upload(visitor, content):
    visitor.open("/statistik/")
    return visitor.submit("import", file=SimpleUploadedFile("a.json", content)).text(".notice")


def test_the_statistics_draw_both_trends_and_name_the_usual_mistake(trained):
    shown = progress(trained)
    assert len(shown.select(".trend polyline")) == 2
    assert shown.select_one("[data-figure=accuracy]").text.startswith("85")
    assert "(2×)" in shown.text and "Such die längste Kette" in shown.text
    assert shown.select_one(".usual-mistake a")["href"].endswith("idea=longest-run")


def test_the_next_level_is_suggested_to_a_player_who_keeps_winning_alone(trained):
    me = PuzzleTry.objects.first().player
    win = {"player": me, "game": "golf", "variant": "standard", "outcome": "won", "score": 0}
    for deal in range(1, 5):
        assert not progress(trained).select(".next-level")
        Result.objects.create(**win, level="easy", deal=deal)
    assert progress(trained).select_one(".next-level button")["value"] == "medium"
    Result.objects.filter(deal=1).update(helped=True)
    assert not progress(trained).select(".next-level")


def test_it_travels_with_the_export_and_a_second_import_adds_nothing(trained):
    other, content = Visitor(), trained.export().content
    assert "Aufgaben" in upload(other, content)
    assert progress(other) == progress(trained)
    assert "nichts Neues" in upload(other, content)
    assert PuzzleTry.objects.filter(due__isnull=False).count() == 2


def test_of_two_devices_tries_the_earlier_counts(trained):
    other = Visitor()
    solve(other, "golf", 2)
    solve(other, "golf", 3)
    pair(other, trained)
    assert progress(other) == progress(trained)
    assert dict(PuzzleTry.objects.values_list("puzzle", "solved")) == {1: True, 2: False, 3: True}
    assert (PuzzleTry.objects.count(), Accuracy.objects.count()) == (3, 2)


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("puzzles", {"game": "chess"}),
        ("puzzles", {"puzzle": 0}),
        ("puzzles", {"first": "0001-01-01T00:00:00Z"}),
        ("accuracies", {"accuracy": 7}),
        ("accuracies", {"mistakes": "<b>"}),
    ],
)
def test_a_bad_entry_is_named_and_nothing_is_taken(trained, part, change):
    content = json.loads(trained.export().content)
    content[part][1] |= change
    assert part in upload(Visitor(), json.dumps(content).encode())
    assert (PuzzleTry.objects.count(), Accuracy.objects.count()) == (2, 2)


def test_a_file_cannot_store_more_than_play_can(trained):
    content = json.loads(trained.export().content)
    one = content["accuracies"][0]
    content["accuracies"] = [one | {"round": f"{number:016x}"} for number in range(300)]
    content["puzzles"][0]["puzzle"] = 9999
    upload(trained, json.dumps(content).encode())
    assert Accuracy.objects.count() == records.MAX_ACCURACIES and progress(trained)
    content["accuracies"] *= 50
    assert "höchstens 5.000" in upload(trained, json.dumps(content).encode())


def test_accuracies_of_the_former_method_show_apart(trained):
    Accuracy.objects.filter(accuracy=0.8).update(method=1)
    for visitor in (trained, other := Visitor()):
        upload(other, trained.export().content)
        shown = progress(visitor)
        assert shown.select_one("[data-figure=accuracy]").text.startswith("90")
        assert "80" in shown.select_one("[data-figure=former]").text


def test_a_mistake_that_two_rounds_share_counts_once(visitor, rf):
    request = rf.post("/")
    request.session = SessionStore()
    first = Record(Golf(), 7, ("deal", "deal"))
    note_review(request, first, 0.2, {0: "ends-first", 1: ""})
    note_review(request, first.play("deal"), 0.6, {0: "ends-first", 1: "", 2: ""})
    shown = Progress(player_of(request), GAMES["golf"])
    assert shown.accuracies == [20] and len(Accuracy.objects.get().mistakes.split()) == 3
    assert (shown.usual_mistake["title"], shown.usual_mistake["count"]) == ("Zu früh gezogen", 2)
