import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
_django = get_wsgi_application()
_BOUNDARY = re.compile(r";\s*boundary=[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Reads every request as UTF-8. Django obeys any codec that a request names, and fails."""
    kind = environ.get("CONTENT_TYPE", "")
    if ";" in kind:
        environ["CONTENT_TYPE"] = kind.partition(";")[0] + "".join(_BOUNDARY.findall(kind))
    return _django(environ, start_response)
