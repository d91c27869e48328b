from games.boards.aces_up import layout
from games.boards.aces_up.texts import TEXTS
from games.boards.aces_up.training import TRAINING
from games.boards.game import PatienceGame
from games.engine.patience.aces_up.examples import EXAMPLES
from games.engine.patience.aces_up.rules import AcesUp

GAME = PatienceGame(AcesUp, TEXTS, layout, EXAMPLES, TRAINING)
