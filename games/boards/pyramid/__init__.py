from games.boards.game import PatienceGame
from games.boards.pyramid import layout
from games.boards.pyramid.texts import TEXTS
from games.boards.pyramid.training import TRAINING
from games.boards.scores import CARDS_LEFT, DRAWS
from games.engine.patience.pyramid.examples import EXAMPLES
from games.engine.patience.pyramid.rules import Pyramid

GAME = PatienceGame(Pyramid, TEXTS, layout, EXAMPLES, TRAINING, scores=(CARDS_LEFT, DRAWS))
