"""Nothing that is begun gets out of reach."""

import pytest

from games.players.sessions.player import MAX_MATCHES, MAX_ROUNDS
from tests.friends.evening import gather
from tests.rounds import recorded
from tests.tricks.test_table import begin

LOST, WON = recorded("golf", "lost"), recorded("golf")


def running(visitor, address="/"):
    return visitor.get(address).values("#running li a", "href")


def test_the_start_page_lists_all_that_runs_and_waiting_tables_first(db):
    link, (ada, ben) = gather(["Ada", "Ben"], seats=2)
    for person in (ada, ben):
        person.open("/golf/spiel/7/")
        person.play("deal")
        begin(person, "/herzblatt/")
        person.play(person.simple_move())
    assert running(ada)[:2] == [link, "/golf/spiel/7/"] and running(ben)[2] == link
    assert running(ada, "/solo/") == [link] and running(ada, "/golf/spiel/8/") == ["/golf/spiel/7/"]


def test_a_review_does_not_change_which_round_is_running(visitor, searches):
    visitor.open(LOST.address)
    review = visitor.open(visitor.play(*LOST.moves).values("#review", "href")[0])
    back = review.values(".short-rules .actions a", "href")[0]
    visitor.open(back)
    visitor.play("deal", "deal", "deal")
    visitor.submit("ask", on=review)
    assert visitor.open(back).moves == ("deal",) * 3


def test_an_earlier_round_is_offered_when_another_has_ended(visitor):
    visitor.open("/golf/spiel/7/")
    visitor.play("deal")
    visitor.open(LOST.address)
    assert visitor.play(*LOST.moves).values("#left-behind", "href") == ["/golf/spiel/7/"]
    assert visitor.open("/golf/").moves == ("deal",)


def test_a_move_on_a_linked_position_leaves_the_other_tab_its_round(visitor):
    visitor.open("/golf/spiel/77/")
    first = visitor.play(*["deal"] * 11)
    visitor.open("/golf/spiel/77/?moves=2S,deal,QS")
    second = visitor.play("deal")
    for tab in (first, second):
        assert visitor.get(tab.board["data-address"]).moves == tab.moves


@pytest.mark.parametrize(
    "table", ["/golf/heute/", "/golf/spiel/9/?variant=wrap", "friends", "match"]
)
def test_rules_strategy_and_settings_lead_back_to_the_table(db, table):
    link, [visitor] = gather(["Ada"], seats=2)
    if table == "match":
        link = begin(visitor, "/solo/").board["data-address"]
        begin(visitor, "/solo/")
    cards = visitor.open(table if "/" in table else link).cards
    rules = visitor.get(visitor.page.values(".rules-link", "href")[0])
    assert link not in rules.address or table == "match"
    strategy = visitor.get(rules.values(".tabs a", "href")[2])
    english = visitor.get(strategy.values("[data-language-switch]", "href")[0])
    for page in (rules, strategy, english):
        assert visitor.get(page.values("article > .actions .primary", "href")[-1]).cards == cards
    settings = visitor.get(visitor.page.values("#menu a[href^='/einstellungen']", "href")[0])
    visitor.open(settings.values("[data-language-switch]", "href")[0])
    saved = visitor.submit("settings")
    assert (saved.cards, saved.soup.html["lang"]) == (cards, "en") and "saved" in saved.text()


def test_settings_saved_in_english_are_confirmed_in_english(visitor):
    visitor.page = visitor.get("/en/settings/", {"Referer": "http://testserver/einstellungen/"})
    assert visitor.submit("settings").text(".notice") == "Your settings are saved."


def test_a_bad_deal_number_keeps_the_table_and_the_form(visitor):
    cards = visitor.open("/golf/heute/").cards
    page = visitor.submit("new-deal", number="12x")
    assert (page.error, page.cards) == ("bad-deal-number", cards)
    assert page.values("#new-deal [name=number]", "value") == ["12x"]


def test_unplayed_matches_push_out_no_played_one(visitor):
    begin(visitor, "/solo/")
    link = visitor.play("bid-C").board["data-address"]
    for _ in range(MAX_MATCHES + 1):
        begin(visitor, "/solo/")
    assert running(visitor) == [link]


def test_a_running_round_that_makes_room_is_named_until_the_list_is_tidied(visitor):
    for deal in range(1, MAX_ROUNDS + 2):
        visitor.open(f"/golf/spiel/{deal}/")
        page = visitor.play("deal")
    assert page.text().endswith("weggelegt: Golf, Nr. 1.") and visitor.get("/").soup.select(
        "#dropped"
    )
    visitor.open("/aufraeumen/")
    page = visitor.submit("tidy-up", id=visitor.page.values("[name=id]", "value")[2:])
    assert not page.soup.select("#dropped") and len(running(visitor)) == 2


def test_what_made_room_is_linked_with_its_variant_and_seat(visitor):
    hand = "/solo/spiel/24/?seats=3&seat=1"
    visitor.open(hand)
    visitor.submit("start", strength="casual")
    visitor.play(visitor.simple_move())
    for _ in range(MAX_MATCHES):
        begin(visitor, "/solo/")
        visitor.play("bid-C")
    for deal in range(1, MAX_ROUNDS + 2):
        visitor.open(f"/golf/spiel/{deal}/?variant=wrap")
        visitor.play("deal")
    assert visitor.get("/").values("#dropped a", "href") == ["/golf/spiel/1/?variant=wrap", hand]


def test_a_friends_winning_moves_are_not_the_readers_win(visitor):
    page = visitor.open(f"{WON.address}&moves={','.join(WON.moves)}")
    assert page.status == "won" and "Gewonnen" not in page.text()
    assert visitor.open(page.values("#play-myself", "href")[0]).moves == ()
    hand = recorded("solo", "3,-1,-1,-1")
    assert "Gewonnen" not in visitor.open(f"{hand.address}&moves={','.join(hand.moves)}").text()
