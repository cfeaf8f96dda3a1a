"""Forms of short texts, and reading what was chosen or typed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from discord import ui

from cogs.client import Interaction
from engine.common.errors import Refusal
from engine.common.text import single_spaced


class Field(NamedTuple):
    """One line of a form."""

    label: str
    example: str
    value: str = ""
    required: bool = False


def form_of(
    title: str, custom_id: str, fields: Mapping[str, Field], *, longest: int
) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=custom_id)
    for key, field in fields.items():
        text: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=key,
            placeholder=field.example,
            default=field.value or None,
            required=field.required,
            max_length=longest,
        )
        form.add_item(ui.Label(text=field.label, component=text))
    return form


def typed_in(interaction: Interaction) -> dict[str, str]:
    """Each field of a form that has been sent, by its key."""
    fields = [row["component"] for row in _data(interaction).get("components", [])]
    return {
        each["custom_id"]: single_spaced(each.get("value") or "") for each in fields
    }


def chosen_in(interaction: Interaction) -> str:
    """The value that was chosen from a menu."""
    values = _data(interaction).get("values", [])
    if len(values) != 1:
        raise Refusal("I cannot read that choice. Use its command again.")
    return str(values[0])


def _data(interaction: Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})
