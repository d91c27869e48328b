from dataclasses import replace

from games.boards.game import Game
from games.boards.tricks import layout
from games.boards.tricks.hints import REASONS
from games.boards.tricks.texts import HERZBLATT_TEXTS, SOLO_TEXTS
from games.engine.tricks.examples import EXAMPLES
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.solo import Solo

SOLO = Game(Solo, replace(SOLO_TEXTS, reasons=REASONS), layout, EXAMPLES["solo"])
HERZBLATT = Game(
    Herzblatt, replace(HERZBLATT_TEXTS, reasons=REASONS), layout, EXAMPLES["herzblatt"]
)
