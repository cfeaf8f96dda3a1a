"""The JSON of donjon's fantasy calendar generator."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from engine.calendar.importers.draft import Draft, Real, Several, Whole
from engine.calendar.importers.names import tidy
from engine.common.errors import Refusal
from engine.common.files.data_files import Document, convert

Count = Annotated[int, Meta(ge=0, le=100)]
Names = Several[str | None]


class Export(Struct):
    """The whole file. Whatever has no name is keyed by its position, from "0"."""

    month_len: dict[str, Whole]
    year_len: Whole | None = None
    n_months: Count | None = None
    months: Names = ()
    week_len: Count | None = None
    weekdays: Names = ()
    n_moons: Count | None = None
    moons: Names = ()
    lunar_cyc: dict[str, Real] = field(default_factory=dict)  # each moon's cycle
    lunar_shf: dict[str, Real] = field(default_factory=dict)  # and its shift
    year: Whole = 1
    first_day: Whole = 0
    notes: Any = None


def read(document: Document) -> Draft:
    """A donjon file as a draft of our own."""
    export = convert(document, Export)
    draft = Draft({"name": "Imported", "year": export.year})

    for name, key in _names_and_keys(export.months, export.n_months, export.month_len):
        if key not in export.month_len:
            raise Refusal(f"That calendar has no length for month {tidy(name, key)}.")
        draft.add_month(name, export.month_len[key])
    total = sum(month["days"] for month in draft.months)
    if export.year_len not in (None, total):
        raise Refusal(
            f"That calendar's year has {export.year_len:,} days, "
            f"but its months add up to {total:,}."
        )

    week = export.week_len or len(export.weekdays) or 7
    if any(export.weekdays):
        draft.set_weekdays(_padded(export.weekdays, week))
        draft.set_first_weekday(year=export.year, weekday=export.first_day)
    else:
        draft.fields["week"] = week

    # donjon numbers the first day of a year as year × year_len + first_day.
    calendar = draft.so_far()
    its_day_zero = calendar.new_year(0) - export.first_day
    for name, key in _names_and_keys(export.moons, export.n_moons, export.lunar_cyc):
        new_on = its_day_zero + export.lunar_shf.get(key, 0) + 0.5
        cycle = export.lunar_cyc.get(key, 0)
        draft.add_moon(calendar, name, cycle=cycle, new_on=new_on)

    if export.notes:
        draft.left_out.append("notes")
    return draft


def _padded(names: Names, count: int) -> list[str]:
    """Just so many names. A GM may have left any blank, or have lowered the count."""
    given = [name or "" for name in names[:count]]
    return given + [""] * (count - len(given))


def _names_and_keys(
    names: Names, count: int | None, keys: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Each month or moon in order: its name if it has one, and its key."""
    if count is None:
        numbered = [position for position in range(len(keys)) if str(position) in keys]
        count = max(len(names), max(numbered, default=-1) + 1)
    for position, name in enumerate(_padded(names, count)):
        if name and name in keys:
            yield name, name
        else:
            yield name, str(position)
