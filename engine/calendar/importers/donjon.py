"""The JSON of donjon's fantasy calendar generator."""

from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import Draft, Real, Whole
from engine.calendar.model import Date
from engine.common.data_files import convert
from engine.common.errors import Refusal


class Export(Struct):
    """Whatever has no name is keyed by its place, from "0"."""

    month_len: dict[str, Whole]
    year_len: Whole | None = None
    months: list[str | None] = field(default_factory=list)
    week_len: Whole = 7
    weekdays: list[str] = field(default_factory=list)
    moons: list[str | None] = field(default_factory=list)
    lunar_cyc: dict[str, Real] = field(default_factory=dict)
    lunar_shf: dict[str, Real] = field(default_factory=dict)
    year: Whole = 1
    first_day: Whole = 0
    notes: dict[str, Any] | list[Any] = field(default_factory=list)


def read(document: dict[str, Any]) -> Draft:
    export = convert(document, Export)
    draft = Draft({"name": "Imported", "year": export.year, "week": export.week_len})
    for name, key in _named(export.months, export.month_len):
        draft.add_month(name, export.month_len[key])
    total = sum(month["days"] for month in draft.months)
    if export.year_len not in (None, total):
        raise Refusal(
            f"That calendar's year has {export.year_len:,} days, but its months add up to {total:,}."
        )
    draft.set_weekdays(export.weekdays)
    draft.set_first_weekday(export.year, export.first_day)
    calendar = draft.so_far()
    for name, key in _named(export.moons, export.lunar_cyc):
        new_on = calendar.number(Date(1, 0, 1)) + export.lunar_shf.get(key, 0) + 0.5
        draft.add_moon(calendar, name, export.lunar_cyc[key], new_on)
    if export.notes:
        draft.left_out.append("notes")
    return draft


def _named(
    names: list[str | None], keyed: dict[str, Any]
) -> list[tuple[str | None, str]]:
    """Each name in order, with its key."""
    padded = names + [None] * (len(keyed) - len(names))
    pairs = (
        (name, name if name and name in keyed else str(place))
        for place, name in enumerate(padded)
    )
    return [(name, key) for name, key in pairs if key in keyed]
