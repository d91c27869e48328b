"""What search engines and home screens read."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.boards.catalog import GAMES
from games.play.addresses import address

_SITE_PAGES = (
    "home",
    "daily",
    "trainer",
    "comparison",
    "testing",
    "keyboard",
    "imprint",
    "privacy",
)
_FELT = "#0f3d2e"


class Pages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = True

    def items(self) -> list[tuple[str, ...]]:
        return [
            *((name,) for name in _SITE_PAGES),
            *((name, slug) for slug in GAMES for name in ("table", "rules")),
            *(("strategy", slug) for slug, game in GAMES.items() if game.is_measured),
            *(("lesson", slug) for slug, game in GAMES.items() if game.training.lesson),
        ]

    def location(self, item: tuple[str, ...]) -> str:
        return address(*item)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/robots.txt", content_type="text/plain; charset=utf-8")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "name": "Kartentisch",
        "description": _("Solitaire and other card games to play, learn and understand."),
        "lang": get_language(),
        "start_url": address("home"),
        "scope": "/",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(content, content_type="application/manifest+json")
