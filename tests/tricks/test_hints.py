"""The expert's reasons, and its review of a hand."""

import pytest
from django.utils import translation

from games.boards.tricks.hints import REASONS
from games.boards.wording.sentences import sentence
from games.engine.deals import numbered_deck
from games.engine.record import Record
from games.engine.tricks import bots, reasons
from games.engine.tricks.arena import play_out
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.match import movers
from games.engine.tricks.review import review_hand
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Trick
from tests.tricks.tables import TABLES, after, dealt, random_hand, table_name

CERTAIN = {"take-trick", "give-augen", "leave-to-partner", "lead-sure", "draw-trumps-high"}


def every_explanation():
    """Of every legal move, not only the expert's, and with good chances and bad ones."""
    for rules in [*TABLES, Solo("forced"), Herzblatt("forced")]:
        for deal in range(1, 13):
            for state in random_hand(rules, deal, all_pass=deal % 4 == 0)[:-1]:
                view, moves = rules.view(state, state.course.turn), rules.legal_moves(state)
                for chance in (0.3, 0.8) if state.course.phase == "bidding" else (0,):
                    chances = {move: chance for move in moves if move.startswith("bid-")}
                    for move in moves:
                        yield rules, state, reasons.explain(rules, view, move, chances)


def test_every_reason_has_a_sentence_and_every_sentence_a_use():
    examples = {advice.reason: advice for _, _, advice in every_explanation()}
    assert examples.keys() == REASONS.keys()
    for reason, advice in examples.items():
        assert "%(" not in sentence(REASONS[reason], advice.details)


def test_the_bidding_hint_gives_the_chance_in_each_open_suit(in_english):
    rules = Solo("redeal")
    state = after(rules, dealt(rules, "", "AS TS KS QS AH 9D 8C"), "bid-D")
    advice = bots.advise(rules, rules.view(state, 1))
    clubs, spades, hearts = (advice.details[suit] for suit in "CSH")
    assert max(clubs, hearts) < 67 < spades == round(100 * advice.chance)
    assert sentence(REASONS[advice.reason], advice.details) == (
        f"Bid spades. Your chance to win: hearts {hearts}%, spades {spades}%, clubs {clubs}%. "
        "To pay, it must be at least 67%."
    )


@pytest.mark.parametrize(
    ("hand", "words"), [("AH TH KH QH JH AS AC", "Sag „Ich spiele“."), ("7C 8C 7S 8S 8H", "Passe:")]
)
def test_the_hint_in_herzblatt_uses_the_words_on_the_buttons(hand, words):
    rules = Herzblatt("redeal")
    advice = bots.advise(rules, rules.view(dealt(rules, hand)))
    with translation.override("de"):
        assert sentence(REASONS[advice.reason], advice.details).startswith(words)


def test_a_trick_that_a_reason_calls_certain_cannot_be_lost():
    def winners(rules, state, trick_number):
        if len(state.course.tricks) > trick_number:
            return {Trick.winner(state.course.tricks[-1], state.course.trump, rules.seats)}
        following = (rules.apply(state, move) for move in rules.legal_moves(state))
        return set().union(*(winners(rules, each, trick_number) for each in following))

    checked = set()
    for rules, state, advice in every_explanation():
        if advice.reason in CERTAIN:
            course = state.course
            for winner in winners(rules, rules.apply(state, advice.move), len(course.tricks)):
                assert (winner == course.soloist) == (course.turn == course.soloist)
            checked.add(advice.reason)
    assert checked == CERTAIN


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_following_the_hints_ends_the_hand_with_nothing_to_remark(rules):
    record = Record(rules, 3)
    while (seat := record.state.course.turn) is not None:
        advice = bots.advise(rules, rules.view(record.state, seat))
        assert sentence(REASONS[advice.reason], advice.details)
        record = record.play(advice.move)
    assert review_hand(record, 0) == []


def test_the_review_finds_a_rash_bid():
    rules = Solo()
    start = dealt(rules, "7C 8C 7S 8S 8H 8D 9D")
    deck = (*(card for cards in zip(*start.hands, strict=True) for card in cards), *start.blind)
    rest = play_out(rules, rules.apply(start, "bid-C"), ["casual"] * 4).moves
    remark = review_hand(Record(rules, deck, ("bid-C", *rest)), 0)[0]
    assert (remark.index, remark.played, remark.advice.move) == (0, "bid-C", "pass")
    assert remark.gain > 5


def test_remarks_are_about_the_seats_own_moves():
    rules, remarks = Solo(seats=3), 0
    for deal in range(1, 6):
        hand = play_out(rules, rules.start(numbered_deck(deal, rules.pack)), ["random"] * 3)
        record = Record(rules, deal, hand.moves)
        for remark in review_hand(record, 1):
            assert (movers(record)[remark.index], hand.moves[remark.index]) == (1, remark.played)
            assert remark.advice.move != remark.played
            assert remark.advice.move in rules.legal_moves(record.until(remark.index).state)
            remarks += 1
    assert remarks
