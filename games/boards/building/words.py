from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "not-next-home": _("The %(card)s has to wait: its foundation needs the %(other)s first."),
    "not-one-lower": _("The %(card)s is not one rank below the %(other)s."),
    "same-colour": _("Red and black take turns, so the %(card)s cannot go on the %(other)s."),
    "not-a-column-end": _("The %(other)s is not the last card of a column."),
    "column-not-empty": _("Column %(value)s is not empty."),
    "covered": _("The %(card)s is blocked: another card lies on it."),
}
SAFE = _("Put the %(card)s on its foundation: you will not need it again.")
