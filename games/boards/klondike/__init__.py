from games.boards.game import PatienceGame
from games.boards.klondike import layout
from games.boards.klondike.texts import TEXTS
from games.boards.klondike.training import TRAINING
from games.boards.scores import CARDS_LEFT, MOVES, PASSES
from games.engine.patience.klondike.examples import EXAMPLES
from games.engine.patience.klondike.rules import Klondike

GAME = PatienceGame(
    Klondike,
    TEXTS,
    layout,
    EXAMPLES,
    TRAINING,
    ("css/building.css",),
    scores=(CARDS_LEFT, MOVES, PASSES),
)
