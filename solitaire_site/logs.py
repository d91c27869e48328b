import logging
import re

_TABLE_TOKEN = re.compile(r"(/(?:tisch|table)/)[\w-]+")


class DiscreetFormatter(logging.Formatter):
    """Leaves out the secret part of a friends' table's address."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _TABLE_TOKEN.sub(r"\1…", super().format(record))
