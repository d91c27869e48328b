"""Tables of friends, through the forms."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.friends.table import MAX_MEMBERS
from games.models import FriendsTable
from games.players import rates
from tests.friends.evening import gather, later, play_hand, play_one_move, stored
from tests.visitor import HTMX, Visitor
from tests.web.words import cards_named


def test_a_visit_takes_no_seat_and_stores_nothing(db):
    link, _ = gather(["Ada"])
    page = Visitor().open(link)
    assert page.soup.select_one("form#join [name=name]") and not page.soup.select_one("form#start")
    assert (len(stored().members), Session.objects.count()) == (1, 1)


def test_the_host_gets_a_link_and_a_qr_code(db):
    link, [host] = gather(["Ada"])
    assert host.page.values(".invite input", "value") == [f"http://testserver{link}"]
    assert host.page.soup.select_one(".qr svg path")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" ", "name-missing"),
        ("\u200b\0", "name-missing"),
        ("x" * 21, "name-too-long"),
        ("ADA", "name-taken"),
        ("\u3164", "name-missing"),
        ("\u2800 \uffa0", "name-missing"),
        ("Ada\u200d", "name-taken"),
        ("Ada\ufe0f\u3164", "name-taken"),
        ("\u0410da", "name-taken"),
        ("Ａｄａ", "name-taken"),
    ],
)
def test_bad_names(db, name, code):
    _, people = gather(["Ada", name])
    assert people[1].page.error == code
    assert people[1].page.values("[name=name]", "value") == [name.strip("\u200b\u200d\0")]
    assert len(stored().members) == 1


def test_names_stay_text(db):
    link, people = gather(["<script>x</script>", '"><img src=x>'], seats=2)
    play_hand(link, people)
    for address in (link, f"{link}analyse/1/"):
        page = people[1].open(address)
        assert "<script>" in page.text("main")
        assert not page.count("main :is(script, img)")


def test_nobody_sees_anothers_cards(table):
    link, people = table
    while not (match := stored().match).settlement:
        state = match.record.state
        played = {
            card for trick in (*state.course.tricks, state.course.trick) for card in trick.cards
        }
        for player, person in enumerate(people):
            view = match.rules.view(state, match.seat_of(player))
            html = person.get(link, HTMX).html.replace(link.split("/")[-2], "")
            assert set(view.hand) <= cards_named(html) <= {*view.hand, *played}
        assert not Visitor().get(link, HTMX).cards
        assert people[0].get(f"{link}analyse/1/").code == 404
        play_one_move(link, people)
    assert len(people[0].get(f"{link}analyse/1/").cards) == 30
    assert Visitor().get(f"{link}analyse/1/").code == 404


def test_nobody_moves_for_another_or_gets_a_hint(table):
    link, (ada, ben, _) = table
    before = stored()
    ben.open(link)
    stranger = Visitor()
    stranger.open(link)
    fields = {key: value for key, value in ada.page.form("play")[1].items() if "csrf" not in key}
    assert stranger.submit("join", move="pass", **fields).error == "not-seated"
    assert ben.press(move="pass").error == "not-your-turn"
    assert ben.press(absent="Ada").error == ben.press(do="deal").error == "host-only"
    assert ben.press(do="host").error == "host-active"
    assert ada.press(ask="hint").error == "no-hints"
    assert ada.press(move="undo").error == "no-undo"
    assert stored() == before


def test_asking_for_news_costs_one_query_while_nothing_changes(table, django_assert_num_queries):
    link, (ada, ben, _) = table
    news = ben.open(link).board["data-news"]
    with django_assert_num_queries(1):
        assert ben.get(news, HTMX).code == 204
    ada.play("pass")
    assert ben.get(news, HTMX).board["data-title"] == "Du bist dran!"


def test_a_seat_goes_to_the_computer_and_back(table):
    link, (ada, ben, _) = table
    ada.play("pass")
    ada.press(absent="Ben")
    assert len(stored().match.record.moves) >= 2
    ben.open(link)
    assert ben.press(move="pass").error == "seat-away"
    ben.press(do="return")
    assert stored().strengths == [None, None, None, "casual"]


def test_the_table_goes_on_when_the_host_leaves_or_vanishes(table):
    link, (ada, ben, cem) = table
    ada.press(do="leave")
    assert stored().host == stored().members[1].number
    later(120)
    cem.open(link)
    cem.press(do="host")
    cem.press(absent="Ben")
    play_hand(link, [ada, ben, cem])
    cem.open(link)
    assert cem.play("next").text(".deal-name") == "Spiel 2 von 4"


def test_the_next_hand_waits_for_everyone(table):
    link, people = table
    play_hand(link, people)
    pages = [person.open(link) for person in people]
    for person, page in zip(people, pages, strict=True):
        assert len(stored().match.hands) == 1
        assert not person.press(on=page, move="next").error
    assert len(stored().match.hands) == 2


def test_with_more_than_five_some_sit_out_and_see_no_hand(db):
    link, people = gather(list("ABCDEFG"), seats=4)
    assert [len(person.open(link).cards) for person in people] == [6, 6, 6, 6, 6, 0, 0]
    play_hand(link, people)
    people[0].open(link)
    people[0].press(do="deal")
    assert [len(person.open(link).cards) for person in people] == [0, 6, 6, 6, 6, 6, 0]


def test_without_a_computers_seat_a_late_guest_plays_in_the_rematch(db):
    link, people = gather(["Ada", "Ben"], seats=2)
    late = Visitor()
    late.open(link)
    assert not late.submit("join", name="Cem").cards
    play_hand(link, people)
    people[0].open(link)
    people[0].press(do="deal")
    play_hand(link, people)
    people[0].open(link)
    people[0].submit("start", seats=2, strength="casual")
    assert len(late.open(link).cards) == 8


def test_a_table_has_a_limit(db):
    _, people = gather([f"Guest {number}" for number in range(MAX_MEMBERS + 1)])
    assert people[-1].page.error == "table-full"


def test_opening_tables_has_a_rate_limit(visitor, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 4e9)
    lobby = visitor.open("/solo/")
    codes = [visitor.submit("friends", on=lobby, name="Ada").code for _ in range(11)]
    assert codes == [200] * rates.TABLES.per_player + [429]


def test_an_old_table_has_expired(table):
    link, people = table
    FriendsTable.objects.update(changed=timezone.now() - timedelta(days=364))
    assert people[0].open(link).cards
    FriendsTable.objects.update(changed=timezone.now() - timedelta(days=366))
    page = people[0].open(link)
    assert page.code == 404
    assert "einem Jahr" in page.text("#cause")


def test_a_host_who_has_paused_sits_in_the_rematch_and_can_change_it(db):
    _, [host] = gather(["Ada"], seats=2)
    host.press(do="pause")
    assert host.press(do="deal").count("form#start [name=seats]")
    assert len(host.submit("start", seats=5, strength="casual").cards) == 6


def test_deleting_everything_leaves_no_name_at_a_table_and_play_goes_on(table):
    link, (ada, ben, _) = table
    me = stored().members[0].id
    ada.open("/statistik/")
    ada.submit("delete", sure="on")
    text = FriendsTable.objects.get().data
    assert me not in text and '"Ada"' not in text
    assert stored().host == stored().members[1].number and stored().match.record.moves
    assert ben.open(link).cards
