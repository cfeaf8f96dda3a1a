"""The JSON of donjon's fantasy calendar generator."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import Draft, Real, Whole
from engine.common.data_files import Document, convert
from engine.common.errors import Refusal


class Export(Struct):
    """The whole file. Whatever has no name is keyed by its place, from "0"."""

    month_len: dict[str, Whole]
    year_len: Whole | None = None
    months: list[str | None] = field(default_factory=list)
    week_len: Whole = 7
    weekdays: list[str] = field(default_factory=list)
    moons: list[str | None] = field(default_factory=list)
    lunar_cyc: dict[str, Real] = field(default_factory=dict)  # each moon's cycle
    lunar_shf: dict[str, Real] = field(default_factory=dict)  # and its shift
    year: Whole = 1
    first_day: Whole = 0
    notes: dict[str, Any] | list[Any] = field(default_factory=list)


def read(document: Document) -> Draft:
    """A donjon file as a draft of our own."""
    export = convert(document, Export)
    draft = Draft({"name": "Imported", "year": export.year, "week": export.week_len})

    for name, key in _names_and_keys(export.months, export.month_len):
        draft.add_month(name, export.month_len[key])
    total = sum(month["days"] for month in draft.months)
    if export.year_len not in (None, total):
        raise Refusal(
            f"That calendar's year has {export.year_len:,} days, "
            f"but its months add up to {total:,}."
        )

    draft.set_weekdays(export.weekdays)
    draft.set_first_weekday(year=export.year, weekday=export.first_day)

    calendar = draft.so_far()
    for name, key in _names_and_keys(export.moons, export.lunar_cyc):
        new_on = calendar.new_year(1) + export.lunar_shf.get(key, 0) + 0.5
        draft.add_moon(calendar, name, cycle=export.lunar_cyc[key], new_on=new_on)

    if export.notes:
        draft.left_out.append("notes")
    return draft


def _names_and_keys(
    names: list[str | None], keys: Collection[str]
) -> Iterator[tuple[str | None, str]]:
    """Each month or moon in order: its name if it has one, and its key."""
    unnamed = [None] * (len(keys) - len(names))
    for place, name in enumerate([*names, *unnamed]):
        if name and name in keys:
            yield name, name
        elif str(place) in keys:
            yield name, str(place)
