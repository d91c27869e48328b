"""Solo and Herzblatt against the computer, through the forms."""

import gzip

import pytest

from games.boards.catalog import TRICK_GAMES
from games.engine.record import Record
from games.engine.tricks.settlement import settle
from games.models import Result
from games.searches.pool import NoSearch, pool
from tests.visitor import Visitor
from tests.web.words import cards_named

HAND = "/solo/spiel/24/?seats=4"


def begin(visitor, address=HAND, **fields):
    visitor.open(address)
    return visitor.submit("start", **{"strength": "casual"} | fields)


def moves_of(page):
    return tuple(page.values("#review", "href")[0].partition("moves=")[2].split(","))


@pytest.mark.parametrize("slug", TRICK_GAMES)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_no_response_names_a_card_before_it_has_shown(visitor, slug, seats):
    seat = seats - 1
    pages = [visitor.open(f"/{slug}/spiel/24/?seats={seats}&seat={seat}")]
    pages.append(visitor.submit("start", strength="casual"))
    while visitor.page.status == "playing":
        pages.append(visitor.play(visitor.simple_move()))
    *during, after = pages
    rules = TRICK_GAMES[slug].rules("standard", seats)
    states = list(Record(rules, 24, moves_of(after)).states())
    turns = [states[0], *(state for state in states if state.course.turn == seat)]
    for page, state in zip(during, turns, strict=False):
        view = rules.view(state, seat)
        played = [
            card for trick in (*view.course.tricks, view.course.trick) for card in trick.cards
        ]
        assert set(view.hand) <= cards_named(page.html) <= {*view.hand, *view.blind, *played}
    assert sorted(after.cards) == sorted(rules.pack)
    assert all(len(gzip.compress(page.response.content)) < 3900 for page in pages[2:])


@pytest.mark.parametrize("htmx", [True, False])
def test_a_match_rotates_the_dealer_and_ends_with_a_winner_and_a_rematch(visitor, htmx):
    page = begin(visitor, "/herzblatt/", seats=3)
    for hand in (1, 2, 3):
        assert page.text(".deal-name") == f"Spiel {hand} von 3"
        assert visitor.open("/herzblatt/").cards == page.cards
        page = visitor.finish_hand(htmx)
        assert "Nr." in page.text(".deal-name")
        if hand < 3:
            page = visitor.play("next", htmx=htmx)
    assert "Partie" in page.text("#prompt h2")
    assert sorted(Result.objects.values_list("seat", flat=True)) == [0, 1, 2]
    total = sum(Result.objects.values_list("score", flat=True))
    assert int(page.text(".score-sheet tfoot td").replace("−", "-")) == total
    standings = {
        row.bdi.text: [int(cell.text.replace("−", "-")) for cell in row.select("td")]
        for row in page.soup.select(".standings tbody tr")
    }
    assert standings["Du"] == [Result.objects.latest("pk").score, total]
    totals = [total for _, total in standings.values()]
    assert totals == sorted(totals, reverse=True) and len(totals) == 3
    assert visitor.press(move="next").error == "match-over"
    assert visitor.open(page.board["data-address"]).soup.select_one("#rematch")["form"] == "start"
    assert visitor.submit("start", strength="casual").status == "playing"


def test_a_running_hands_number_shows_nowhere(visitor):
    begin(visitor, "/solo/")
    pages = [
        visitor.play("pass"),
        *map(visitor.get, ("/solo/", "/statistik/", "/statistik/export/")),
    ]
    assert not any(str(Result.objects.get().deal) in page.html for page in pages)


@pytest.mark.parametrize(
    ("before", "fields", "code"),
    [
        ((), {"move": "AS"}, "bid-first"),
        ((), {"move": "undo"}, "no-undo"),
        ((), {"move": "next"}, "hand-not-over"),
        ((), {"move": "finish"}, "not-decided"),
        (("bid-C",), {"move": "QC"}, "lay-away-two"),
        (("bid-C",), {"lay": "1", "card": ["QC", "KS", "9S"]}, "lay-away-two"),
        (("bid-C",), {"move": "7C-8C"}, "not-held"),
        (("bid-C",), {"move": "bid-C"}, "bidding-over"),
    ],
)
def test_a_refused_move_leaves_the_match_as_it_was(visitor, before, fields, code):
    begin(visitor)
    cards = visitor.play(*before).cards
    page = visitor.press(**fields)
    assert (page.error, page.cards) == (code, cards)


def test_a_refused_card_names_the_suit_to_follow(visitor):
    begin(visitor, "/solo/spiel/24/?seats=4&seat=2")
    while not (barred := visitor.page.values("#hand .barred", "value")):
        visitor.play(visitor.simple_move())
    page = visitor.press(move=barred[0])
    assert page.error in ("must-follow", "must-trump")
    assert any(suit in page.text() for suit in ("Kreuz", "Pik", "Herz", "Karo"))


def test_a_bad_seat_count_starts_nothing(visitor):
    assert begin(visitor, "/solo/", seats=6).error == "bad-seats"


def test_the_same_request_twice_plays_once(visitor):
    first = begin(visitor)
    cards = visitor.play("bid-C").cards
    again = visitor.press(on=first, move="bid-C")
    assert (again.error, again.cards) == ("duplicate", cards)


