"""A table that lasts: standings, absences, latecomers, other browsers and talk."""

from dataclasses import replace

import pytest
from django.db import connection

from games.friends import formats, talk
from games.models import FriendsTable, Result
from games.players.storage import swapping
from games.searches.pool import NoSearch, pool
from tests.friends.evening import (
    arrive,
    gather,
    later,
    play_hand,
    play_match,
    play_one_move,
    stored,
)
from tests.visitor import HTMX, Visitor


def hand_of(page):
    return page.values("#hand [data-card]", "data-card")


def test_standings_and_reviews_outlast_a_match(db):
    link, people = gather(["Ada", "Ben"], seats=2)
    ada, points = people[0], [0, 0]
    play_match(link, people)
    first_review = ada.get(f"{link}analyse/2/").cards
    for _ in range(2):
        points = [sum(pair) for pair in zip(points, stored().match.totals(), strict=True)]
        assert [one.points for one in stored().members] == points
        ada.open(link)
        ada.submit("start", seats=2, strength="casual")
        assert ada.get(f"{link}analyse/2/").cards == first_review
        assert ada.get(f"{link}analyse/{stored().hand_number}/").code == 404
        play_match(link, people)
    assert "6 Spiele" in ada.open(link).text(".members li")


def test_hands_among_friends_count_apart_and_travel_with_the_export(table):
    link, people = table
    people[0].open(link)
    people[0].press(absent="Cem")
    play_hand(link, people)
    page = people[1].get("/statistik/")
    assert page.values(".tally", "id") == ["solo-standard-friends"]
    assert int(page.text("[data-figure=stakes]").replace("−", "-")) == stored().match.totals()[1]
    assert Result.objects.count() == 2
    assert people[1].export().json()["results"][0]["with_friends"]


def test_anyone_can_let_the_computer_step_in_for_who_is_gone_and_they_are_told(table):
    link, (ada, ben, cem) = table
    ada.play("pass")
    assert not cem.open(link).count("#overdue")
    later(45)
    page = cem.open(link)
    assert page.text("#overdue p") == "Ben ist nicht mehr am Tisch."
    assert len(page.soup.select(".seat .absence")) == 2
    cem.press(absent=page.values("#step-in", "value")[0])
    play_hand(link, [ada, ben, cem])
    assert ben.open(link).text("#while-away p") == (
        "Cem hat den Computer für dich einspringen lassen. "
        "Er hat ein Spiel für dich zu Ende gespielt."
    )
    assert not ben.press(do="return").count("#while-away")


def test_a_poll_keeps_its_sender_present_and_is_no_news(table):
    link, (ada, _, _) = table
    news = ada.open(link).board["data-news"]
    later(20)
    seen = stored().seen
    answer = ada.get(news.replace("due=", "due=1&was="), HTMX)
    assert answer.code == 204 and stored().seen[1] > seen[1]
    assert answer.response["X-News"].partition("&")[0] == news.partition("&")[0]


def test_a_rematch_keeps_the_seat_that_the_computer_holds(db):
    link, (ada, ben) = gather(["Ada", "Ben"], seats=2)
    ada.press(absent="Ben")
    play_match(link, [ada, ben])
    ada.open(link)
    ada.submit("start", seats=2, strength="casual")
    assert hand_of(ben.open(link))
    ben.press(do="return")
    assert stored().strengths == [None, None]


def test_on_another_evening_only_those_who_came_are_dealt_in(db):
    link, (ada, ben, _) = gather(["Ada", "Ben", "Cem"])
    later(7 * 24 * 3600)
    ada.open(link)
    assert ben.open(link).soup.select("#people .members li")[2:]
    assert ada.open(link).values("[name=seats][checked]", "value") == ["2"]
    ada.submit("start", seats=3)
    assert stored().lineup == (1, 2, None)


def test_a_latecomer_takes_over_from_the_computer_with_the_next_hand(table):
    link, people = table
    dora = arrive(link, "Dora")
    assert not hand_of(dora.page) and "Platz und Punkte von Dachs" in dora.page.text()
    play_hand(link, people)
    people[0].open(link)
    people[0].press(do="deal")
    assert len(hand_of(dora.open(link))) == 7 and stored().strengths == [None] * 4
    assert [one.hands for one in stored().members] == [1, 1, 1, 0]


