from django.urls import path
from django.utils.translation import pgettext_lazy

from games.friends.views import review, table

urlpatterns = [
    path(pgettext_lazy("address", "table/<slug:token>/"), table.table, name="friends"),
    path(pgettext_lazy("address", "<tricks:slug>/friends/"), table.open_table, name="open-table"),
    path(
        pgettext_lazy("address", "table/<slug:token>/review/<int:hand>/"),
        review.review,
        name="friends-review",
    ),
]
