import re


def cards_named(html):
    """The cards that a response names in notation, apart from its random tokens."""
    html = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", html)
    return set(re.findall(r"(?<![\w%])[A2-9TJQK][CDHS](?!\w)", html))