def test_the_score_sheet_names_who_played_a_hand_before_the_seat_passed_on(table):
    link, people = table
    play_hand(link, people)
    before = stored()
    soloist = before.match.sheet()[0].main_player
    lineup = tuple(None if at == soloist else one for at, one in enumerate(before.lineup))
    dora = arrive(link, "Dora")
    FriendsTable.objects.update(data=formats.dump(replace(stored(), lineups=(lineup,))))
    name = dora.open(link).text(".score-sheet tbody bdi")
    people[0].open(link)
    people[0].press(do="deal")
    assert stored().lineup[soloist] is not None
    assert dora.open(link).text(".score-sheet tbody bdi") == name


def test_who_sits_out_two_hands_running_is_not_waited_for_and_is_listed_last(db):
    link, people = gather(["Ada", "Ben", "Cem", "Dora", "Emil", "Finn", "Gül"], seats=5)
    play_hand(link, people)
    assert [one.name for one in stored().awaited] == ["Ada", "Ben", "Cem", "Dora", "Emil", "Finn"]
    page = people[6].open(link)
    assert [one.text for one in page.soup.select(".standings bdi")][-2:] == ["Finn", "Gül"]
    assert page.text(".standings [aria-current] bdi") == "Gül"
    for one in people[:6]:
        one.open(link)
        one.play("next")
    assert stored().hand_number == 2


def test_the_reader_of_a_review_stays_present_and_is_called_to_the_table(db):
    link, (ada, ben) = people = gather(["Ada", "Ben"], seats=2)
    play_hand(*people)
    poll = ben.open(f"{link}analyse/1/").values("#call", "hx-get")[0]
    assert ben.get(poll, HTMX).code == 204
    for _ in range(2):
        later(25)
        ben.get(poll, HTMX)
    assert not ada.open(link).count("#overdue")
    ada.press(do="deal")
    assert ben.get(poll, HTMX).text("#call") == "Du bist dran!"
    assert ben.get(poll, HTMX).text("title").startswith("Du bist dran! · Solo")


def test_the_end_of_a_match_ranks_the_players_and_a_guest_can_ask_for_another(db):
    link, (ada, ben) = people = gather(["Ada", "Ben"], seats=2)
    play_match(*people)
    page = ben.open(link)
    assert page.count("#prompt .podium") and page.text(".standings .rank") == "1."
    ben.press(say=page.values("#ask-for-more", "value")[0])
    assert "Ben" in ada.open(link).text(".said")


def test_the_invitation_names_the_host(table):
    assert Visitor().open(table[0]).text("#join h2") == "Ada lädt dich zu Solo ein"


@pytest.mark.parametrize("finished", [0, 1])
def test_the_host_can_end_and_restart_a_match(table, finished):
    link, people = table
    ada, ben, _ = people
    if finished:
        play_hand(link, people)
        ada.open(link)
        ada.press(do="deal")
    ben.open(link)
    assert ben.press(do="end").error == ben.press(do="restart").error == "host-only"
    cards = hand_of(ada.open(link))
    assert hand_of(ada.press(do="restart")) != cards
    assert ada.page.text(".deal-name") == "Spiel 1 von 4"
    assert ada.press(do="end").count("form#start")
    assert stored().members[0].hands == finished


def ask_for_seat(link, name):
    other = arrive(link, name)
    assert other.page.error in ("name-taken", "name-in-standings")
    other.submit("taken", claim=other.page.values("#claim", "value")[0])
    assert other.page.soup.select("#waiting") and not other.page.cards
    return other


