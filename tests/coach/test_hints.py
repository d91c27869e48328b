import pytest

from games.boards.catalog import GAMES
from games.boards.wording.sentences import sentence
from games.engine.patience import advising
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.accordion.rules import State as Row
from games.engine.patience.aces_up import rules as aces_up
from games.engine.patience.golf import rules as golf
from games.engine.patience.playing import play
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.coach.positions import ADVISED, by_hints, hinted, name, wandered
from tests.seen import with_unseen_cards_shuffled


@pytest.mark.parametrize("rules", [r for r in ADVISED if r.hides_cards], ids=name)
def test_the_order_of_unseen_cards_changes_no_hint(rules):
    for deal in range(1, 13):
        record = wandered(rules, deal, deal)
        twin = with_unseen_cards_shuffled(record)
        assert twin.deck != record.deck
        hints = [advising.advise(rules, rules.view(each.state)) for each in (record, twin)]
        assert hints[0] == hints[1]


@pytest.mark.parametrize("rules", ADVISED, ids=name)
def test_hints_are_legal_and_worded_and_end_the_round_from_anywhere(rules):
    reasons = GAMES[rules.slug].texts.reasons
    for deal, moves in ((1, 36), (2, 40), (3, 70), (4, 0)):
        # `hinted` plays by the plain rules, which refuse an illegal move and the 1,001st.
        steps = list(hinted(wandered(rules, deal, moves)))
        assert steps[-1][1].status in ("won", "lost")
        for advice, _ in steps:
            assert "%" not in sentence(reasons[advice.reason], advice.details)
            assert advice.chance is None or 0 <= advice.chance <= 1
            if advice.move != "deal":
                named = advice.details.get("cards") or [advice.details["card"]]
                assert all(card in advice.move for card in named)


@pytest.mark.parametrize("rules", ADVISED, ids=name)
def test_a_surveys_advisor_plays_the_hints_and_sure_chances_come_true(rules):
    for deal in range(1, 16 if rules.variant != "any-pile" and rules.slug == "aces-up" else 3):
        steps = list(hinted(start := wandered(rules, deal, 0)))
        record, played = steps[-1][1], play(rules, "advisor", start.deal)
        assert (played.moves, played.status) == (record.moves, record.status)
        assert {advice.chance for advice, _ in steps} & {0, 1} <= {record.status == "won"}


def test_pyramid_hints_win_whatever_can_be_won_once_every_card_has_shown():
    verdicts = set()
    for deal in range(1, 16):
        record = Record(Pyramid(), deal, ("deal",) * 23)
        if record.status == "playing":
            verdicts.add(verdict := solve(record).verdict)
            assert (by_hints(record).status == "won") == (verdict == "winnable")
    assert verdicts == {"winnable", "unwinnable"}


def test_aces_up_finds_the_shift_that_wins_an_ending():
    piles = (("AS",), ("2S", "AC"), ("AD", "AH"), ())
    removed = tuple(card for card in aces_up.AcesUp().pack if card not in set().union(*piles))
    advice = advising.advise(aces_up.AcesUp(), aces_up.View(piles, 0, removed))
    assert (advice.move, advice.reason, advice.chance) == ("AC-4", "shift-uncovers", 1)


def test_golf_takes_the_run_that_clears_the_columns():
    columns = (("8C",), ("6C",), ("9C", "8D", "7D"), (), (), (), ())
    view = golf.View(columns, ("7H",), 0)
    rest = tuple(card for card in golf.Golf().pack if card not in {"7H"}.union(*columns))
    advice = advising.advise(golf.Golf(), view._replace(waste=(*rest, "7H")))
    assert (advice.move, advice.reason, advice.chance) == ("6C", "clears", 1)


def test_accordion_admits_that_a_row_is_lost():
    advice = advising.advise(Accordion(), Row(("2C", "3C", "9H")))
    assert (advice.move, advice.reason, advice.chance) == ("3C-2C", "fold-lost", 0)
