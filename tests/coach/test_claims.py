"""What each idea's sentence says, checked against the position by the plain rules."""

from itertools import permutations
from types import SimpleNamespace

import pytest

from games.boards.wording.hints import idea_words
from games.engine.cards import ACE_HIGH, ACE_LOW
from games.engine.patience.advising import advise
from games.engine.patience.building import CARRIERS
from games.engine.patience.catalog import parts_of
from games.engine.patience.playing import play
from games.engine.patience.pyramid.rules import COVERED_BY, free_cards
from games.engine.patience.tripeaks import rules as tripeaks
from games.engine.puzzles.puzzle import facts_of
from games.engine.record import Record
from games.measured import puzzles
from tests.coach.positions import STANDARD, name, wandered
from tests.seen import seen_in
from tests.web.words import cards_named


def after(at, move):
    return at.rules.apply(at.state, move)


def pile_of(piles, card):
    return next(pile for pile in piles if card in pile)


def lies_on(piles, card, other):
    return pile_of(piles, card)[-2:] == (other, card)


def leads(at, card):
    return [ACE_HIGH[one] - ACE_HIGH[card] for one in at.state.stock if one[1] == card[1]]


def cleared(at, move):
    state = after(at, move)
    while removals := [one for one in at.rules.legal_moves(state) if len(one) == 2]:
        state = at.rules.apply(state, removals[0])
    return state


def gaps(at, move):
    return cleared(at, move).piles.count(())


def wins_a_gap(at):
    return gaps(at, at.right) > gaps(at, at.wrong)


def shows_suit(at, card):
    return any(pile[-1][1] == card[1] for pile in at.state.piles if pile)


def chain(at, state, card):
    state = at.rules.apply(state, card)
    moves = [one for one in at.rules.legal_moves(state) if one != "deal"]
    return 1 + max((chain(at, state, one) for one in moves), default=0)


def neighbours(card, cards):
    return sum(abs(ACE_LOW[card] - ACE_LOW[one]) == 1 for one in cards)


def unplayed(at):
    return [*at.state.stock, *sum(at.state.columns, ())]


def beneath(place):
    return {one for below in COVERED_BY.get(place, ()) for one in (below, *beneath(below))}


def blocks(at, *cards):
    places = sorted(at.state.pyramid.index(one) for one in cards if one in at.state.pyramid)
    return len(places) == 2 and places[1] in beneath(places[0])


def partners(at, card):
    left = filter(None, (*at.state.pyramid, *at.state.stock, *at.state.waste))
    return [one for one in left if ACE_LOW[one] + ACE_LOW[card] == 13 and not blocks(at, one, card)]


def taken(at, move):
    return [one for one in move.split("-") if one in at.state.pyramid]


def row_of(at, move):
    return max(int((2 * at.state.pyramid.index(one) + 1) ** 0.5 + 0.5) for one in taken(at, move))


def freed(at, move):
    return len({*free_cards(after(at, move).pyramid)} - {*free_cards(at.state.pyramid)})


def longest(at, state):
    moves = at.rules.legal_moves(state)
    return max((1 + longest(at, at.rules.apply(state, one)) for one in moves), default=0)


def reach(at, move):
    return at.state.row.index(move[:2]) - at.state.row.index(move[3:])


def jumps(at):
    return (reach(at, at.right), reach(at, at.wrong)) == (3, 1)


def is_an_end(at):
    return at.card[0] in "AK" and at.other[0] not in "AK"


def hidden_under(at, card):
    piles = zip(at.state.columns, at.state.face_down, strict=True)
    return next((len(below) for column, below in piles if column[:1] == (card,)), 0)


def unplaced(at, card):
    state = at.state
    return hidden_under(at, card) or card in state.stock + state.waste + sum(state.face_down, ())


def comes_up(at, move, card):
    state = after(at, move)
    for _ in range(20):
        if state.waste[-1:] == (card,):
            return True
        state = at.rules.apply_legal(state, "deal")
    return False


def has_a_rival(at):
    return any(CARRIERS[one] == CARRIERS[at.other] for one in unplaced_but(at, at.other))


def unplaced_but(at, card):
    return [one for one in at.rules.pack if one != card and unplaced(at, one)]


