"""The patience table, through its form."""

import gzip

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from games.boards import scores
from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience.figures import Figures, count_moves
from games.engine.record import Record
from games.models import Result
from games.play.addresses import deal_address
from games.players.sessions.player import MAX_ROUNDS
from games.players.statistics.bests import best_figures
from tests.rounds import RECORDED, recorded
from tests.seen import seen_along
from tests.visitor import HTMX, Visitor
from tests.web.words import cards_named

DEAL_1 = "/aces-up/spiel/1/"
both_ways = pytest.mark.parametrize("htmx", [True, False], ids=["htmx", "plain"])


@pytest.mark.parametrize("slug", PATIENCE_GAMES)
def test_a_won_round_shows_no_unseen_card_and_stays_small(visitor, slug):
    one = recorded(slug)
    page, seen = visitor.open(one.address), [*seen_along(one.record)]
    for place, move in one.own_moves.items():
        assert set(page.cards) <= cards_named(page.html) <= seen[place]
        page = visitor.play(move)
        assert len(gzip.compress(page.response.content)) < 8000 - 100  # Django adds up to 100.
    assert page.status == visitor.open(one.address).status == "won"


@pytest.mark.parametrize(
    ("address", "move"), [(DEAL_1, "2D"), ("/pyramid/spiel/24/", "5C-8C")], ids=["aces", "pyramid"]
)
def test_removed_cards_make_a_heap(visitor, address, move):
    assert not visitor.open(address).count("#sink.heap")
    assert visitor.play(move).count("#sink.heap")


@pytest.mark.parametrize(
    "one", [one for one in RECORDED if one.outcome == "lost"], ids=lambda r: r.slug
)
def test_a_lost_round_says_so_and_takes_no_further_move(visitor, one):
    address, moves = one.near_end(1)
    visitor.open(address)
    page = visitor.play(*moves)
    assert (page.status, page.text("#prompt h2")) == ("lost", "Nichts geht mehr")
    assert visitor.press(move=one.moves[0]).error == "round-over"
    assert visitor.play("undo").status == "playing"


def test_htmx_gets_the_board_and_a_plain_post_a_redirect(visitor):
    action, fields = visitor.open(DEAL_1).form("play")
    plain = visitor.client.post(action, fields | {"move": "deal"})
    assert (plain.status_code, plain["Location"]) == (303, DEAL_1)
    fragment = visitor.get(DEAL_1, HTMX)
    assert fragment.html.split()[:2] == ["<section", 'id="board"']
    assert "HX-Request" in fragment.response["Vary"]


