"""Runs a command as it would be typed."""

import json
from io import StringIO

from django.core.management import call_command


def output(command, *arguments):
    """`command` is split at its spaces; each further argument stays whole."""
    printed = StringIO()
    call_command(*command.split(), *map(str, arguments), stdout=printed)
    return printed.getvalue()


def lines(command, *arguments):
    return [json.loads(line) for line in output(command, *arguments, "--json").splitlines()]
