from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from games.views import discovery, errors

urlpatterns = [
    *i18n_patterns(path("", include("games.urls")), prefix_default_language=False),
    path("robots.txt", discovery.robots),
    path("sitemap.xml", discovery.sitemap),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
