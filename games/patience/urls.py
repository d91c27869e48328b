from django.urls import path
from django.utils.translation import pgettext_lazy

from games.patience import review, table

urlpatterns = [
    path(pgettext_lazy("address", "<patience:slug>/deal/<number>/"), table.deal, name="deal"),
    path("<patience:slug>/", table.table, name="table"),
    path(pgettext_lazy("address", "<patience:slug>/new/"), table.new_deal, name="new-deal"),
    path(
        pgettext_lazy("address", "<patience:slug>/deal/<number>/review/"),
        review.review,
        name="review",
    ),
    path(
        pgettext_lazy("address", "<patience:slug>/deal/<number>/outlook/"),
        review.outlook,
        name="outlook",
    ),
]
