"""Tables and calendars: handing them out, and summing up new ones."""

from cogs.render.gm.setup.settings import fixed_note
from cogs.render.markup import labelled
from cogs.render.message import Embed, File, PrivateMessage, embed, note
from engine.calendar.festivals import Festival
from engine.calendar.leaps import YearRule
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Anniversary, Holiday, Month, Moon
from engine.calendar.seasons import midwinter
from engine.common.clock import DAY
from engine.common.text import counted, listed
from engine.usecases.setup.calendars import CalendarChanged
from engine.usecases.setup.own_files import (
    RulesChanged,
    RulesText,
    TableFile,
    TablesChanged,
)

_MOST_YEARS_LISTED = 12
_ROOM_FOR_MOONS = 300  # characters
_ROOM_FOR_NAMES = 1000  # in each list of months or festivals


def tables_download(file: TableFile) -> PrivateMessage:
    return _download(f"{file.system}.toml", file.text, command="/campaign tables")


def rules_download(file: RulesText) -> PrivateMessage:
    return _download(f"{file.name}.toml", file.text, command="/campaign tables")


def calendar_download(text: str) -> PrivateMessage:
    return _download("calendar.toml", text, command="/campaign calendar")


def _download(name: str, text: str, *, command: str) -> PrivateMessage:
    advice = f"Edit it in any text editor, then upload it with {command} file."
    return PrivateMessage(
        [embed(f"📄 {name}", [advice])], files=[File(name, text.encode())]
    )


def tables_changed(result: TablesChanged | RulesChanged) -> PrivateMessage:
    whose = "Your" if result.own else "The standard"
    if isinstance(result, RulesChanged):
        return note(
            f"📄 {whose} rules are in force: {result.game}",
            f"The file has {counted(result.rule_count, 'rule')}. "
            "The weather is as it was.",
        )
    lines = [
        f"They apply from {result.dates.moment(result.since)}, in this campaign alone."
    ]
    lines += [
        f"They have no {each.wanted}, so {each.region} goes by {each.instead}."
        for each in result.lost
    ]
    if result.climates:
        added = counted(len(result.climates), "climate")
        advice = f"Try /campaign setup like: {result.climates[0]}."
        lines.insert(0, f"They are the standard ones, with {added} of yours. {advice}")
    elif not result.in_use:
        lines.append(
            "Nothing uses that system yet; "
            f"choose it with /campaign setup system: {result.system}."
        )
    return note(f"📄 {whose} {result.system} tables are in force", *lines)


def clock_changed(now: str) -> PrivateMessage:
    return note("🕰️ Clock", f"It is now {now}.")


def calendar_changed(result: CalendarChanged) -> PrivateMessage:
    """A calendar's main facts, so that the GM can see that it was read rightly."""
    dates = result.dates
    calendar = dates.calendar
    today = result.now // DAY
    days = sum(month.usual_days for month in calendar.months)
    coldest = calendar.written(midwinter(calendar, dates.date(today).year), year=False)
    lines: list[str | None] = [
        labelled(
            "Today", f"{dates.with_weekday(today)}, {dates.clock.time(result.now)}"
        ),
        labelled("Year", f"{counted(days, 'day')}, in weeks of {calendar.week_length}"),
        labelled("Leap rule", _leap_rules(calendar)),
        labelled("Moons", _moons(calendar)),
        labelled("Midwinter", f"{coldest} (move it with the midwinter option)"),
    ]
    if calendar.shortest_day:
        lines.append(labelled("Shortest day", _day(calendar, calendar.shortest_day)))
    if calendar.seasons:
        starts = [
            f"{start.season} from {_day(calendar, start)}" for start in calendar.seasons
        ]
        lines.append(labelled("Seasons", ", ".join(starts)))
    if result.left_out:
        lines.append(labelled("Left out", "; ".join(result.left_out)))
    if result.stranded:
        lines.append(
            f"This calendar lacks a month or moon that you gave for "
            f"{listed(result.stranded)}. Give another when with /weather invent."
        )
    lines.append(fixed_note(dates, result.fixed_until))

    months = [month.name for month in calendar.months if not month.festival]
    festivals = [month.name for month in calendar.months if month.festival]
    holidays = [day.name for month in calendar.months for day in month.holidays]
    lines.append(_some_of("month", months))
    if festivals:
        lines.append(_some_of("festival", festivals))
    if holidays:
        lines.append(_some_of("holiday", holidays))
    if calendar.festivals:
        dated = [_festival(calendar, each) for each in calendar.festivals]
        names = [each.name for each in calendar.festivals]
        # Many festivals go without their dates, so that more of them can be named.
        shown = dated if len(", ".join(dated)) <= _ROOM_FOR_NAMES else names
        lines.append(_some_of("festival", shown, " on ordinary days"))

    footer = "/campaign setup date changes today's date. No history is lost."
    embeds = [embed(f"📅 {calendar.name}", lines, footer=footer)]
    if result.possible_winters:
        embeds.append(_which_is_winter(result, guess=coldest))
    return PrivateMessage(embeds)


