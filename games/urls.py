"""The addresses of the pages. Their words are translated, so each language has its own."""

from collections.abc import Container

from django.urls import URLPattern, path, register_converter
from django.urls.converters import SlugConverter
from django.utils.translation import pgettext_lazy

from games.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES
from games.challenges import views as challenges
from games.daily import views as daily
from games.devices import views as devices
from games.friends.views import review as friends_review
from games.friends.views import table as friends
from games.running import views as running
from games.trainer.views import lessons, mistakes, overview, puzzles
from games.views import discovery, pages, pictures, preferences, statistics
from games.views.patience import review as patience_review
from games.views.patience import table as patience
from games.views.tricks import review as trick_review
from games.views.tricks import table as tricks
from games.wording.sentences import Text


def _one_of(games: Container[str]) -> type[SlugConverter]:
    class Slug(SlugConverter):
        def to_python(self, value: str) -> str:
            if value not in games:
                raise ValueError(value)
            return value

        to_url = to_python

    return Slug


register_converter(_one_of(GAMES), "game")
register_converter(_one_of(PATIENCE_GAMES), "patience")
register_converter(_one_of(TRICK_GAMES), "tricks")


def _site_page(route: Text, name: str) -> URLPattern:
    return path(route, pages.site_page, {"page": name}, name=name)


def _game_page(route: Text, name: str) -> URLPattern:
    return path(route, pages.game_page, {"page": name}, name=name)


urlpatterns = [
    path(pgettext_lazy("address", "<patience:slug>/deal/<number>/"), patience.deal, name="deal"),
    path(
        pgettext_lazy("address", "<tricks:slug>/match/<slug:match_id>/"), tricks.match, name="match"
    ),
    path(pgettext_lazy("address", "table/<slug:token>/"), friends.table, name="friends"),
    path("", pages.home, name="home"),
    path("<patience:slug>/", patience.table, name="table"),
    path(pgettext_lazy("address", "<patience:slug>/new/"), patience.new_deal, name="new-deal"),
    path(
        pgettext_lazy("address", "<patience:slug>/deal/<number>/review/"),
        patience_review.review,
        name="review",
    ),
    path(pgettext_lazy("address", "<patience:slug>/today/"), daily.daily, name="today"),
    path(pgettext_lazy("address", "<patience:slug>/day/<day>/"), daily.daily, name="day"),
    path(pgettext_lazy("address", "daily/"), daily.archive, name="daily"),
    path("<tricks:slug>/", tricks.table, name="table"),
    path(pgettext_lazy("address", "<tricks:slug>/deal/<number>/"), tricks.deal, name="deal"),
    path(
        pgettext_lazy("address", "<tricks:slug>/deal/<number>/review/"),
        trick_review.review,
        name="review",
    ),
    path(
        pgettext_lazy("address", "<tricks:slug>/match/<slug:match_id>/review/<int:hand>/"),
        trick_review.match_review,
        name="match-review",
    ),
    path(pgettext_lazy("address", "<tricks:slug>/friends/"), friends.open_table, name="open-table"),
    path(
        pgettext_lazy("address", "table/<slug:token>/review/<int:hand>/"),
        friends_review.review,
        name="friends-review",
    ),
    path(
        pgettext_lazy("address", "<game:slug>/deal/<number>/picture.png"),
        pictures.deal_picture,
        name="picture",
    ),
    path(
        pgettext_lazy("address", "<game:slug>/picture.png"),
        pictures.game_picture,
        name="game-picture",
    ),
    _game_page(pgettext_lazy("address", "<game:slug>/rules/"), "rules"),
    _game_page(pgettext_lazy("address", "<game:slug>/strategy/"), "strategy"),
    _site_page(pgettext_lazy("address", "comparison/"), "comparison"),
    _site_page(pgettext_lazy("address", "how-we-test/"), "testing"),
    _site_page(pgettext_lazy("address", "keyboard/"), "keyboard"),
    _site_page(pgettext_lazy("address", "imprint/"), "imprint"),
    _site_page(pgettext_lazy("address", "privacy/"), "privacy"),
    path(pgettext_lazy("address", "settings/"), preferences.preferences, name="settings"),
    path(pgettext_lazy("address", "statistics/"), statistics.statistics, name="statistics"),
    path(pgettext_lazy("address", "statistics/export/"), statistics.export, name="export"),
    path(pgettext_lazy("address", "statistics/import/"), statistics.import_file, name="import"),
    path(pgettext_lazy("address", "statistics/delete/"), statistics.delete, name="delete"),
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
    path(
        pgettext_lazy("address", "<patience:slug>/deal/<number>/outlook/"),
        patience_review.outlook,
        name="outlook",
    ),
    path(pgettext_lazy("address", "tidy-up/"), running.tidy_up, name="tidy-up"),
    path(
        pgettext_lazy("address", "<game:slug>/challenge/"), challenges.send, name="challenge-round"
    ),
    path(
        pgettext_lazy("address", "challenge/<slug:token>/"), challenges.challenge, name="challenge"
    ),
    path(pgettext_lazy("address", "devices/"), devices.devices, name="devices"),
    path(pgettext_lazy("address", "recover/<slug:secret>/"), devices.recover, name="recover"),
    path("manifest.webmanifest", discovery.manifest, name="manifest"),
]
