"""A match against the computer: its defaults, void hands, draws, claims, sheet and pack."""

from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session

from games.boards.catalog import TRICK_GAMES
from games.engine.tricks.flow import play_on
from games.engine.tricks.lively import is_lively
from games.engine.tricks.match import Hand, Match
from games.engine.tricks.solo import Solo
from games.models import Result
from games.players.sessions.backend import SessionStore
from games.players.sessions.player import MAX_MATCHES, Player
from games.players.sessions.saved_match import SavedMatch
from tests.tricks.test_table import begin
from tests.visitor import Visitor


def stored_match():
    data = SessionStore().decode(Session.objects.get().session_data)
    return next(Player.load("", data).matches()).match


def put_on_the_table(visitor, match):
    begin(visitor, "/solo/")
    player = Player("").with_match(SavedMatch("0" * 12, match, "casual"))
    Session.objects.update(session_data=SessionStore().encode(player.dump()))
    return visitor.open("/solo/partie/000000000000/")


def preselected(page):
    chosen = page.soup.select("#start :is([checked], [selected])")
    return {one.get("name") or one.parent["name"]: one.get("value", "on") for one in chosen}


@pytest.mark.parametrize("slug", TRICK_GAMES)
@pytest.mark.parametrize(("seats", "hands"), [(2, 6), (3, 6), (4, 8), (5, 10)])
def test_the_form_suggests_lively_deals_redeal_and_six_hands(visitor, slug, seats, hands):
    fields = preselected(visitor.open(f"/{slug}/")) | {"seats": seats, "strength": "casual"}
    visitor.submit("start", **fields)
    match = stored_match()
    assert (match.rules.variant, match.lively, match.length) == ("redeal", True, hands)
    assert is_lively(match.rules, match.record.deck)


@pytest.mark.parametrize(
    ("fields", "variant", "length"),
    [
        ({}, "standard", 4),
        ({"rounds": "3", "hands": "6"}, "standard", 12),
        ({"variant": "short-pack"}, "short-pack", 4),
        ({"variant": "forced", "short_pack": "on"}, "forced-short-pack", 4),
    ],
)
def test_a_post_that_leaves_fields_out_means_what_it_meant(visitor, fields, variant, length):
    begin(visitor, "/solo/", **fields)
    match = stored_match()
    assert (match.rules.variant, match.lively, match.length) == (variant, False, length)


def test_a_void_hand_is_dealt_again_with_a_notice_and_leaves_no_result(visitor):
    rules = Solo("redeal", 4)
    starts = (Match(rules, 4, 4, (Hand(deal),)) for deal in range(1, 99))
    void = next(one for one in starts if play_on(one, ["casual"] * 4).is_void)
    cards = put_on_the_table(visitor, void).cards
    page = visitor.play("pass")
    assert (page.status, page.text(".deal-name")) == ("playing", "Spiel 1 von 4")
    assert page.cards != cards and page.text("#redealt") == "Alle haben gepasst: neue Karten."
    assert not Result.objects.exists()
    assert not visitor.play("bid-C").count("#redealt")


def test_vorhand_who_must_play_is_offered_only_bids(visitor):
    begin(visitor, "/solo/spiel/1/?variant=forced&moves=pass,pass,pass,pass")
    assert visitor.page.offered == ["bid-D", "bid-H", "bid-S", "bid-C"]
    assert "musst" in visitor.page.text()
    assert "Augen, die Gegenpartei" in visitor.finish_hand().text()


def test_a_level_match_is_a_draw(visitor):
    def played(deal):
        first = play_on(Match(Solo(seats=2), 2, 2, (Hand(deal),)), ["casual"] * 2)
        return play_on(first.next_hand(deal + 1), ["casual"] * 2)

    level = next(match for match in map(played, range(1, 99)) if match.totals() == [0, 0])
    assert put_on_the_table(visitor, level).text("#prompt h2") == "Die Partie endet unentschieden"


def test_the_rest_can_be_claimed_before_the_stakes_are_decided(visitor):
    begin(visitor, "/solo/spiel/2605/?seats=4")
    assert visitor.play("bid-C", "7S-8C", "AC", "TC").text("#finish") == "Der Rest gehört mir"
    visitor.play("finish")
    course = stored_match().record.state.course
    assert {trick.winner("C", 4) for trick in course.tricks} == {0}


def test_the_review_leads_back_to_its_match_and_to_the_same_opponents(visitor):
    begin(visitor, "/solo/", seats=2)
    visitor.finish_hand()
    visitor.play("next")
    sheet = visitor.finish_hand()
    assert len(sheet.soup.select(".score-sheet tbody")) == 2
    for link in (*sheet.values(".score-sheet a", "href"), *sheet.values("#review", "href")):
        review = visitor.open(link)
        assert review.values("[name=strength]", "value") == ["casual"]
        back = visitor.get(review.values("form.actions a", "href")[0])
        assert back.soup.select("#rematch") and back.soup.select(".standings")


def test_somebody_elses_match_is_named_so_and_ones_own_as_expired(visitor):
    link = begin(visitor, "/solo/").board["data-address"]
    page = Visitor().open(link)
    assert page.error == "foreign-match" and page.count("form#friends")
    Session.objects.update(session_data=SessionStore().encode(Player("").dump()))
    assert visitor.open(link).error == "expired"


def test_the_german_pack_has_its_words_and_loads_only_when_chosen(visitor):
    french = begin(Visitor(), "/solo/spiel/24/?seats=4")
    german = begin(visitor, "/solo/spiel/24/?seats=4", pack="german")
    assert french.cards == german.cards
    assert (french.text("#bid-C"), german.text("#bid-C")) == ("Kreuz", "Eichel")
    assert "Eichel-Ober" in german.values("#card-QC", "aria-label")[0]
    assert "Kreuz" not in visitor.play("bid-C").text("#board")
    shapes = [page.soup.select_one("#suit-C") for page in (french, german, visitor.get("/golf/"))]
    assert shapes[0] == shapes[2] != shapes[1]
    assert "Eichel" not in visitor.get("/golf/spiel/1/").html


def test_a_german_trick_table_shows_b_and_d_unless_chosen_otherwise(visitor):
    def queen(address):
        return visitor.get(address).soup.select_one("#rank-Q")

    assert queen("/solo/spiel/1/") != queen("/golf/") == queen("/en/solo/deal/1/")
    begin(visitor, "/solo/", pack="english")
    assert queen("/solo/spiel/1/") == queen("/golf/")


def test_a_session_makes_room_even_if_each_match_is_the_only_one_of_its_kind():
    player = Player("")
    for number in range(MAX_MATCHES + 1):
        match = Match(Solo(), 4, 4, (Hand(number + 1),))
        saved = SavedMatch(f"{number:012}", match, "casual")
        player = player.with_match(replace(saved, kind=f"kind-{number}"))
    assert len(player.match_lines) == MAX_MATCHES
