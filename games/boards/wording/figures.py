from datetime import date

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext, ngettext


def percent(share: float, digits: int = 0) -> str:
    """Nearly all is never rounded up to all. A figure with decimals gets more of them."""
    while 0 < digits < 3 and share < 1 and round(100 * share, digits) == 100:
        digits += 1
    share = min(share, 1 - 0.01 / 10**digits) if share < 1 else share
    number = number_format(f"{share * 100:.{digits}f}", digits).replace("-", "−")
    return gettext("%(number)s%%") % {"number": number}


def chance(share: float) -> str:
    """An estimate, so never a flat 0 or 100."""
    if share < 0.005:
        return gettext("under %(share)s") % {"share": percent(0.01)}
    if share > 0.995:
        return gettext("over %(share)s") % {"share": percent(0.99)}
    return gettext("about %(share)s") % {"share": percent(share)}


def signed_number(number: float, digits: int = 2) -> str:
    size = number_format(f"{abs(number):.{digits}f}", digits)
    return size if round(number, digits) == 0 else f"{'+' if number > 0 else '−'}{size}"


def cards_left(left: int) -> str:
    return ngettext("one card left", "%(left)s cards left", left) % {"left": left}


def deal_name(number: int, day: date | None = None) -> str:
    if day:
        return gettext("deal of %(day)s") % {"day": date_format(day, "SHORT_DATE_FORMAT")}
    return gettext("No. %(number)s") % {"number": number}
