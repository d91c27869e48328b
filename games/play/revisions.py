"""A form names the revision that its table showed, so that no move lands on another position."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from games.engine.errors import Refusal


class Posted(NamedTuple):
    round_id: str
    revision: int

    @classmethod
    def read(cls, form: Mapping[str, Any]) -> "Posted":
        round_id, revision = form.get("round", ""), form.get("revision", "")
        if not (re.fullmatch(r"[0-9a-f]{12}", round_id) and re.fullmatch(r"[0-9]{1,9}", revision)):
            raise Refusal("bad-form")
        return cls(round_id, int(revision))

    def check(self, revision: int, last_action: str = "", action: str = "") -> None:
        if self.revision != revision:
            again = self.revision == revision - 1 and action and fingerprint(action) == last_action
            raise Refusal("duplicate" if again else "stale")


def fingerprint(action: str) -> str:
    """Enough of a typed action to know it again, and safe to store in a line."""
    return re.sub(r"[^0-9A-Za-z-]", "", action[:16])
