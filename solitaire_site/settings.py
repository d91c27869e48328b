"""One set of settings for every use; docs/deployment.md lists the environment variables."""

import os
from pathlib import Path

from solitaire_site import environment
from solitaire_site.translations import compile_translations

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout keeps them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
if ASSETS_DIR != _PACKAGE:
    compile_translations(ASSETS_DIR / "locale")

DATA_DIR = environment.data_dir()
# Numba reads this when it is imported, also in the processes that we start.
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "numba"))

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = environment.listed("SECRET_KEY_FALLBACKS")
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "games",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
]
ROOT_URLCONF = "solitaire_site.urls"
WSGI_APPLICATION = "solitaire_site.wsgi.application"
MIDDLEWARE = [
    "solitaire_site.middleware.health_check",
    "solitaire_site.proxies.behind_proxies",
    "django.middleware.security.SecurityMiddleware",
    "games.friends.polls.PollsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "solitaire_site.middleware.content_security_policy",
    "solitaire_site.middleware.tell_location",
    "solitaire_site.middleware.language_from_address",
    "games.players.sessions.middleware.SessionCookieMiddleware",
    "games.web.releases.name_release",
    "games.web.pasted_links.mend_pasted_links",
    "django.middleware.common.CommonMiddleware",
    "games.web.errors.FriendlyErrorsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.notices.NoticeMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "games.web.frame.page_frame",
                "solitaire_site.tokens.accepted_csrf_token",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.web.drawing",
            ],
            # What a feature shows on the pages of others.
            "libraries": {
                "challenges": "games.challenges.tags",
                "daily": "games.daily.tags",
                "examples": "games.pages.example_tags",
                "figures": "games.pages.figure_tags",
                "running": "games.pages.running",
                "trainer": "games.trainer.tags",
            },
        },
    }
]

# All that is stored about a player beside the session. Results come last: in an exported file
# they take the room that is left.
PLAYER_DATA = [
    "games.friends.seats.Seats",
    "games.challenges.taking.Challenges",
    "games.players.records.PuzzleTries",
    "games.players.records.Accuracies",
    "games.players.statistics.results.Results",
]
MESSAGE_STORAGE = "games.web.notices.NoticeStorage"
SESSION_ENGINE = "games.players.sessions.backend"
SESSION_COOKIE_NAME = "kartentisch"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 365 * 24 * 60 * 60
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50
DATA_UPLOAD_MAX_NUMBER_FILES = 1

ALLOWED_HOSTS = environment.listed("ALLOWED_HOSTS") or ["localhost", "127.0.0.1", "[::1]"]
# None believes a proxy on this machine, and no other.
TLS_PROXIES = environment.whole_number("SOLITAIRE_TLS_PROXIES")
SECURE_PROXY_SSL_HEADER = None if TLS_PROXIES == 0 else ("HTTP_X_FORWARDED_PROTO", "https")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(TLS_PROXIES)
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
_HSTS = environment.chosen("SOLITAIRE_HSTS", ("includeSubDomains", "preload"))
SECURE_HSTS_PRELOAD = "preload" in _HSTS
# Browsers preload no name without its subdomains.
SECURE_HSTS_INCLUDE_SUBDOMAINS = bool(_HSTS)
# Django asks for both. They bind the operator's other names too, so they are not ours to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

SEARCH_PROCESSES = max(2, environment.whole_number("SOLITAIRE_SEARCH_PROCESSES") or 0)
OPERATOR = {
    detail: os.environ.get(f"SOLITAIRE_OPERATOR_{detail.upper()}", "").strip()
    for detail in ("name", "address", "email", "phone", "details", "hosting")
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "solitaire_site.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"games": {"level": "INFO"}},
}

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
FORMAT_MODULE_PATH = "solitaire_site.formats"
TIME_ZONE = "Europe/Berlin"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
FILE_UPLOAD_PERMISSIONS = 0o600  # Also those of the collected files.
STORAGES = {"staticfiles": {"BACKEND": "solitaire_site.storage.HashedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
