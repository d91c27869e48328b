"""What a release has stored must open in every later one. Add samples; never edit one."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.friends import formats
from games.models import FriendsTable, Result
from games.players import transfer
from games.players.sessions import player as sessions
from games.players.sessions.player import Player, player_id
from tests.visitor import Visitor

SAMPLES = Path(__file__).parent
KEY = "k" * 40


def sample(name):
    return (SAMPLES / f"{name}.json").read_text()


def owner_of(session):
    expiry = timezone.now() + timedelta(days=1)
    Session.objects.create(session_key=KEY, session_data=session, expire_date=expiry)
    visitor = Visitor()
    visitor.client.cookies["sessionid"] = KEY
    return visitor


def holds_all_of(results, samples):
    """A later release may add fields."""
    pairs = zip(results, samples, strict=True)
    return all(result.items() >= stored.items() for result, stored in pairs)


def check_the_sample_rounds(visitor):
    assert visitor.open("/golf/spiel/24/?variant=wrap").status == "won"
    assert visitor.open("/accordion/spiel/24/").status == "lost"
    assert visitor.open("/pyramid/").moves == ("5C-8C", "6S-7D", "3C-TC", "KH")
    page = visitor.open("/golf/")
    assert (page.moves, page.values("#follow", "value")) == (("7S",), ["6D"])
    assert "lösbar" in page.text(".deal-name") and "mit Lösung" in page.text(".deal-name")
    assert {"theme-dark", "four-colours"} <= {*page.soup.select_one(".theme-dark")["class"]}
    assert visitor.open("/aces-up/").moves == ("4C", "5H-1", "5D-2")
    assert visitor.play("redo").moves[-1] == "QC-4"
    assert visitor.play(*["undo"] * 5).moves == ("4C", "5H-1", "5D-2", "QC-4", "5H-3", "deal")


@pytest.mark.parametrize(
    ("name", "version"),
    [("session", sessions.VERSION), ("table", formats.VERSION), ("export", transfer.VERSION)],
)
def test_every_version_has_its_sample(name, version):
    for each in range(1, version + 1):
        assert json.loads(sample(f"{name}-{each}"))["version"] == each


def test_session_1_is_read_whole():
    player = Player.load("", json.loads(sample("session-1")))
    rounds, matches = list(player.rounds()), list(player.matches())
    for saved in rounds:
        saved.check()
    assert [saved.marks for saved in rounds] == ["hp", "t", "u", "", ""]
    assert [(saved.kind, saved.match.totals()[0]) for saved in matches] == [
        ("match", -1),
        ("practice", 0),
        ("linked", -1),
    ]
    assert not player.damaged


def test_session_1_plays_on(db):
    visitor = owner_of(sample("session-1"))
    check_the_sample_rounds(visitor)
    assert visitor.open("/herzblatt/spiel/24/?seats=3&seat=1").status == "over"
    assert visitor.open("/solo/").text(".deal-name") == "Spiel 2 von 4"
    assert visitor.finish_hand().status == "over"


@pytest.mark.django_db(transaction=True)
def test_results_0001_survive_every_later_migration():
    call_command("migrate", "games", "0001", verbosity=0)
    then = MigrationLoader(connection).project_state(("games", "0001_initial")).apps
    rows = json.loads(sample("results-0001"))
    for row in rows:
        then.get_model("games", "Result").objects.create(player=player_id(KEY), **row)
    call_command("migrate", verbosity=0)
    visitor = owner_of("{}")
    # The last row is a running hand, whose number no export gives away.
    assert holds_all_of(visitor.export().json()["results"], [*rows[:-1], rows[-1] | {"deal": 0}])
    assert len(visitor.open("/statistik/").soup.select(".tally")) == 7
    won = Result.objects.get(game="golf", outcome="won")
    assert (won.length, won.draws) == (len(won.moves.split()), won.moves.count("deal"))


@pytest.mark.django_db(transaction=True)
def test_an_accuracy_of_0003_opens_and_stays_out_of_the_trend():
    call_command("migrate", "games", "0003", verbosity=0)
    then = MigrationLoader(connection).project_state(("games", "0003_puzzles_and_accuracies")).apps
    row = {"round": "0" * 16, "accuracy": 0.93, "mistakes": "longest-run", "game": "golf"}
    accuracies = then.get_model("games", "Accuracy").objects
    accuracies.create(player=player_id(KEY), reviewed=timezone.now(), **row)
    call_command("migrate", verbosity=0)
    page = owner_of("{}").open("/statistik/")
    assert "93" in page.text("[data-figure=former]") and page.count(".usual-mistake")
    assert not page.count("[data-figure=accuracy]")


def test_a_server_that_has_not_been_restarted_yet_can_still_add_its_rows():
    loader = MigrationLoader(None)
    then = loader.project_state(("games", "0003_puzzles_and_accuracies")).models
    unfilled = [
        f"{key[1]}.{name}"
        for key, model in loader.project_state().models.items()
        if key in then
        for name, field in model.fields.items()
        if name not in then[key].fields and not (field.null or field.has_db_default())
    ]
    assert not unfilled


def test_table_1_plays_on(db):
    table = formats.load(sample("table-1"))
    table.match.check()
    assert [(one.name, one.state == "away") for one in table.members] == [
        ("Ada", False),
        ("Jürgen", False),
        ("Cem", True),
        ("Dora", False),
    ]
    assert (table.lineup, table.match.totals()) == ((1, 2, 3, None), [3, -1, -1, -1])
    assert [one.points for one in table.members] == [3, -1, -1, 0]
    FriendsTable.objects.create(
        token="t", data=sample("table-1").replace(table.numbered(table.host).id, player_id(KEY))
    )
    ada = owner_of("{}")
    assert ada.open("/tisch/t/").cards == ["8C", "8H", "TD", "KD", "JD", "9D", "8D"]
    assert len(ada.get("/tisch/t/analyse/1/").cards) == 30
    ada.play("pass")


def test_export_1_is_imported_whole(db):
    visitor, content = Visitor(), sample("export-1")
    visitor.open("/statistik/")
    page = visitor.submit("import", file=SimpleUploadedFile("sample.json", content.encode()))
    assert "7 Ergebnisse" in page.text(".notice")
    assert holds_all_of(visitor.export().json()["results"], json.loads(content)["results"])
    check_the_sample_rounds(visitor)


def test_session_2_plays_on(db):
    visitor = owner_of(sample("session-2"))
    assert visitor.open("/golf/").moves == ("deal",)
    page = visitor.open("/herzblatt/")
    assert page.text(".deal-name") == "Spiel 1 von 6" and "german-suits" in page.soup.html["class"]
    assert visitor.finish_hand().status == "over"


def test_table_2_plays_on(db):
    table = formats.load(sample("table-2"))
    assert (table.match.rules.variant, table.match.lively, table.lineup) == (
        "forced",
        True,
        (1, 2, None),
    )
    assert [(one.name, one.hands) for one in table.members] == [
        ("Ada", 3),
        ("Jürgen", 3),
        ("Cem", 0),
    ]
    mover = table.awaited[0]
    FriendsTable.objects.create(token="t", data=sample("table-2").replace(mover.id, player_id(KEY)))
    visitor = owner_of("{}")
    assert [len(visitor.get(f"/tisch/t/analyse/{hand}/").cards) for hand in (1, 3)] == [20, 26]
    assert visitor.open("/tisch/t/").count("#seat-request")
    visitor.play(visitor.simple_move())


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_export_is_imported_whole(db, version):
    visitor, content = Visitor(), sample(f"export-{version}")
    visitor.open("/statistik/")
    visitor.submit("import", file=SimpleUploadedFile("sample.json", content.encode()))
    exported, stored = visitor.export().json(), json.loads(content)
    for part in stored.keys() & {"results", "puzzles", "accuracies"}:
        assert holds_all_of(exported[part], stored[part])
    assert (exported["rounds"], exported["settings"]) == (stored["rounds"], stored["settings"])
