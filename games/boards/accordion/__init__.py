from games.boards.accordion import layout
from games.boards.accordion.texts import TEXTS
from games.boards.accordion.training import TRAINING
from games.boards.game import PatienceGame
from games.boards.scores import PILES_LEFT
from games.engine.patience.accordion.examples import EXAMPLES
from games.engine.patience.accordion.rules import Accordion

GAME = PatienceGame(Accordion, TEXTS, layout, EXAMPLES, TRAINING, scores=(PILES_LEFT,))
