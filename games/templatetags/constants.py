"""Django's `translate`, remembering its answers for constant text: a table has dozens."""

from django import template
from django.template.base import Node, Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

register = template.Library()


class _Remembered(Node):
    def __init__(self, node: Node) -> None:
        self._node = node
        self._texts: dict[tuple[str | None, bool], str] = {}

    def render(self, context: template.Context) -> str:
        key = get_language(), context.autoescape
        if key not in self._texts:
            self._texts[key] = self._node.render(context)
        return self._texts[key]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = do_translate(parser, token)
    _, text, *options = token.split_contents()
    is_constant = (
        not options and text[0] in "\"'" and text[0] not in text[1:-1] and text[-1] == text[0]
    )
    return _Remembered(node) if is_constant else node
