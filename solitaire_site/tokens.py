from django.http import HttpRequest


def accepted_csrf_token(request: HttpRequest) -> dict[str, str]:
    """The answer to a post reuses that post's token, which spares a move the masking of a new one.

    The mask guards against BREACH, and a stranger cannot have a browser send a valid post.
    """
    accepted = request.method == "POST" and getattr(request, "csrf_processing_done", False)
    token = request.POST.get("csrfmiddlewaretoken") if accepted else None
    return {"csrf_token": token} if token else {}
