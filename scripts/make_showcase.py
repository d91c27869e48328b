"""Picks the review of the start page: a round that stood well until one clear mistake lost it."""

from itertools import count

from games.engine.patience.golf.rules import Golf
from games.engine.patience.playing import play
from games.engine.patience.review import review_round
from games.engine.record import Record
from games.measured import files
from games.measured.showcase import FOLDER, GAME, ShownReview

for deal in count(1):
    played = play(Golf(), "longest-run", deal)
    if played.status == "won" or played.cards_left > 4:
        continue
    review = review_round(Record(Golf(), deal, played.moves))
    fatal = next((one for one in review.mistakes if one.place == review.lost_at), None)
    if fatal and fatal.place > 20 and fatal.chance_before > 0.5 and fatal.chance_after < 0.15:
        chances = [round(chance or 0, 3) for chance in review.chances]
        shown = ShownReview(deal, list(played.moves), chances, fatal.place, fatal.chance_after)
        FOLDER.mkdir(exist_ok=True)
        files.write(FOLDER, GAME, "review", [shown], "python -m scripts.make_showcase")
        break