def _which_is_winter(result: CalendarChanged, *, guess: str) -> Embed:
    """A question, with the command that gives each answer."""
    lines: list[str] = [
        f"I can't tell from their names, so for now midwinter is {guess}. "
        "To answer, use the command beside your coldest season."
    ]
    for name, start in result.possible_winters:
        day = _day(result.dates.calendar, start)
        lines.append(labelled(name, f"/campaign calendar midwinter:{day}"))
    return embed("❄️ Which season is winter?", lines)


def _day(calendar: Calendar, when: Anniversary) -> str:
    date = Date(calendar.year, calendar.position_of(when.month), when.day)
    return calendar.written(date, year=False)


def _festival(calendar: Calendar, festival: Festival) -> str:
    """`Longnight (15 Abadius)`, or `Fair (last Monday of May, 3 days)`."""
    month = calendar.months[calendar.position_of(festival.month)].name
    if festival.day:
        start = _day(calendar, Anniversary(month, festival.day))
    else:
        start = f"{_place(festival.nth)} {festival.weekday} of {month}"
    length = f", {festival.days} days" if festival.days > 1 else ""
    return f"{festival.name} ({start}{length})"


def _place(nth: int) -> str:
    """`2nd`; or, counting back, `last` or `2nd last`."""
    if nth == -1:
        return "last"
    number = abs(nth)
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    if number in (11, 12, 13):
        ending = "th"
    return f"{number}{ending}" if nth > 0 else f"{number}{ending} last"


def _some_of(noun: str, names: list[str], where: str = "") -> str:
    return labelled(counted(len(names), noun) + where, _fitted(names, _ROOM_FOR_NAMES))


def _fitted(items: list[str], room: int) -> str:
    """As many items as there is room for, and a count of the rest."""
    shown: list[str] = []
    for item in items:
        if shown and len(", ".join([*shown, item])) > room:
            return f"{', '.join(shown)} and {len(items) - len(shown)} more"
        shown.append(item)
    return ", ".join(shown)


def _moons(calendar: Calendar) -> str:
    return _fitted([*map(_moon, calendar.moons)], _ROOM_FOR_MOONS) or "none"


def _moon(moon: Moon) -> str:
    if moon.reset:
        return f"{moon.name} ({moon.cycle:g} days, reset {_years(moon.reset)})"
    return f"{moon.name} ({moon.cycle:g} days)"


def _leap_rules(calendar: Calendar) -> str:
    parts: list[Month | Holiday] = []
    for month in calendar.months:
        parts += [month, *month.holidays]
    rules = [
        f"{part.name} {leap.days:+}: {_years(leap)}"
        for part in parts
        for leap in part.leaps
    ]
    return "; ".join(rules) or "none"


def _years(rule: YearRule) -> str:
    """A rule in words: `every 4, but not every 100, but every 400 years`."""
    if len(rule.years) > _MOST_YEARS_LISTED:
        text = f"{len(rule.years):,} years in every {rule.cycle:,}"
    elif rule.years:
        text = f"years {listed(map(str, rule.years))} of every {rule.cycle}"
    else:
        clauses = []
        for interval in reversed(rule.intervals):
            every = "every" if interval.applies else "not every"
            clauses.append(f"{every} {interval.years}")
        text = f"{', but '.join(clauses)} years"
    if rule.offset:
        text += f", counting from year {rule.offset}"
    return text
