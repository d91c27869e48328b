"""A deal sent with a result, played by a friend, and answered."""

from games.boards.catalog import GAMES
from games.models import Challenge
from tests.rounds import recorded
from tests.tricks.test_table import begin
from tests.visitor import Visitor
from tests.web.words import cards_named

WON, LOST = recorded("golf"), recorded("golf", "lost")


def send(visitor):
    button = visitor.page.soup.select_one("#challenge")
    page = visitor.submit("play", to=button["formaction"], id=button["value"])
    return page.values(".link-field input", "value")[0]


def won_and_sent(visitor):
    visitor.open(WON.address)
    visitor.play(*WON.moves)
    return send(visitor)


def test_the_friend_sees_the_result_then_both_rounds_and_answers(visitor):
    link, friend = won_and_sent(visitor), Visitor()
    page = friend.open(link)
    assert f"gewonnen in {len(WON.moves)} Zügen" in page.text("#challenge-result")
    assert not cards_named(page.html) and not page.count(".duel")
    assert friend.submit("take-up").moves == ()
    page = friend.open(friend.play(*LOST.moves).values("#compare", "href")[0])
    parted = next(at for at, move in enumerate(WON.moves) if move != LOST.moves[at])
    assert f"Bei Zug {parted + 1} " in page.text(".parted")
    assert page.text(".ahead h2") == "Die Vorlage"

    answer = friend.submit("answer").values(".link-field input", "value")[0]
    assert visitor.open(answer).text(".ahead h2") == "Du"
    assert visitor.open(link).count(".duel")
    stranger = Visitor()
    assert not cards_named(stranger.open(answer).html) and not stranger.page.count(".duel")
    stranger.submit("take-up")
    stranger.play(*LOST.moves)
    assert stranger.open(answer).count(".duel")


def test_a_challenge_is_found_again_with_its_variant_and_its_answers(visitor):
    link, friend = won_and_sent(visitor), Visitor()
    Challenge.objects.update(variant="wrap", moves="deal")
    assert "noch keine Antwort" in visitor.open("/").text("#running")
    Challenge.objects.create(token="t", game="golf", deal=1, answers=Challenge.objects.get())
    page = visitor.open("/statistik/")
    assert link.endswith(page.values("#challenges a", "href")[0])
    assert "eine Antwort" in page.text("#challenges")
    name = str(GAMES["golf"].texts.variants["wrap"].name)
    assert name in page.text("#challenges") and name in friend.open(link).text("#challenge-result")


def test_a_hand_is_played_from_the_same_seat_against_the_same_players(visitor):
    first = begin(visitor, "/solo/spiel/24/?seats=3&seat=2")
    visitor.finish_hand()
    friend = Visitor()
    friend.open(send(visitor))
    assert friend.submit("take-up").cards == first.cards
    page = friend.open(friend.finish_hand().values("#compare", "href")[0])
    assert page.text(".parted") == "Ihr habt Zug für Zug dasselbe gespielt."


def test_a_running_round_or_hand_cannot_be_sent(visitor):
    visitor.open(WON.address)
    pages = {"golf": visitor.play("deal"), "solo": begin(visitor, "/solo/")}
    for slug, page in pages.items():
        own = page.form("play")[1]["round"]
        assert visitor.submit("play", on=page, to=f"/{slug}/duell/", id=own).code == 400
    assert not Challenge.objects.exists()


def test_a_challenge_goes_with_its_senders_data(visitor):
    link = won_and_sent(visitor)
    visitor.open("/statistik/")
    visitor.submit("delete", sure="on")
    assert Visitor().open(link).code == 404
