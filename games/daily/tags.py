"""What the table of a daily deal shows."""

from django import template

from games.daily import progress

register = template.Library()
register.simple_tag(progress.next_daily)
register.simple_tag(progress.share_won_alone)
