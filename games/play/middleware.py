from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.play.upkeep import sweep_if_due

Handler = Callable[[HttpRequest], HttpResponse]


def clear_expired(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST" and response.status_code < 400:
            sweep_if_due()
        return response

    return middleware
