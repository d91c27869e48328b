"""What search engines and home screens read."""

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


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    names = [(name,) for name in _SITE_PAGES]
    pages = [*names, *((name, slug) for slug in GAMES for name in ("table", "rules"))]
    pages += [("strategy", slug) for slug, game in GAMES.items() if game.is_measured]
    pages += [("lesson", slug) for slug, game in GAMES.items() if game.training.lesson]
    entries = [
        {code: request.build_absolute_uri(address(*page, language=code)) for code in ("de", "en")}
        for page in pages
    ]
    return render(request, "sitemap.xml", {"entries": entries}, content_type="application/xml")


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
