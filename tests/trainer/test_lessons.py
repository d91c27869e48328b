from itertools import cycle

import pytest

from games.boards.catalog import GAMES
from games.engine.record import Record
from tests.games import WITH_LESSON


def legal_moves(game, exercise):
    if isinstance(exercise.position, Record):
        return exercise.position.rules.legal_moves(exercise.position.state)
    return game.rules().legal_moves(exercise.position)


@pytest.mark.parametrize(("slug", "htmx"), list(zip(WITH_LESSON, cycle([True, False]))))
def test_a_lesson_explains_wrong_moves_and_ends_in_a_real_round(visitor, slug, htmx):
    game = GAMES[slug]
    visitor.open(visitor.open(f"/{slug}/").values("#lesson-offer", "href")[0])
    for step, exercise in enumerate(game.training.lesson, 1):
        if step > 1:
            visitor.press(go=visitor.page.values("#go-on", "value")[0], htmx=htmx)
        assert visitor.page.text() == exercise.task
        right = {line.split()[0] for line in exercise.lines}
        for wrong in [move for move in legal_moves(game, exercise) if move not in right][:1]:
            page = visitor.press(move=wrong, htmx=htmx)
            assert (page.text(), page.status) == (exercise.why_not, "playing")
        page = visitor.play(*exercise.lines[-1].split(), htmx=htmx)
        assert page.text("#prompt p") == exercise.moral
    page = visitor.submit("play", to=page.values("#first-round", "formaction")[0])
    assert page.code == 200 and not page.soup.select(".trainer, .lobby") and not page.error
    assert not visitor.open(f"/{slug}/").soup.select("#lesson-offer")


@pytest.mark.parametrize("slug", ["aces-up", "golf", "pyramid", "accordion"])
def test_the_last_exercise_accepts_every_first_move_that_wins(slug):
    rules, exercise = GAMES[slug].rules(), GAMES[slug].training.lesson[-1]

    def wins(state, seen=()):
        afters = (rules.apply(state, move) for move in rules.legal_moves(state))
        new = (after for after in afters if after not in seen)
        return rules.status(state) == "won" or any(wins(one, (*seen, state)) for one in new)

    moves = rules.legal_moves(exercise.position)
    winning = {move for move in moves if wins(rules.apply(exercise.position, move))}
    assert winning == {line.split()[0] for line in exercise.lines}


def test_the_offer_does_not_stand_in_the_way_and_comes_once(visitor):
    assert visitor.open("/golf/spiel/1/").count("#lesson-offer")
    assert not visitor.play("deal").count("#lesson-offer")
    assert not visitor.open("/golf/spiel/2/").count("#lesson-offer")


def test_the_rules_explain_an_illegal_move_and_bad_addresses_are_refused(visitor):
    visitor.open("/en/golf/lesson/")
    assert visitor.press(move="JD").error == "not-adjacent"
    assert visitor.press(lay="1").error == "no-move"
    assert {visitor.get(f"/golf/lektion/?{bad}").code for bad in ("step=9", "moves=JD")} == {400}