def lies_above(at, card, other):
    pile = pile_of(at.state.columns, card)
    return other in pile[: pile.index(card)]


def is_wanted(at, card):
    return ACE_LOW[card] == 1 + len(at.state.foundations["CDHS".index(card[1])])


def frees_peaks(at, card):
    return len(
        {*tripeaks.free_cards(after(at, card).peaks)} - {*tripeaks.free_cards(at.state.peaks)}
    )


def open_chain(at, card):
    """Without the cards that lie face down, which here fit nowhere."""
    shown = {*at.rules.view(at.state).peaks}

    def length(state, card):
        state = at.rules.apply(state, card)
        moves = shown.intersection(at.rules.legal_moves(state))
        return 1 + max((length(state, one) for one in moves), default=0)

    return length(at.state, card)


def holds(at, card):
    return sum(at.state.peaks.index(card) in pair for pair in tripeaks.COVERED_BY.values())


def of_its_rank(at, card):
    return sum(one[0] == card[0] for one in tripeaks.free_cards(at.state.peaks))


def carriers_left(at, card):
    return sum(tripeaks.fits(card, one) for one in at.state.stock + at.state.peaks if one)


CLAIMS = {
    "klondike": {
        "tall-piles": lambda at: (
            hidden_under(at, at.card) == at.high > at.low == hidden_under(at, at.other) > 0
        ),
        "choose-the-king": lambda at: at.other_place.isdigit() and has_a_rival(at),
        "keep-the-place": lambda at: at.other_place in CARRIERS[at.other] and has_a_rival(at),
        "mind-the-threes": lambda at: (
            comes_up(at, at.right, at.needy) and not comes_up(at, at.wrong, at.needy)
        ),
        "hold-back": lambda at: (
            at.wrong == at.other and any(at.other in CARRIERS[one] for one in unplaced_but(at, ""))
        ),
        "waste-first": lambda at: hidden_under(at, at.card) and at.other == at.state.waste[-1],
        "turn-first": lambda at: hidden_under(at, at.card) and not hidden_under(at, at.other),
        "keep-columns": lambda at: (
            () in after(at, at.right).columns and at.needy[0] == "K" and unplaced(at, at.needy)
        ),
        "aim-deeper": lambda at: (
            hidden_under(at, at.needy) == at.high > at.low == hidden_under(at, at.other) > 0
            and at.good in CARRIERS[at.needy]
            and (at.good == at.card == at.state.waste[-1] or comes_up(at, at.right, at.good))
            and any(pile[-1] in CARRIERS[at.good] for pile in at.state.columns if pile)
            | (at.good[0] == "K" and () in at.state.columns)
        ),
        "prepare-a-turn": lambda at: hidden_under(at, at.needy) and at.needy != at.other,
        "stock-with-purpose": lambda at: at.other == at.state.waste[-1],
        "look-first": lambda at: at.right == "deal" and at.state.pass_number == 1,
    },
    "freecell": {
        "hold-back": lambda at: (
            at.wrong in CARRIERS[at.needy] and at.needy not in sum(at.state.foundations, ())
        ),
        "high-cards-in-gaps": lambda at: at.other_place.isdigit(),
        "empty-a-column": lambda at: pile_of(at.state.columns, at.card).index(at.card) <= 1,
        "bury-no-low-card": lambda at: (
            is_wanted(at, at.needy) and at.other_place in pile_of(at.state.columns, at.needy)
        ),
        "dig-for-low": lambda at: is_wanted(at, at.needy) and lies_above(at, at.card, at.needy),
        "uncover-a-move": lambda at: (
            lies_above(at, at.card, at.good)
            and any(one[:2] == at.good for one in at.rules.legal_moves(after(at, at.right)))
        ),
        "leave-in-cells": lambda at: at.card in at.state.cells,
        "park-first": lambda at: at.other_place == "cell" != at.place,
        "park-briefly": lambda at: at.place == at.other_place and at.good in CARRIERS[at.card],
    },
    "tripeaks": {
        "stop-early": lambda at: at.right == "deal" and tripeaks.fits(at.needy, at.other),
        "longest-run": lambda at: (
            open_chain(at, at.card) == at.high > at.low == open_chain(at, at.other)
        ),
        "easy-cards-first": lambda at: frees_peaks(at, at.card) > 0 == frees_peaks(at, at.other),
        "free-the-most": lambda at: (
            frees_peaks(at, at.card) == at.high > at.low == frees_peaks(at, at.other)
        ),
        "clear-the-base": lambda at: holds(at, at.card) == at.high > at.low == holds(at, at.other),
        "keep-variety": lambda at: of_its_rank(at, at.card) > 1 == of_its_rank(at, at.other),
        "count-ranks": lambda at: (
            carriers_left(at, at.other) == at.high > at.low == carriers_left(at, at.card)
        ),
        "wait-for-runs": lambda at: at.wrong == "deal" and at.card in after(at, at.right).waste,
    },
    "aces-up": {
        "hold-back": lambda at: (
            at.other in after(at, at.wrong).removed and min(leads(at, at.other)) < 0
        ),
        "keep-gap": lambda at: at.right == "deal" and (at.other,) in after(at, at.wrong).piles,
        "resist-the-bait": lambda at: (
            wins_a_gap(at)
            and len(cleared(at, at.wrong).removed) >= len(cleared(at, at.right).removed)
        ),
        "chain-reaction": lambda at: lies_on(at.state.piles, at.card, at.good) and wins_a_gap(at),
        "swap-the-gap": lambda at: wins_a_gap(at) and (at.card,) in cleared(at, at.right).piles,
        "aces-last": lambda at: at.other[0] == "A" and wins_a_gap(at),
        "borrow-the-gap": lambda at: at.card in cleared(at, at.right).removed,
        "watch-suits": lambda at: shows_suit(at, at.good) and not shows_suit(at, at.bad),
        "dig-beatable": lambda at: (
            max(leads(at, at.card), default=-1) < 0 < max(leads(at, at.other))
        ),
        "move-highest": lambda at: ACE_HIGH[at.card] > ACE_HIGH[at.other],
        "uncover-high": lambda at: (
            lies_on(at.state.piles, at.other, at.bad) and ACE_HIGH[at.good] < ACE_HIGH[at.bad]
        ),
        "refill-at-once": lambda at: at.card in after(at, at.right).removed and "-" in at.wrong,
        "deal-early": lambda at: at.wrong == "deal" and lies_on(at.state.piles, at.card, at.good),
        "remove-all": lambda at: at.wrong == "deal" and at.card in after(at, at.right).removed,
    },
    "golf": {
        "save-twos-and-queens": lambda at: (
            at.other[0] + at.needy[0] in ("2A", "QK") and at.needy in sum(at.state.columns, ())
        ),
        "stop-early": lambda at: at.right == "deal" and neighbours(at.needy, [at.other]),
        "ends-first": is_an_end,
        "ends-last": is_an_end,
        "longest-run": lambda at: (
            chain(at, at.state, at.card) == at.high > at.low
            and chain(at, at.state, at.other) == at.low
        ),
        "tall-columns": lambda at: (
            len(pile_of(at.state.columns, at.card)) == at.high > at.low
            and len(pile_of(at.state.columns, at.other)) == at.low
        ),
        "short-columns": lambda at: (
            (at.other,) in at.state.columns and (at.card,) not in at.state.columns
        ),
        "scarce-first": lambda at: (
            neighbours(at.other, unplayed(at)) == at.high > at.low
            and neighbours(at.card, unplayed(at)) == at.low
        ),
        "dig-for-the-stock": lambda at: (
            lies_on(at.state.columns, at.card, at.good)
            and (neighbours(at.good, at.state.stock), neighbours(at.bad, at.state.stock))
            == (at.high, at.low)
        ),
        "wait-for-runs": lambda at: at.wrong == "deal" and chain(at, at.state, at.card) == 1,
        "take-the-run": lambda at: at.wrong == "deal" and chain(at, at.state, at.card) == at.high,
    },
    "pyramid": {
        "covered-partner": lambda at: (
            partners(at, at.needy) == [at.other] and blocks(at, at.needy, at.bad)
        ),
        "last-partner": lambda at: partners(at, at.needy) == [at.other] and at.other in at.wrong,
        "count-partners": lambda at: at.other in partners(at, at.needy) and at.other in at.wrong,
        "spare-the-stock": lambda at: (
            after(at, at.wrong).pyramid == at.state.pyramid and "-" in at.wrong
        ),
        "clear-the-way": lambda at: (
            at.card in (*at.state.stock, *at.state.waste) and at.other in at.wrong
        ),
        "stock-first": lambda at: len(taken(at, at.right)) > len(taken(at, at.wrong)),
        "free-the-most": lambda at: freed(at, at.right) == at.high > at.low == freed(at, at.wrong),
        "bottom-up": lambda at: row_of(at, at.right) == at.high > at.low == row_of(at, at.wrong),
        "let-it-pass": lambda at: at.right == "deal" and at.wrong == f"{at.other}-{at.other_place}",
        "overlook-the-waste": lambda at: at.card == at.state.waste[-1] and at.card in at.right,
        "only-look-first": lambda at: at.wrong == "deal" and at.state.pass_number < at.rules.passes,
    },
    "accordion": {
        "stay-connected": lambda at: (
            [at.needy] == [one for one in after(at, at.wrong).row if set(one) & set(at.needy)]
        ),
        "keep-sweepers": lambda at: [one[0] for one in at.state.row].count(at.other_place[0]) >= 3,
        "dead-end": lambda at: longest(at, after(at, at.wrong)) <= 2,
        "free-the-last": lambda at: (
            at.needy == at.state.row[-1]
            and f"{at.needy}-{at.good}" in at.rules.legal_moves(after(at, at.right))
        ),
        "keep-moves-open": lambda at: (
            at.high > at.low
            and [len(at.rules.legal_moves(after(at, one))) for one in (at.right, at.wrong)]
            == [at.high, at.low]
        ),
        "jump-first": jumps,
        "neighbours-first": jumps,
        "rank-first": lambda at: at.card[1] == at.place[1] and at.other[0] == at.other_place[0],
        "suit-first": lambda at: at.card[0] == at.place[0] and at.other[1] == at.other_place[1],
        "from-the-right": lambda at: at.state.row.index(at.card) < at.state.row.index(at.other),
    },
}


