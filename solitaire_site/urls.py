from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path
from django.views.decorators.http import require_safe

from games.pages import discovery
from games.web import errors
from solitaire_site.service_worker import service_worker

urlpatterns = [
    *i18n_patterns(path("", include("games.urls")), prefix_default_language=False),
    path("robots.txt", discovery.robots),
    path("service-worker.js", service_worker, name="service-worker"),
    path("sitemap.xml", require_safe(sitemap), {"sitemaps": {"pages": discovery.Pages}}),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
