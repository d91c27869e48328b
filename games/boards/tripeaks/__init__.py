from games.boards.game import PatienceGame
from games.boards.scores import CARDS_LEFT, CHAIN, DRAWS
from games.boards.tripeaks import layout
from games.boards.tripeaks.texts import TEXTS
from games.boards.tripeaks.training import TRAINING
from games.engine.patience.tripeaks.examples import EXAMPLES
from games.engine.patience.tripeaks.rules import TriPeaks

GAME = PatienceGame(TriPeaks, TEXTS, layout, EXAMPLES, TRAINING, scores=(CARDS_LEFT, DRAWS, CHAIN))
