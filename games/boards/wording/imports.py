"""Says what an import has changed."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.boards.wording.preferences import CHOICE_WORDS, SWITCH_GROUPS


def what_arrived(
    results: int, rounds: int, settings: Sequence[str], dropped: int, training: int
) -> str:
    labels = {switch.name: switch.label for _legend, group in SWITCH_GROUPS for switch in group}
    labels |= {name: words[0] for name, words in CHOICE_WORDS.items()}
    labels["level"] = _("Kind of deal")
    new = ngettext("%(count)s result is new.", "%(count)s results are new.", results)
    arrived = ngettext("%(count)s round has arrived.", "%(count)s rounds have arrived.", rounds)
    made_room = ngettext(
        "One running round had to make room; the start page names it.",
        "%(count)s running rounds had to make room; the start page names them.",
        dropped,
    )
    counted = (results, new), (rounds, arrived), (dropped, made_room)
    sentences = [words % {"count": count} for count, words in counted if count]
    if training:
        sentences.append(_("Your puzzles and accuracies have been brought up to date."))
    if settings:
        names = ", ".join(str(labels[name]) for name in settings)
        sentences.append(_("Settings taken from the file: %(names)s.") % {"names": names})
    return " ".join(sentences) or _("The file holds nothing new.")
