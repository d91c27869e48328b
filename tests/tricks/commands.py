"""Runs a command as it would be typed."""

import json
from io import StringIO

from django.core.management import call_command


def output(command):
    printed = StringIO()
    call_command(*command.split(), stdout=printed)
    return printed.getvalue()


def lines(command):
    return [json.loads(line) for line in output(f"{command} --json").splitlines()]