def from_puzzles(rules, count):
    for entry in puzzles.in_use(rules.slug)[:count]:
        puzzle = puzzles.puzzle(rules.slug, entry.id)
        yield puzzle, Record(type(rules)(puzzle.variant), puzzle.deal, tuple(puzzle.moves.split()))


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_claim_is_true_of_the_position_and_names_only_seen_cards(rules):
    ideas, met = parts_of(rules).endings().ideas, set()
    records = [record for _, record in from_puzzles(rules, 120)]
    for deal, moves in ((2, 38), (4, 30)):
        records.append(Record(rules, deal, play(rules, "greedy", deal).moves[:moves]))
    for record in records + [wandered(rules, deal, deal) for deal in range(1, 45)]:
        rules = record.rules
        state, view, seen = record.state, rules.view(record.state), seen_in(record)
        for right, wrong in permutations(rules.legal_moves(state)[-4:], 2):
            for idea in (idea for idea, fits in ideas.items() if fits(rules, view, right, wrong)):
                facts = facts_of(ideas[idea], rules, view, right, wrong)
                at = SimpleNamespace(rules=rules, state=state, right=right, wrong=wrong, **facts)
                assert CLAIMS[rules.slug][idea](at), (idea, at)
                assert cards_named(idea_words(rules, view, idea, right, wrong)) <= seen
                met.add(idea)
    assert met == set(ideas)


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_the_hint_solves_two_hundred_puzzles(rules):
    label, solved = parts_of(rules).endings().label, []
    for puzzle, record in from_puzzles(rules, 200):
        hint = advise(record.rules, record.rules.view(record.state))
        # A sidestep that a proof leaves out loses nothing. Klondike calls only sure chances exact.
        branch = puzzle.proof[0].get(label(hint.move), puzzle)
        solved.append(branch.chance == puzzle.chance and (hint.exact or rules.slug == "klondike"))
    assert solved == [True] * 200
