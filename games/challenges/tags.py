"""What the tables show of challenges."""

from django import template

from games.challenges.taking import taken_up

register = template.Library()
register.simple_tag(taken_up, name="challenge_taken_up")
