"""Quick taps, drags, keys, and a line that fails."""

import re

import pytest
from playwright.sync_api import expect

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.cards import card_name
from games.engine.record import Record
from tests.rounds import recorded

GOLF = "/golf/spiel/27/"
_HOLD_EVERY_GLIDE = """() => {
  const animate = Element.prototype.animate;
  window.held = [];
  Element.prototype.animate = function (...all) {
    const glide = animate.apply(this, all);
    glide.pause();
    held.push(glide);
    return glide;
  };
}"""
_WHAT_IS_HELD = """() => held.map(({ effect: { target } }) => {
  const whole = target.closest(".card") ?? target;
  return whole.id || (whole.closest(".parade") ?? whole).classList[0];
})"""
_BUTTONS_UNDER_A_GRID = """() => {
  const steps = (length) => Array.from({ length: length / 16 }, (_, index) => 16 * index);
  const under = (x, y) => document.elementFromPoint(x, y).closest("button")?.id;
  return steps(innerHeight).map((y) => steps(innerWidth).map((x) => under(x, y)).join());
}"""


def middle(tab, selector):
    box = tab[selector].bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(tab, card, target):
    mouse = tab.page.mouse
    mouse.move(*middle(tab, f"#card-{card}"))
    mouse.down()
    mouse.move(*middle(tab, target), steps=4)
    mouse.up()
    tab.settle()


def test_a_burst_of_taps_is_played_in_order_and_equals_its_replay(new_tab):
    tab = new_tab(reduced_motion="no-preference").open(GOLF)
    ids = ["card-4D", "card-4D", "stock", "stock", "stock", "undo"]
    tab.page.evaluate("(ids) => ids.forEach((id) => document.getElementById(id).click())", ids)
    expect(tab["#stock"]).to_be_visible()
    tab.settle()
    assert tab.moves == ("4D", "deal", "deal")
    state = Record(PATIENCE_GAMES["golf"].rules(), 27, tab.moves).state
    assert tab.cards == [*(card for column in state.columns for card in column), state.waste[-1]]


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_double_tap_does_not_play_the_card_that_moves_under_it(new_tab, by_touch):
    tab = new_tab(has_touch=by_touch).open(recorded("accordion").address)
    # Both taps carry the same time, though the first one's answer comes between them.
    tab.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1})")
    tab.page.mouse.move(*(spot := middle(tab, ".field [name=move] >> nth=0")))
    for count in (1, 2):
        if by_touch:
            tab.page.touchscreen.tap(*spot)
        else:
            tab.page.mouse.down(click_count=count)
            tab.page.mouse.up(click_count=count)
        tab.settle()
    assert (len(tab.moves), tab.attribute("error"), tab[".selected"].count()) == (1, None, 0)


def test_two_taps_on_the_stock_are_two_deals(tab):
    tab.open(GOLF)["#stock"].dblclick()
    tab.settle()
    assert tab.moves == ("deal", "deal")


@pytest.mark.parametrize("slug", ["aces-up", "klondike", "pyramid", "accordion"])
def test_a_gliding_card_takes_no_tap_from_what_lies_under_it(new_tab, slug):
    won, tab = recorded(slug), new_tab(reduced_motion="no-preference")
    tab.open(won.address).page.evaluate(_HOLD_EVERY_GLIDE)
    glides = 0
    for move in [*won.own_moves.values()][:6]:
        tab.play(move)
        glides += tab.page.evaluate("held.length")
        in_flight = tab.page.evaluate(_BUTTONS_UNDER_A_GRID)
        tab.page.evaluate("held.splice(0).forEach((glide) => glide.finish())")
        assert in_flight == tab.page.evaluate(_BUTTONS_UNDER_A_GRID)
    assert glides


@pytest.mark.parametrize("by_key", [True, False])
@pytest.mark.parametrize("is_swapped", [True, False])
def test_a_press_counts_once_though_an_answer_comes_while_it_is_held(tab, by_key, is_swapped):
    tab.open(GOLF)["#stock"].focus()
    tab.page.mouse.move(*middle(tab, "#stock"))
    device, key = (tab.page.keyboard, [" "]) if by_key else (tab.page.mouse, [])
    device.down(*key)
    if is_swapped:
        tab["#card-4D"].dispatch_event("click")
        tab.settle()
    device.up(*key)
    tab.settle()
    assert tab.moves == (("4D", "deal") if is_swapped else ("deal",))


def test_a_press_that_ends_on_another_button_after_an_answer_plays_nothing(tab):
    tab.open(GOLF).page.mouse.move(*middle(tab, "#stock"))
    tab.page.mouse.down()
    tab["#card-4D"].dispatch_event("click")
    tab.settle()
    tab.page.mouse.move(*middle(tab, "#card-3D"))
    tab.page.mouse.up()
    tab.settle()
    assert tab.moves == ("4D",)


def test_tap_drag_and_key_allow_and_refuse_the_same_moves(tab):
    def outcomes(act):
        tab.open("/aces-up/spiel/1/")
        act("JD", "1")
        refusal = tab.attribute("error")
        act("2D", "2")
        moves = tab.moves
        tab.tap("#undo")
        return refusal, moves

    def by_key(card, pile):
        tab.page.keyboard.press(pile)
        tab.settle()

    ways = (
        lambda card, _: tab.tap(f"#card-{card}"),
        lambda card, _: drag(tab, card, "#sink"),
        by_key,
    )
    assert [outcomes(way) for way in ways] == [("no-higher-card", ("2D",))] * 3


