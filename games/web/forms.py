"""Django's forms, with refusals in the site's own words."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from django import forms

from games.engine.errors import BadInput, excerpt

_DIGITS = forms.RegexField(r"\A[0-9]{1,9}\Z", strip=True)


class Choice(forms.Field):
    """Takes any case, as links that were typed have it."""

    def __init__(self, choices: Iterable[object], default: str | None = "") -> None:
        """With None as its default, the field may be left out and then has no value."""
        super().__init__(required=False)
        self.choices, self.default = tuple(map(str, choices)), default

    def to_python(self, value: Any) -> str | None:
        return str(value or "").strip().lower() or self.default

    def validate(self, value: str | None) -> None:
        if value is not None and value not in self.choices:
            raise BadInput("unknown-choice", text=excerpt(value), choices=self.choices)


def read_choice(data: Mapping[str, Any], name: str, choices: Iterable[object], default: str) -> str:
    """For a request with a single choice, which needs no whole form."""
    return str(Choice(choices, default).clean(data.get(name)))


def read_number(text: str, numbers: range, code: str) -> int:
    """Refuses with this code, and names the last of the numbers as the `limit`."""
    # Django's IntegerField would read the German 1.000 as 1.
    with suppress(forms.ValidationError):
        if (number := int(_DIGITS.clean(text))) in numbers:
            return number
    raise BadInput(code, text=excerpt(text), limit=numbers.stop - 1)


class Switch(Choice):
    _ON, _OFF = ("on", "1", "true", "yes"), ("off", "0", "false", "no")

    def __init__(self) -> None:
        super().__init__(self._ON + self._OFF, "off")

    def clean(self, value: Any) -> bool:
        return super().clean(value) in self._ON


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Raises a refusal unless all fields are valid."""
    if not form.is_valid():
        raise BadInput("bad-form")
    return form.cleaned_data
