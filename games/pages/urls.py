from django.urls import path
from django.utils.translation import pgettext_lazy

from games.pages import devices, discovery, preferences, statistics, tidy_up, views
from games.web import pictures

urlpatterns = [
    path("", views.home, name="home"),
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
    path(
        pgettext_lazy("address", "<game:slug>/rules/"),
        views.game_page,
        {"page": "rules"},
        name="rules",
    ),
    path(
        pgettext_lazy("address", "<game:slug>/strategy/"),
        views.game_page,
        {"page": "strategy"},
        name="strategy",
    ),
    path(
        pgettext_lazy("address", "comparison/"),
        views.site_page,
        {"page": "comparison"},
        name="comparison",
    ),
    path(
        pgettext_lazy("address", "how-we-test/"),
        views.site_page,
        {"page": "testing"},
        name="testing",
    ),
    path(
        pgettext_lazy("address", "keyboard/"),
        views.site_page,
        {"page": "keyboard"},
        name="keyboard",
    ),
    path(
        pgettext_lazy("address", "imprint/"), views.site_page, {"page": "imprint"}, name="imprint"
    ),
    path(
        pgettext_lazy("address", "privacy/"), views.site_page, {"page": "privacy"}, name="privacy"
    ),
    path(pgettext_lazy("address", "settings/"), preferences.preferences, name="settings"),
    path("pack.svg", preferences.pack_sample, name="pack-sample"),
    path(pgettext_lazy("address", "statistics/"), statistics.statistics, name="statistics"),
    path(pgettext_lazy("address", "statistics/export/"), statistics.export, name="export"),
    path(pgettext_lazy("address", "statistics/import/"), statistics.import_file, name="import"),
    path(pgettext_lazy("address", "statistics/delete/"), statistics.delete, name="delete"),
    path(pgettext_lazy("address", "tidy-up/"), tidy_up.tidy_up, name="tidy-up"),
    path(pgettext_lazy("address", "devices/"), devices.devices, name="devices"),
    path(pgettext_lazy("address", "recover/<slug:secret>/"), devices.recover, name="recover"),
    path("manifest.webmanifest", discovery.manifest, name="manifest"),
]
