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

INSTALLED_APPS = ["games", "django.contrib.sessions", "django.contrib.staticfiles", "django_htmx"]

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "Europe/Berlin"
STATIC_URL = "/static/"
