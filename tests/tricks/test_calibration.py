"""The line from the playouts to a bid's chance, and the command that fits it."""

import json
from random import Random

import pytest

from games.engine.tricks.calibration import BidCalibration, calibration_of, fit
from games.engine.tricks.solo import Solo
from tests.commands import output
from tests.tricks.tables import TABLES, table_name


def test_the_fit_finds_the_line_that_made_the_results():
    truth, chance = BidCalibration(shift=0.5, slope=0.7), Random(1)
    shares = [chance.uniform(0.3, 1) for _ in range(8000)]
    line = fit(Solo(), [(share, chance.random() < truth.chance(share)) for share in shares])
    assert (line.shift, line.slope) == pytest.approx((0.5, 0.7), abs=0.08)


@pytest.mark.parametrize("won", [True, False])
def test_one_game_makes_no_bid_certain(won):
    assert 0.5 < fit(Solo(), [(0.8, won)]).chance(0.8) < 0.9


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_every_table_has_a_fitted_line(rules):
    line = calibration_of(rules)
    assert line.hands >= 100
    assert line.chance(0.1) < line.chance(0.9)


def test_the_command_fits_every_table(tmp_path):
    output(f"calibrate-bids solo --size 1 --into {tmp_path}")
    rows = json.loads((tmp_path / "solo.calibration.json").read_text())["rows"]
    tables = {BidCalibration(**row)[:3] for row in rows}
    assert tables == {(rules.seats, rules.hand_size, 1) for rules in TABLES}
