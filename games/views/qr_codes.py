import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    return mark_safe(
        segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    )