@pytest.mark.parametrize(
    ("name", "owner", "judge", "bystander"), [("ben", 1, 0, 2), ("Ada", 0, 2, None)]
)
def test_a_seat_moves_to_another_browser_once_somebody_agrees(table, name, owner, judge, bystander):
    link, people = table
    cards, other = hand_of(people[owner].open(link)), ask_for_seat(link, name)
    page = people[judge].open(link)
    [ticket] = page.values("#agree", "value")
    assert "Platz" in page.board["data-title"]
    assert other.submit("join", agree=ticket).error == "not-seated"
    if bystander:
        people[bystander].open(link)
        assert people[bystander].press(agree=ticket).error == "no-request"
    assert not other.open(link).cards
    people[judge].press(agree=ticket)
    assert hand_of(other.open(link)) == cards
    old = people[owner].open(link)
    assert not old.cards and "umgezogen" in old.text(".notice")


def test_a_declined_or_overtaken_request_gets_no_seat(table):
    link, (ada, _, _) = table
    first = ask_for_seat(link, "Ben")
    [overtaken] = ada.open(link).values("#agree", "value")
    second = ask_for_seat(link, "Ben")
    assert ada.press(agree=overtaken).error == "no-request"
    ada.press(decline=ada.page.values("#decline", "value")[0])
    for asker in (first, second):
        assert "nicht bekommen" in asker.open(link).text(".notice") and not asker.page.cards


def test_leaving_asks_first_and_who_is_removed_is_told(table):
    link, (ada, ben, _) = table
    page = ada.open(link)
    assert page.soup.select("details:not([open]) #leave") and page.soup.select("details #remove-2")
    ada.press(remove="Ben")
    assert "freigegeben" in ben.open(link).text(".notice")
    assert hand_of(ben.submit("join", name="Ben"))


def test_the_title_calls_between_hands_and_after_the_match(db):
    link, (ada, ben) = people = gather(["Ada", "Ben"], seats=2)

    def called():
        return [bool(one.open(link).board.get("data-title")) for one in (ada, ben)]

    play_hand(*people)
    assert called() == [True, True]
    ada.play("next")
    assert called() == [False, True]
    play_match(*people)
    assert called() == [True, False]


def test_the_form_shows_the_seats_that_will_be_used(db):
    link, (host, *_) = gather(list("ABCDEFG"))
    page = host.open(link)
    assert page.values("[name=seats]:not([disabled])", "value") == ["5"]
    assert page.values("#start [checked]", "name") == [
        "seats",
        "strength",
        "pack",
        "variant",
        "lively",
    ]


def test_long_names_get_labels_that_differ(db):
    names = [
        "Christiane Meier",
        "Christian Müller",
        "Christiane Maier",
        "Christianopolis1",
        "Christianopolis2",
    ]
    link, (host, *_) = gather(names, seats=5)
    labels = [one.get_text() for one in host.open(link).soup.select(".seat .name")]
    assert len(set(labels)) == 5 and max(map(len, labels)) <= 9


def test_the_contract_tells_two_long_names_apart(db):
    link, (host, _) = gather(["Maximiliane Adler", "Maximiliane Beck"], seats=2)
    host.open(link)
    assert host.play("bid-D").text(".contract bdi") == "M. Adler"


def test_talk_is_in_the_readers_language_limited_and_can_be_muted(table):
    link, (ada, ben, cem) = table
    ada.press(say="well-played")
    assert ben.open(link).text(".said") == "Ada: Gut gespielt!"
    assert ben.get(link.replace("/tisch/", "/en/table/")).text(".said") == "Ada: Well played!"
    assert not Visitor().get(link).count(".said")
    cem.open(link)
    assert not cem.press(do="mute").count(".said")
    assert ada.press(say="<b>free text</b>").error == "unknown-choice"
    errors = [ada.press(say="oops").error for _ in range(talk.MOST_IN_A_MINUTE)]
    assert errors == [None] * (talk.MOST_IN_A_MINUTE - 1) + ["too-much-talk"]
    later(61)
    assert not ben.open(link).soup.select(".said") and not ada.press(say="oops").error