@both_ways
@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("JD", "no-higher-card", "Karo-Bube bleibt liegen"),
        ("<b>", "malformed", "„<b>“ ist in diesem Spiel kein Zug."),
        ("", "no-move", "kein Zug angegeben"),
        ("undo", "nothing-to-undo", "keinen Zug"),
        ("2D-3", "pile-not-empty", "Platz 3 ist nicht leer"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(visitor, htmx, move, code, words):
    before = visitor.open(DEAL_1)
    page = visitor.press(move=move, htmx=htmx)
    assert (page.code, page.error, page.cards) == (200, code, before.cards)
    assert words in page.text()
    assert not Session.objects.exists()


@both_ways
def test_a_request_sent_twice_plays_once_and_a_stale_one_not_at_all(visitor, htmx):
    first = visitor.open(DEAL_1)
    visitor.play("deal")
    again = visitor.press(on=first, move="deal", htmx=htmx)
    stale = visitor.press(on=first, move="2D", htmx=htmx)
    assert (again.error, stale.error, stale.moves) == ("duplicate", "stale", ("deal",))


def test_moves_are_taken_as_people_type_them(visitor):
    visitor.open(DEAL_1)
    assert visitor.play("♦2", " Deal ", "UNDO").moves == ("2D",)


def test_undo_shows_exactly_the_table_as_it_was(visitor):
    visitor.open("/pyramid/spiel/1/")
    before = visitor.play("deal").soup.select_one(".field")
    assert visitor.play("deal", "undo").soup.select_one(".field") == before


def test_a_restart_and_a_new_deal_can_be_taken_back(visitor):
    visitor.open(DEAL_1)
    assert visitor.play("2D", "deal", "restart").moves == ()
    assert visitor.play("undo").moves == ("2D", "deal")
    fresh = visitor.submit("play", to="/aces-up/neu/")
    assert fresh.moves == ()
    assert visitor.open(fresh.values(".talk a", "href")[0]).moves == ("2D", "deal")


def test_other_pages_and_games_leave_the_round_and_its_history(visitor):
    visitor.open(DEAL_1)
    visitor.play("2D", "deal", "undo")
    visitor.open("/golf/")
    visitor.play("deal")
    visitor.open("/aces-up/spiel/2/")
    assert visitor.open("/aces-up/").moves == ("2D",)
    assert visitor.play("redo").moves == ("2D", "deal")


def test_a_new_deal_stays_the_same_on_reload(visitor):
    assert visitor.open("/golf/").cards == visitor.open("/golf/").cards


def test_a_link_with_moves_previews_and_overwrites_nothing(visitor):
    visitor.open(DEAL_1)
    own = visitor.play("deal", "deal")
    preview = visitor.open(f"{DEAL_1}?moves=2d,deal")
    assert preview.moves == ("2D", "deal")
    assert visitor.get(DEAL_1).moves == own.moves
    assert visitor.press(move="KS", htmx=False).moves == preview.moves
    assert visitor.play("deal", htmx=False).moves == ("2D", "deal", "deal")
    assert visitor.press(on=own, move="deal").moves == ("deal", "deal", "deal")


def test_a_link_is_the_same_deal_for_everyone(visitor):
    page = visitor.open("/aces-up/?variant=aces-only")
    link = page.values("[data-share]", "data-share")[0]
    assert link.endswith("?variant=aces-only")
    assert Visitor().open(link).cards == page.cards


@pytest.mark.parametrize(("typed", "deal"), [("#24", 24), ("1.234", 1234)])
def test_a_deal_can_be_picked_by_number(visitor, typed, deal):
    visitor.open("/golf/")
    page = visitor.submit("new-deal", number=typed, variant="wrap")
    assert page.address == f"/golf/spiel/{deal}/?variant=wrap"
    assert visitor.open("/golf/").cards == page.cards


def test_a_bad_number_keeps_the_round(visitor):
    visitor.open(DEAL_1)
    visitor.play("deal")
    visitor.open(DEAL_1)
    page = visitor.submit("new-deal", number="0")
    assert (page.error, page.moves) == ("deal-out-of-range", ("deal",))


@pytest.mark.parametrize(
    ("address", "code", "cause"),
    [
        ("/aces-up/spiel/0/", 404, "Spiel 0 gibt es nicht"),
        ("/solo/spiel/2147483648/", 404, "2.147.483.647"),
        ("/golf/spiel/abc/", 404, "„abc“ ist keine Spielnummer"),
        ("/golf/spiel/1/?variant=<i>", 400, "Variante „<i>“"),
        ("/aces-up/spiel/1/?moves=deal,AS", 400, "Zug 2 (AS)"),
        ("/aces-up/spiel/1/?moves=" + "x," * 1001, 400, "höchstens 1.000 Züge"),
        ("/solo/spiel/1/?seats=6", 400, "2 bis 5 Plätze"),
        ("/solo/spiel/1/?seat=4", 400, "Platz „4“"),
        ("/solo/spiel/1/?seat=4", 400, "von 0 bis 3"),
        ("/golf/aufgabe/1.000/", 404, "Aufgabe „1.000“"),
        ("/golf/spiel/7/analyse/?moves=deal&at=2", 400, "Zug „2“"),
        ("/en/golf/deal/0/", 404, "There is no deal 0"),
        ("/nirgends/", 404, "keine Seite"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_link_gets_a_page_that_names_the_cause(visitor, address, code, cause):
    page = visitor.open(address)
    assert page.code == code
    assert cause in page.text("#cause")


def test_an_empty_stock_on_the_last_pass_is_disabled_and_says_why(visitor):
    rules = PATIENCE_GAMES["pyramid"].rules("one-pass")
    deal = next(n for n in range(1, 50) if Record(rules, n, ("deal",) * 23).status == "playing")
    moves = ",".join(["deal"] * 24)
    page = visitor.open(f"/pyramid/spiel/{deal}/?variant=one-pass&moves={moves}")
    assert page.text("#stock[disabled]") == "Kein Wenden mehr"


@both_ways
def test_an_empty_pile_can_be_chosen_first_and_is_harmless(visitor, htmx):
    visitor.open(f"{DEAL_1}?moves=2D")
    page = visitor.press(select="2", htmx=htmx)
    assert (page.error, page.moves) == (None, ("2D",))
    assert page.values("#card-JD", "value") == ["JD-2"]


def test_the_session_keeps_only_the_latest_rounds(visitor):
    for deal in range(1, MAX_ROUNDS + 3):
        visitor.open(f"/golf/spiel/{deal}/")
        visitor.play("deal")
    assert visitor.open("/golf/spiel/3/").moves == ("deal",)
    assert visitor.open("/golf/spiel/2/").moves == ()
    assert Result.objects.count() == MAX_ROUNDS + 2


def test_a_loss_is_measured_against_the_best_one_before(visitor):
    def lose(deal, choice):
        record = Record(recorded("golf").rules, deal)
        visitor.open(f"/golf/spiel/{deal}/")
        while legal := record.rules.legal_moves(record.state):
            record, page = record.play(legal[choice]), visitor.play(legal[choice])
        return page, record.rules.cards_left(record.state)

    by_playing, by_dealing = 0, -1
    assert "Rekord" not in lose(101, by_dealing)[0].text(".scores")
    page, left = lose(102, by_playing)
    assert page.text(".new-best") == f"Schläge (Par 4) {left} Neuer Rekord!"
    page = lose(103, by_dealing)[0]
    assert f"Dein Rekord: {left}" in page.text(".scores") and not page.count(".new-best")


@pytest.mark.parametrize(
    ("score", "moves", "left", "value"),
    [
        (scores.STROKES, "deal 7S deal", 0, -14),
        (scores.STROKES, "deal 7S", 9, 9),
        (scores.CHAIN, "7S deal deal 8S 9S 8H deal 2C", 3, 3),
        (scores.CHAIN, "deal deal", 3, 0),
        (scores.MOVES, "7S deal", 0, 2),
        (scores.MOVES, "7S deal", 1, None),
        (scores.STROKES, "", 9, 9),
        (scores.STROKES, "", 0, None),
        (scores.CARDS_LEFT, "7S", 0, None),
    ],
)
def test_a_score_comes_from_the_moves_and_the_cards_left(score, moves, left, value):
    assert score.of(Figures(left, **count_moves(moves))) == value


def test_a_win_in_klondike_has_its_passes_and_an_import_keeps_the_bests(visitor):
    won = recorded("klondike")
    record = won.record
    visitor.open(won.address)
    page = visitor.play(*won.own_moves.values())
    passes = record.rules.view(record.state).pass_number
    assert f"Durchgänge {passes}" in page.text(".scores")
    bests = best_figures(Result.objects.get().player, record.rules, 0)
    assert (bests[0].length, bests[0].passes) == (len(page.moves), passes)
    file = SimpleUploadedFile("mine.json", visitor.export().content)
    Result.objects.all().delete()
    visitor.open("/statistik/")
    visitor.submit("import", file=file)
    assert best_figures(Result.objects.get().player, record.rules, 0) == bests


def test_the_longest_round_has_a_link_that_a_server_takes_and_a_cut_one_says_so(visitor):
    rules = PATIENCE_GAMES["aces-up"].rules("any-pile")
    moves = ("JD-2", "JD-1") * 500
    link = deal_address(rules, 1, moves)
    assert len(link) < 2000 and visitor.get(link).moves == moves
    assert visitor.get(link[:-9]).code == 400


def test_the_clock_is_off_until_it_is_chosen(visitor):
    assert not visitor.open("/golf/spiel/1/").count("#clock")
    visitor.open("/einstellungen/")
    visitor.submit("settings", clock="on")
    assert visitor.open("/golf/spiel/1/").count("#clock")


@pytest.mark.parametrize("revision", ["0.0", "+0", " 0", "٠", ""])
def test_a_revision_is_plain_digits(visitor, revision):
    visitor.open(DEAL_1)
    assert visitor.press(move="2D", revision=revision).error == "bad-form"
