from functools import lru_cache

import segno
from django.utils.safestring import SafeString, mark_safe


@lru_cache(maxsize=256)
def qr_code(link: str) -> SafeString:
    """Finding its pattern costs more than the rest of a table's page."""
    return mark_safe(
        segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    )
