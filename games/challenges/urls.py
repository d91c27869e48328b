from django.urls import path
from django.utils.translation import pgettext_lazy

from games.challenges import views

urlpatterns = [
    path(pgettext_lazy("address", "<game:slug>/challenge/"), views.send, name="challenge-round"),
    path(pgettext_lazy("address", "challenge/<slug:token>/"), views.challenge, name="challenge"),
]
