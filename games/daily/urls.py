from django.urls import path
from django.utils.translation import pgettext_lazy

from games.daily import views

urlpatterns = [
    path(pgettext_lazy("address", "<patience:slug>/today/"), views.daily, name="today"),
    path(pgettext_lazy("address", "<patience:slug>/day/<day>/"), views.daily, name="day"),
    path(pgettext_lazy("address", "daily/"), views.archive, name="daily"),
]