def test_a_card_is_dragged_to_an_empty_pile_or_onto_its_partner(tab):
    drag(tab.open("/aces-up/spiel/1/?moves=2D"), "JC", "#place-2")
    assert tab.moves == ("2D", "JC-2")
    drag(tab.open("/pyramid/spiel/24/"), "8C", "#card-5C")
    assert tab.moves == ("5C-8C",)


def test_a_whole_round_is_played_from_the_accessibility_tree(tab):
    won = recorded("golf")
    page = tab.open(won.address).page
    for move in won.moves:
        name = "Ziehen" if move == "deal" else f"{card_name(move)}, spielbar"
        page.get_by_role("button", name=name).press("Enter")
        tab.settle()
        said = "ziehen" if move == "deal" else f"{card_name(move)} spielen"
        expect(tab["#announcer"]).to_contain_text(said)
        assert page.evaluate("document.getElementById('board').contains(document.activeElement)")
    expect(tab["#announcer"]).to_contain_text("Gewonnen!")


def test_arrows_walk_and_shortcuts_play(tab):
    keys = tab.open("/aces-up/spiel/1/").page.keyboard
    tab["#card-JD"].focus()
    for key in ("ArrowRight", "Enter", "g", "g", "z", "Control+z", "y"):
        keys.press(key)
        tab.settle()
    assert tab.moves == ("2D", "deal")


def test_focus_and_scroll_position_survive_a_move(tab):
    tab.open(GOLF).page.evaluate("scrollTo(0, 120)")
    tab["#stock"].press("Enter")
    tab.settle()
    assert tab.page.evaluate("[scrollY, document.activeElement.id]") == [120, "stock"]


def test_offline_the_tap_is_kept_until_the_line_is_back(tab):
    tab.open(GOLF).page.context.set_offline(True)
    tab["#card-4D"].click()
    expect(tab["#card-4D"]).to_have_class(re.compile("pressed"))
    expect(tab["#toast"]).to_contain_text("Du bist offline")
    tab["#stock"].click()
    tab.page.context.set_offline(False)
    tab.settle()
    assert (tab.moves, tab["#toast"].inner_text()) == (("4D", "deal"), "")


def test_a_move_whose_answer_was_lost_plays_once(tab):
    def lose_answer(route):
        route.fetch()
        route.abort()

    tab.open(GOLF).page.route(f"**{GOLF}", lose_answer, times=1)
    tab.tap("#stock")
    assert (tab.moves, tab.attribute("error")) == (("deal",), None)


def test_an_expired_token_costs_no_move(tab):
    tab.open(GOLF).play("4D")
    tab.page.context.clear_cookies(name="csrftoken")
    tab.play("3D")
    assert tab.moves == ("4D", "3D")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_and_a_win_is_celebrated_unless_motion_is_reduced(new_tab, motion, moves):
    won, tab = recorded("golf"), new_tab(reduced_motion=motion)
    tab.open(f"{won.address}&moves={','.join(won.moves[:-1])}")
    tab.page.evaluate(_HOLD_EVERY_GLIDE)
    tab.play(won.moves[-1])
    assert set(tab.page.evaluate(_WHAT_IS_HELD)) == (
        {f"card-{won.moves[-1]}", "ghost", "parade"} if moves else set()
    )


def test_a_removed_card_glides_onto_the_whole_discard_pile(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("/aces-up/spiel/24/")
    tab.page.evaluate(_HOLD_EVERY_GLIDE)
    tab.play("4C")
    near_its_end = "(glide) => (glide.currentTime = glide.effect.getTiming().duration - 20)"
    tab.page.evaluate(f"held.forEach({near_its_end})")
    assert tab[".ghost"].bounding_box() == pytest.approx(tab["#sink"].bounding_box(), abs=1)


def test_the_cards_that_a_deal_covers_are_not_blanked_before_it_lands(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("/aces-up/spiel/24/")
    tab.page.evaluate(_HOLD_EVERY_GLIDE)
    tab.play("deal")
    box = tab[".ghost.beneath"].first.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    classes = "(at) => document.elementsFromPoint(...at).flatMap((one) => [...one.classList])"
    assert tab[".edge"].count() == 4 and "edge" not in tab.page.evaluate(classes, middle)


@pytest.mark.parametrize("slug", ["klondike", "freecell"])
def test_a_run_is_dragged_as_one(tab, slug):
    won = recorded(slug)
    states = list(won.record.states())
    place, card, target = next(
        (place, move[:2], move[3:])
        for place, move in won.own_moves.items()
        if len(move) == 5 and any(move[:2] in column[:-1] for column in states[place].columns)
    )
    tab.open(f"{won.address}&moves={','.join(won.moves[:place])}")
    start, end = (tab[f"#card-{one}"].bounding_box() for one in (card, target))
    tab.page.mouse.move(start["x"] + 9, start["y"] + 7)
    tab.page.mouse.down()
    tab.page.mouse.move(end["x"] + 20, end["y"] + 20, steps=3)
    assert tab[".dragged"].count() > 1
    tab.page.mouse.up()
    expect(tab["#board"]).to_have_attribute("data-moves", re.compile(f"{card}-{target}"))
