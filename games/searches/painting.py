"""Runs in a process of its own: a picture costs as much as twenty pages."""


def png_of(svg: str) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
