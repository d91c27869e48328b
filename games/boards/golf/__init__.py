from games.boards.game import PatienceGame
from games.boards.golf import layout
from games.boards.golf.texts import TEXTS
from games.boards.golf.training import TRAINING
from games.boards.scores import CHAIN, STROKES
from games.engine.patience.golf.examples import EXAMPLES
from games.engine.patience.golf.rules import Golf

GAME = PatienceGame(Golf, TEXTS, layout, EXAMPLES, TRAINING, scores=(STROKES, CHAIN))
