"""Counting, export, import and deletion."""

import json
from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from games.engine.errors import BadInput
from games.engine.patience.golf.rules import Golf
from games.engine.patience.playing import play
from games.models import Result
from games.players import transfer
from games.players.sessions.player import MAX_ROUNDS
from games.players.statistics.results import Results
from games.players.transfer import read_backup
from tests.rounds import recorded
from tests.tricks.test_table import begin
from tests.visitor import Visitor

WON, LOST = recorded("golf"), recorded("golf", "lost")
RESULT = {
    "game": "golf",
    "variant": "standard",
    "deal": 7,
    "seats": 1,
    "seat": 0,
    "outcome": "lost",
    "score": 2,
    "retried": False,
    "helped": False,
    "level": "",
    "moves": "deal",
    "started": "2026-12-01T10:00:00+00:00",
}
ROUND = "golf|standard|7|0123456789ab|1||deal|1|deal||"
BACKUP = {
    "format": "kartentisch",
    "version": 1,
    "settings": {},
    "rounds": [ROUND],
    "results": [RESULT],
}


def figures(visitor):
    page = visitor.get("/statistik/")
    return {one["data-figure"]: one.text.strip() for one in page.soup.select("[data-figure]")}


def upload(visitor, content):
    visitor.open("/statistik/")
    return visitor.submit("import", file=SimpleUploadedFile("backup.json", content))


def results_in(content):
    *_, results = read_backup(content).entries.values()
    return [Result(**asdict(entry)) for entry in results]


def changed(**parts):
    return json.dumps(BACKUP | parts).encode()


def test_a_deal_counts_from_its_first_move(visitor):
    visitor.open(WON.address)
    visitor.submit("new-deal")
    assert figures(visitor) == {}
    visitor.play("deal")
    assert (figures(visitor)["played"], figures(visitor)["won"]) == ("1", "0")


def test_a_round_counts_once_whatever_is_undone_or_replayed(visitor):
    visitor.open(WON.address)
    visitor.play(*WON.moves, "undo", "redo", "restart", *LOST.moves)
    visitor.open(f"{WON.address}&moves={','.join(WON.moves[:-1])}")
    visitor.play(WON.moves[-1])
    assert figures(visitor).items() >= {"played": "1", "won": "1", "streak": "1"}.items()
    assert (
        visitor.get("/statistik/").text(".tally p")
        == "So hast du gewonnen: 1-mal aus eigener Kraft."
    )


def test_wins_with_undo_or_help_are_told_apart(visitor):
    visitor.open(WON.address)
    visitor.play("deal", "undo", *WON.moves)
    other = recorded("aces-up")
    visitor.open(f"{other.address}&moves={','.join(other.moves[:-1])}")
    visitor.play(other.moves[-1])
    page = visitor.get("/statistik/")
    assert page.text("#golf-standard p") == "So hast du gewonnen: 1-mal mit Rückgängig."
    assert page.text("#aces-up-standard p") == "So hast du gewonnen: 1-mal mit Hilfe."


def test_streaks_and_near_misses(visitor):
    outcomes = [("won", 0)] * 3 + [
        ("lost", 9),
        ("lost", 2),
        ("open", None),
        ("won", 0),
        ("open", None),
    ]
    results = [
        RESULT | {"deal": deal, "outcome": outcome, "score": score}
        for deal, (outcome, score) in enumerate(outcomes, 1)
    ]
    upload(visitor, changed(results=results))
    assert figures(visitor) == {
        "played": "8",
        "won": "4",
        "streak": "1",
        "best-streak": "3",
        "near-misses": "1",
        "closest": "2 Karten übrig",
    }


def test_an_export_opens_on_another_device_and_twice_adds_nothing(visitor):
    visitor.open(LOST.address)
    visitor.play(*LOST.moves)
    visitor.open("/aces-up/spiel/1/")
    visitor.play("2D")
    visitor.open("/einstellungen/")
    visitor.submit("settings", four_colours="on")
    content, other = visitor.export().content, Visitor()
    news = "2 Ergebnisse sind neu. 2 Runden sind dazugekommen. Diese Einstellungen"
    for encoding, words in (("utf-8", news), ("utf-8-sig", "nichts Neues"), ("utf-16", "nichts")):
        assert words in upload(other, content.decode().encode(encoding)).text(".notice")
        assert other.export().content == content
    assert other.open("/aces-up/").moves == ("2D",)


def test_an_import_keeps_the_better_outcome(visitor):
    upload(visitor, changed(results=[RESULT | {"outcome": "won", "score": 0}]))
    upload(visitor, changed())
    assert Result.objects.get().outcome == "won"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG", "kein Export dieser Seite"),
        (b'{"a": 1}', "kein Export dieser Seite"),
        (changed()[:-20], "nicht als JSON"),
        (changed(version=transfer.VERSION + 1), "neueren Version"),
        (changed(results={}), "„results“"),
        (changed(results=[RESULT, RESULT | {"deal": 0}]), "Eintrag 2 in „results“"),
        (changed(results=[RESULT | {"moves": "<script>"}]), "Eintrag 1 in „results“"),
        (changed(rounds=[ROUND.replace("|1|deal|", "|1|deal XX|")]), "Eintrag 1 in „rounds“"),
    ],
    ids=range(8),
)
def test_a_damaged_or_foreign_file_is_refused_and_changes_nothing(visitor, content, cause):
    assert cause in upload(visitor, content).text(".notice.error")
    assert not Result.objects.exists() and not Session.objects.exists()


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=3,
)


