"""Links as chat apps cut them."""

import pytest
from django.test import Client

from tests.rounds import recorded


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("/golf/spiel/1/)", "/golf/spiel/1/"),
        ("/golf/spiel/1).", "/golf/spiel/1"),
        ("/solo/spiel/24/?seats=4.", "/solo/spiel/24/?seats=4"),
        ("/tisch/abc_-/!", "/tisch/abc_-/"),
        ("/golf/spiel/27/?moves=4D,3D%E2%80%9C,", "/golf/spiel/27/?moves=4D,3D"),
        ("/golf/spiel/27/?moves=4D?utm_source=chat", "/golf/spiel/27/?moves=4D"),
        ("/en/golf/today/%E2%80%A6", "/en/golf/today/"),
        ("/%2Fexample.invalid/!", "/%2Fexample.invalid/"),
    ],
)
def test_clinging_punctuation_is_dropped(db, pasted, meant):
    assert Client().get(pasted).headers["Location"] == meant


def test_tracking_parameters_change_nothing(visitor):
    plain = f"{recorded('golf').address}&moves=deal"
    assert visitor.open(f"{plain}&utm_source=chat&fbclid=x.").cards == visitor.open(plain).cards