def test_experts_move_once_and_outside_any_write(db, searches, monkeypatch):
    writing, searched, run, change_row = [], [], pool.run, swapping.change_row

    def watched_change(*arguments):
        writing.append(True)
        try:
            return change_row(*arguments)
        finally:
            writing.pop()

    def watched_run(*call, **options):
        searched.append(bool(writing) or bool(connection.savepoint_ids))
        return run(*call, **options)

    monkeypatch.setattr("games.friends.changes.change_row", watched_change)
    monkeypatch.setattr(pool, "run", watched_run)
    link, people = gather(["Ada", "Ben"], seats=4, strength="expert")
    play_hand(link, people)
    assert searched and not any(searched) and not stored().stood_in


def test_everyone_is_told_when_the_casual_player_stands_in(db, searches, monkeypatch):
    def busy(*call, **options):
        raise NoSearch("busy")

    monkeypatch.setattr(pool, "run", busy)
    link, (ada, ben) = gather(["Ada", "Ben"], seats=4, strength="expert")
    ada.play("pass")
    ben.open(link)
    ben.play("pass")
    assert "eingesprungen" in ben.page.text() and "eingesprungen" in ada.open(link).text()


def test_the_standings_agree_with_the_sheet_when_somebody_leaves_in_mid_hand(table):
    link, people = table
    while len(stored().match.record.state.course.tricks) < 2:
        play_one_move(link, people)
    people[2].open(link)
    people[2].press(do="leave")
    play_hand(link, people)
    assert [one.points for one in stored().members] == stored().match.totals()[:3]
    assert stored().members[2].hands == 1


@pytest.mark.parametrize(("action", "wins"), [("end", 1), ("restart", 0)])
def test_a_match_that_the_host_ends_is_won_by_its_announced_winner_once(db, action, wins):
    link, people = gather(["Ada", "Ben"], seats=2)
    play_hand(link, people)
    [leader], ada = stored().match.leaders(), people[0]
    ada.open(link)
    ada.press(do="deal")
    ada.press(do=action)
    ada.press(do="end")
    assert stored().members[leader].wins == wins and stored().members[1 - leader].wins == 0


@pytest.mark.parametrize("others_stay", [True, False])
def test_who_has_left_can_claim_their_line_in_another_browser(db, others_stay):
    link, (ada, ben) = gather(["Ada", "Bernd"], seats=2)
    play_hand(link, [ada, ben])
    for one in [ben] if others_stay else [ben, ada]:
        one.open(link)
        one.press(do="leave")
    before, other = stored().members[1], arrive(link, "Bernd")
    other.submit("taken", claim=other.page.values("#claim", "value")[0])
    if others_stay:
        assert not stored().members[1].has_seat
        ada.press(agree=ada.open(link).values("#agree", "value")[0])
    [_, after] = stored().members
    assert (after.name, after.points, after.state) == ("Bernd", before.points, "seated")
    assert not other.open(link).count("#join") and ben.open(link).count("#join")


def test_while_the_host_is_gone_those_present_can_grant_a_seat(table):
    link, (_, ben, cem) = table
    cards, other = hand_of(ben.open(link)), ask_for_seat(link, "Ben")
    assert not cem.open(link).count("#agree")
    later(45)
    cem.press(agree=cem.open(link).values("#agree", "value")[0])
    assert hand_of(other.open(link)) == cards


def test_a_latecomer_has_a_place_of_their_own_and_the_sheet_explains_their_points(table):
    link, people = table
    dora = arrive(link, "Dora")
    assert dora.page.text(".talk .seat .name") == "Dora" and dora.page.count(".seat .backs") == 4
    play_hand(link, people)
    assert "Platz und Punkte von Dachs" in dora.open(link).text("#remark")
    people[0].open(link)
    people[0].press(do="deal")
    assert dora.open(link).text(".takeover").startswith("Dora hat ab Spiel 2 Platz und Punkte")


def test_nobody_is_called_as_the_table_calls_its_reader(table):
    link, (ada, _, _) = table
    assert {arrive(link, name).page.error for name in ("Du", "you")} == {"name-is-pronoun"}
    renamed = stored().with_member(stored().members[1], name="Du")
    FriendsTable.objects.update(data=formats.dump(renamed))
    assert ada.open(link).text(".seat.place-1 .name") == "Du #2"