@settings(max_examples=400)
@given(key=st.sampled_from([*BACKUP, *RESULT]), value=anything)
def test_any_value_anywhere_in_a_file_is_valid_or_refused(key, value):
    content = changed(**{key: value}) if key in BACKUP else changed(results=[RESULT | {key: value}])
    with suppress(BadInput):
        for result in results_in(content):
            result.clean_fields(exclude=["player", "level", "moves", "score", "ended"])
            assert result.score is None or type(result.score) is int


def test_deleting_leaves_nothing_of_this_player_and_all_of_others(visitor):
    for person in (visitor, Visitor()):
        person.open(WON.address)
        person.play("deal")
    visitor.open("/statistik/")
    assert "nichts gelöscht" in visitor.submit("delete").text(".notice")
    visitor.submit("delete", sure="on")
    assert (Result.objects.count(), Session.objects.count(), figures(visitor)) == (1, 1, {})


def test_a_long_history_is_exported_small_enough_to_import_and_imports_are_bounded(
    visitor, monkeypatch
):
    long = RESULT | {"moves": " ".join(["deal"] * 100), "deal": 2**31 - 1, "level": "winnable"}
    upload(visitor, changed(results=[long | {"deal": long["deal"] - n} for n in range(10)]))
    monkeypatch.setattr(transfer, "MAX_FILE_BYTES", 4000)
    monkeypatch.setattr(Results, "most", 10)
    exported = results_in(visitor.export().content)
    assert [bool(result.moves) for result in exported] == [False] * 8 + [True] * 2
    assert "höchstens 10 Ergebnisse" in upload(visitor, changed()).text(".notice.error")


@pytest.mark.parametrize(
    ("played_here", "kept"), [((), WON.moves[:3]), (("deal",), ("4D", "deal"))]
)
def test_a_second_import_continues_a_round_unless_it_has_gone_another_way(
    visitor, played_here, kept
):
    other = Visitor()
    other.open(WON.address)
    other.play(WON.moves[0])
    upload(visitor, other.export().content)
    visitor.open("/golf/")
    visitor.play(*played_here)
    other.play(*WON.moves[1:3])
    upload(visitor, other.export().content)
    assert visitor.open("/golf/").moves == kept
    running = {visitor.get(link).moves for link in visitor.get("/").values("#running li a", "href")}
    assert running == {kept, WON.moves[:3]}


def play_golf(visitor, deal, player):
    visitor.open(f"/golf/spiel/{deal}/")
    if visitor.page.status == "lost":
        visitor.play("restart")
    return visitor.play(*(play(Golf(), player, deal).moves if player else ["deal"]))


def test_streaks_follow_the_tries_in_the_order_played(visitor):
    tries = [(4, "solver"), (66, "random"), (139, "solver"), (7, ""), (8, ""), (66, "solver")]
    outcomes = [play_golf(visitor, *one).status for one in tries]
    assert outcomes == ["won", "lost", "won", "playing", "playing", "won"]
    expected = {"played": "5", "won": "3", "streak": "1", "best-streak": "1"}
    assert figures(visitor).items() >= expected.items()
    assert "Rückgängig" not in visitor.get("/statistik/").text("main") + visitor.page.text()
    upload(other := Visitor(), visitor.export().content)
    assert figures(other) == figures(visitor)


def test_abandoned_hands_travel_without_their_number_and_once(visitor):
    other = Visitor()
    for deal in (11, 12, 13):
        begin(visitor, f"/herzblatt/spiel/{deal}/?seats=2")
        visitor.play("bid-H")
        for person in (visitor, other):
            upload(person, visitor.export().content)
        visitor.open(f"/herzblatt/spiel/{deal}/?seats=2")
        if deal != 12:
            visitor.finish_hand()
    content = visitor.export().content
    assert [one["deal"] for one in json.loads(content)["results"]] == [11, 0, 13]
    upload(other, content)
    assert figures(other) == figures(visitor) and figures(other)["played"] == "3"


def test_a_picked_deal_counts_as_such_by_its_plain_link(visitor):
    play_golf(visitor, 350, "greedy")
    page = visitor.get("/statistik/")
    assert "1 von 1 (leicht)" in page.text(".levels") and "gespielt" not in page.text(
        ".against-advisor"
    )


def test_a_full_device_takes_the_running_rounds_of_a_file_and_says_what_made_room(visitor):
    for deal in range(101, 101 + MAX_ROUNDS):
        play_golf(visitor, deal, "")
    assert "Eine angefangene Runde musste Platz machen" in upload(visitor, changed()).text(
        ".notice"
    )
    assert visitor.get("/golf/spiel/7/").moves == ("deal",)
    assert visitor.get("/").text("#dropped a") == "Golf, Nr. 101"


def test_an_older_file_never_takes_the_mark_of_a_hint_away(visitor):
    upload(visitor, changed(rounds=[ROUND.replace("|1||", "|1|h|")]))
    upload(visitor, changed(rounds=[ROUND.replace("|1||deal|1|deal|", "|2||deal|2|deal deal|")]))
    assert "|2|h|deal|2|" in visitor.export().json()["rounds"][0]


def test_a_message_shows_once_and_the_size_limit_is_named(visitor):
    visitor.open("/statistik/")
    page = visitor.submit("delete", sure="on")
    assert page.soup.select(".notice") and not visitor.get(page.address).count(".notice")
    assert "höchstens 16 MB" in upload(visitor, b" " * 20_000_000).text("#cause")


def test_a_long_history_is_summed_only_when_its_fold_is_opened(visitor):
    upload(visitor, changed(results=[RESULT | {"deal": deal} for deal in range(1, 102)]))
    page = visitor.open("/statistik/")
    assert page.text("#golf summary") == "Golf 0 von 101 Runden gewonnen" and not figures(visitor)
    opened = visitor.open("/statistik/" + page.values("#golf a", "hx-get")[0])
    assert opened.text("#golf[open] [data-figure=played]") == "101"
