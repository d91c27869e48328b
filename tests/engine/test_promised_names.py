"""The Python names that docs/commands.md lists stay importable, with their arguments."""

import re
from importlib import import_module
from inspect import signature

from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience.catalog import PARTS
from tests.server import ROOT

PROMISED = {
    "games.engine.record.Record": ["rules", "deal", "moves"],
    "games.engine.patience.aces_up.rules.AcesUp": ["variant"],
    "games.engine.patience.golf.rules.Golf": ["variant"],
    "games.engine.patience.pyramid.rules.Pyramid": ["variant"],
    "games.engine.patience.accordion.rules.Accordion": ["variant"],
    "games.engine.patience.klondike.rules.Klondike": ["variant"],
    "games.engine.patience.freecell.rules.FreeCell": ["variant"],
    "games.engine.patience.tripeaks.rules.TriPeaks": ["variant"],
    "games.engine.patience.solving.solve": ["record", "seconds", "nodes"],
    "games.engine.patience.solving.Solution": ["verdict", "moves", "seconds", "nodes"],
    "games.engine.patience.solving.warm_up": [],
    "games.measured.verdicts.verdict_of": ["rules", "deal"],
    "games.measured.verdicts.winnable_share": ["rules"],
    "games.measured.verdicts.winnable_deals": ["rules"],
}


def test_each_name_is_where_it_was_and_in_the_manual():
    manual = (ROOT / "docs" / "commands.md").read_text()
    for path, arguments in PROMISED.items():
        module, _, name = path.rpartition(".")
        parameters = list(signature(getattr(import_module(module), name)).parameters)
        assert parameters[: len(arguments)] == arguments
        assert re.search(rf"`{module}` \|.*`{name}\(", manual), path


def test_all_parts_belong_to_a_game_of_the_site():
    assert {*PARTS} <= {*PATIENCE_GAMES}
