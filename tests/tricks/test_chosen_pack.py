"""Every word about a trick game names the cards as the player's table shows them."""

import re

import pytest

from games.boards.catalog import TRICK_GAMES
from games.boards.wording.cards import using_pack
from games.boards.wording.sentences import sentence

FRENCH = re.compile(r"\b(Kreuz|Pik|Karo|Dame|Bube|clubs?|spades?|diamonds?|queen|jack)\b", re.I)


def test_the_bidding_hint_names_the_suits_of_the_buttons_in_their_order(visitor):
    visitor.open("/solo/spiel/227/?seats=3")
    buttons = visitor.submit("start", pack="german").soup.select(".bid")
    details = {"suit": "C", "D": 1, "H": 2, "S": 3, "C": 4}
    with using_pack("german"):
        hint = sentence(TRICK_GAMES["solo"].texts.reasons["bid-earns-from-D"], details)
    assert re.findall(r"(\w+) \d\s%", hint) == [one.text.strip() for one in buttons]
    assert "Schellen 1" in hint


@pytest.mark.parametrize("slug", TRICK_GAMES)
def test_rules_and_lessons_follow_the_chosen_pack(visitor, slug):
    assert "B, D, K und A" in visitor.get(f"/{slug}/regeln/").text("main")
    visitor.open("/solo/")
    visitor.submit("start", pack="german", strength="casual")
    for address in (f"/{slug}/regeln/", f"/en/{slug}/rules/", f"/en/{slug}/lesson/"):
        text = visitor.get(address).text("main")
        assert "Ober" in text and not FRENCH.search(text.partition("Eckstein")[0])
    for step in TRICK_GAMES[slug].training.lesson:
        assert not FRENCH.search(f"{step.task} {step.why_not} {step.moral}")
