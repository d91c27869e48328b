from django.urls import path
from django.utils.translation import pgettext_lazy

from games.tricks import review, table

urlpatterns = [
    path(
        pgettext_lazy("address", "<tricks:slug>/match/<slug:match_id>/"), table.match, name="match"
    ),
    path("<tricks:slug>/", table.table, name="table"),
    path(pgettext_lazy("address", "<tricks:slug>/deal/<number>/"), table.deal, name="deal"),
    path(
        pgettext_lazy("address", "<tricks:slug>/deal/<number>/review/"),
        review.review,
        name="review",
    ),
    path(
        pgettext_lazy("address", "<tricks:slug>/match/<slug:match_id>/review/<int:hand>/"),
        review.match_review,
        name="match-review",
    ),
]