def test_a_friend_gets_the_same_cards_in_the_same_seat(visitor):
    page = begin(visitor, "/solo/spiel/24/?seats=3&seat=2")
    friend = Visitor().open(page.values("[data-share]", "data-share")[0])
    assert set(friend.cards) == set(page.values("#hand [data-card]", "data-card"))


def test_a_replayed_hand_keeps_its_seats_has_undo_and_scores_nothing(visitor):
    first = begin(visitor, f"{HAND}&seat=1")
    visitor.finish_hand()
    counted = list(Result.objects.values())
    again = visitor.submit("play", to=visitor.page.values("#again", "formaction")[0])
    assert again.cards == first.cards
    visitor.play(visitor.simple_move())
    assert visitor.play("undo").cards == first.cards
    assert "nicht gewertet" in visitor.finish_hand().text()
    assert list(Result.objects.values()) == counted


def test_the_blind_and_the_exchange_show_after_the_hand(visitor):
    begin(visitor)
    visitor.play("bid-C")
    laid = visitor.simple_move()
    visitor.press(lay="1", card=laid.split("-"))
    page = visitor.finish_hand()
    assert sorted(page.values(".laid", "data-card")) == sorted(laid.split("-"))
    settlement = settle(Record(TRICK_GAMES["solo"].rules(), 24, moves_of(page)).state)
    assert f"{settlement.augen} Augen" in page.text()


def test_a_decided_hand_is_finished_with_one_tap(visitor):
    begin(visitor, "/solo/spiel/24/?seats=2")
    visitor.play("bid-D")
    while not visitor.page.soup.select_one("#finish"):
        visitor.play(visitor.simple_move())
    assert visitor.play("finish").status == "over"


def test_the_hand_keeps_its_order_while_it_is_played(visitor):
    begin(visitor)
    order = visitor.play("bid-C").values("#hand [data-card]", "data-card")
    while visitor.play(visitor.simple_move()).status == "playing":
        held = visitor.page.values("#hand [data-card]", "data-card")
        assert held == [card for card in order if card in held]


def test_a_new_match_can_be_taken_back(visitor):
    begin(visitor, "/solo/")
    cards = visitor.play("bid-C").cards
    fresh = begin(visitor, "/solo/")
    assert visitor.open(fresh.values(".talk a", "href")[0]).cards == cards


def test_following_the_experts_hints_ends_the_hand_and_the_review_agrees(visitor, searches):
    begin(visitor, strength="expert")
    while visitor.page.status == "playing":
        page = visitor.press(ask="hint")
        assert page.text().endswith(".")
        visitor.play("-".join(page.values("#follow, #hand [checked]", "value")))
    assert Result.objects.get().helped
    review = visitor.open(visitor.page.values("#review", "href")[0])
    assert len(review.cards) == 30
    assert "findet weder ein klar besseres Gebot" in visitor.submit("ask").text("#verdicts")


def test_casual_players_stand_in_when_no_search_process_is_free(visitor, searches, monkeypatch):
    def busy(*arguments, **options):
        raise NoSearch("busy")

    monkeypatch.setattr(pool, "run", busy)
    begin(visitor, strength="expert")
    assert "eingesprungen" in visitor.play("pass").text()


def test_a_move_does_not_wait_for_the_experts_to_be_compiled(visitor, monkeypatch):
    monkeypatch.setattr(pool, "is_ready_for", lambda part: False)
    monkeypatch.setattr(pool, "run", lambda *call: pytest.fail("The move waited for the pool."))
    begin(visitor, strength="expert")
    assert "eingesprungen" in visitor.play("pass").text()


@pytest.mark.parametrize("first", ["/herzblatt/spiel/1/?variant=redeal", "/solo/spiel/1/"])
def test_cards_that_have_shown_once_score_nowhere_again(visitor, first):
    begin(visitor, first)
    visitor.finish_hand()
    assert "Übung" in begin(visitor, "/herzblatt/spiel/1/").text(".deal-name")
    assert visitor.press(move="restart").error == "only-undo"


def test_a_hand_counts_from_the_first_card_if_the_bidding_ended_before_the_player(visitor):
    assert begin(visitor, "/solo/spiel/2/?seats=4&seat=3").values("#hand .playable", "value")
    visitor.play(visitor.simple_move())
    assert Result.objects.get().outcome == "open"


def test_a_link_with_moves_does_not_hide_a_hand_that_scores(visitor):
    begin(visitor)
    cards = visitor.play("bid-C").cards
    begin(visitor, f"{HAND}&moves=pass")
    assert visitor.open(HAND).cards == cards


def test_under_load_the_expert_hurries_and_is_not_replaced(visitor, searches, monkeypatch):
    asked, run = [], pool.run
    monkeypatch.setattr(type(pool), "is_pressed", True)
    monkeypatch.setattr(
        pool, "run", lambda *call, **needs: asked.append(call[2]) or run(*call, **needs)
    )
    begin(visitor, strength="expert")
    assert "eingesprungen" not in visitor.play("pass").text()
    assert asked == [[None, *["hurried"] * 3]]
