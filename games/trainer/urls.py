from django.urls import path
from django.utils.translation import pgettext_lazy

from games.trainer.views import lessons, mistakes, overview, puzzles

urlpatterns = [
    path(pgettext_lazy("address", "training/"), overview.overview, name="trainer"),
    path(pgettext_lazy("address", "puzzle-of-the-day/"), puzzles.daily_puzzle, name="daily-puzzle"),
    path(pgettext_lazy("address", "<game:slug>/lesson/"), lessons.lesson, name="lesson"),
    path(pgettext_lazy("address", "<game:slug>/puzzle/"), puzzles.next_puzzle, name="puzzles"),
    path(pgettext_lazy("address", "<game:slug>/puzzle/<number>/"), puzzles.puzzle, name="puzzle"),
    path(
        pgettext_lazy("address", "<game:slug>/puzzle/<number>/picture.png"),
        puzzles.picture,
        name="puzzle-picture",
    ),
    path(
        pgettext_lazy("address", "<game:slug>/deal/<number>/second-try/"),
        mistakes.second_try,
        name="second-try",
    ),
]
