from games.boards.freecell import layout
from games.boards.freecell.texts import TEXTS
from games.boards.freecell.training import TRAINING
from games.boards.game import PatienceGame
from games.boards.scores import CARDS_LEFT, MOVES
from games.engine.patience.freecell.examples import EXAMPLES
from games.engine.patience.freecell.rules import FreeCell

GAME = PatienceGame(
    FreeCell, TEXTS, layout, EXAMPLES, TRAINING, ("css/building.css",), scores=(CARDS_LEFT, MOVES)
)
