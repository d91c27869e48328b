"""Steps through a patience round after it has been played."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.addresses import deal_address
from games.views import links


def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    link = links.patience_link(slug, number, request.GET)
    return redirect(deal_address(link.rules, link.deal, link.moves))
