"""Tables and calendars: handing them out, and summing up new ones."""

from cogs.render.gm.settings import fixed_note
from cogs.render.markup import labelled
from cogs.render.message import File, PrivateMessage, embed, note
from engine.calendar.model import Calendar, Leap
from engine.calendar.seasons import midwinter
from engine.common.text import counted
from engine.usecases.calendars import CalendarChanged
from engine.usecases.own_tables import TableFile, TablesChanged


def tables_download(file: TableFile) -> PrivateMessage:
    return _download(f"{file.system}.toml", file.text, command="/campaign tables")


def calendar_download(text: str) -> PrivateMessage:
    return _download("calendar.toml", text, command="/campaign calendar")


def _download(name: str, text: str, *, command: str) -> PrivateMessage:
    advice = f"Edit it in any text editor, then upload it with {command} file."
    return PrivateMessage(
        [embed(f"📄 {name}", [advice])], files=[File(name, text.encode())]
    )


def tables_changed(result: TablesChanged) -> PrivateMessage:
    whose = "Your" if result.own else "The standard"
    lines = [
        f"They apply from {result.dates.moment(result.since)}, in this campaign alone."
    ]
    if not result.in_use:
        lines.append(
            "Nothing uses that system yet; "
            f"choose it with /campaign setup system: {result.system}."
        )
    return note(f"📄 {whose} {result.system} tables are in force", *lines)


def calendar_changed(result: CalendarChanged) -> PrivateMessage:
    """A calendar's main facts, so that the GM can see that it was read rightly."""
    dates = result.dates
    calendar = dates.calendar
    days = sum(month.days for month in calendar.months)
    moons = [f"{moon.name} ({moon.cycle:g} days)" for moon in calendar.moons]
    coldest = calendar.written(
        midwinter(calendar, dates.date(result.today).year), year=False
    )
    lines: list[str | None] = [
        labelled("Today", dates.with_weekday(result.today)),
        labelled("Year", f"{counted(days, 'day')}, in weeks of {calendar.week_length}"),
        labelled("Leap rule", _leap_rules(calendar)),
        labelled("Moons", ", ".join(moons) or "none"),
        labelled("Midwinter", f"{coldest} (move it with the midwinter option)"),
    ]
    if calendar.seasons:
        starts = [f"{s.season} from {s.day} {s.month}" for s in calendar.seasons]
        lines.append(labelled("Seasons", ", ".join(starts)))
    if result.left_out:
        lines.append(labelled("Left out", "; ".join(result.left_out)))
    lines.append(fixed_note(dates, result.fixed_until))

    months = [month.name for month in calendar.months if not month.festival]
    festivals = [month.name for month in calendar.months if month.festival]
    lines.append(labelled(counted(len(months), "month"), ", ".join(months)))
    if festivals:
        lines.append(
            labelled(counted(len(festivals), "festival"), ", ".join(festivals))
        )

    footer = "/campaign setup date changes today's date. No history is lost."
    return PrivateMessage([embed(f"📅 {calendar.name}", lines, footer=footer)])


def _leap_rules(calendar: Calendar) -> str:
    rules = [
        f"{month.name} {leap.days:+}: {_leap_years(leap)}"
        for month in calendar.months
        for leap in month.leaps
    ]
    return "; ".join(rules) or "none"


def _leap_years(leap: Leap) -> str:
    """A rule in words: `every 4, but not every 100, but every 400 years`."""
    clauses = []
    for interval in reversed(leap.intervals):
        every = "every" if interval.leaps else "not every"
        clauses.append(f"{every} {interval.years}")
    text = f"{', but '.join(clauses)} years"
    if leap.offset:
        text += f", counting from year {leap.offset}"
    return text
