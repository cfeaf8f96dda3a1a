"""A campaign's settings, and the replies to changing them."""

from collections.abc import Collection

from cogs.render.gm.setup.campaigns import gms_text
from cogs.render.gm.setup.roster import (
    WAITS_UNTOLD,
    character_text,
    place_text,
    system_text,
)
from cogs.render.markup import (
    Markup,
    channel_mention,
    joined,
    labelled,
    relative_time,
    role_mention,
)
from cogs.render.message import PrivateMessage, note
from cogs.render.weather_text import dotted
from engine.calendar.dates import Dates
from engine.common.text import counted
from engine.views.gm.settings_view import AnnouncementSettings, Schedule, SettingsView

_PLAYERS_SEE = {"day": "today, up to midnight", "now": "nothing past this minute"}
_ROWS_OF = {
    "name": ("Place",),
    "rules": ("Rules",),
    "date": ("Date",),
    "units": ("Units",),
    "reveal": ("Players see",),
    "outlook": ("Players see",),
}


def settings_message(settings: SettingsView) -> PrivateMessage:
    region = settings.region
    place = dotted(
        place_text(region.place),
        character_text(region.place, settings.units, settings.dates.clock),
    )
    if region.hidden:
        place += ", hidden from players"
    date = f"{settings.dates.moment(settings.now)} ({settings.dates.calendar.name})"
    rules = settings.rules
    if settings.own_rules:
        rules += ", from your own file"
    outlook = "on" if settings.outlook else "off"
    rows = {
        "Place": place,
        "System": system_text(region, settings.units),
        "Inventions": inventions_text(settings),
        "Rules": rules,
        "Date": date,
        "Units": settings.units,
        "Players see": f"{_PLAYERS_SEE[settings.reveal]}; outlook {outlook}",
        "Announcements": _where_told(settings.announcements),
        "GMs": gms_text(settings.gms),
        "Real time": _schedule(settings.schedule) if settings.schedule else None,
    }
    shown = _rows_about(settings.changed) if settings.changed else rows
    lines: list[str | None] = [
        labelled(label, text) for label, text in rows.items() if text and label in shown
    ]
    if settings.outlook and "outlook" in settings.changed:
        lines.append("Anyone can now type /weather outlook.")
    lines += ["", *settings.notes, fixed_note(settings.dates, settings.fixed_until)]
    return note(f"⚙️ {dotted(settings.name, region.label)}", *lines)


def _rows_about(options: Collection[str]) -> set[str]:
    """The labels of the rows that some options change."""
    of_the_place = ("Place", "System")
    return {row for each in options for row in _ROWS_OF.get(each, of_the_place)}


def inventions_text(settings: SettingsView) -> str | None:
    names = ", ".join(settings.inventions)
    return f"{names}; see /weather invent" if names else None


def fixed_note(dates: Dates, fixed_until: int | None) -> str | None:
    """A line for a party that lags, whose next days a change will not touch."""
    if fixed_until is None:
        return None
    return f"Weather is already fixed up to {dates.moment(fixed_until)}."


def announcements(settings: AnnouncementSettings, *, can_ping: bool) -> PrivateMessage:
    opening = "They go to " if settings.channel else "They go "
    lines: list[str] = [joined(opening, _where_told(settings), ".")]
    if not settings.channel and not settings.boards:
        lines.append("To gather them in one place, use /campaign announce channel.")
    if settings.boards:
        lines.append(
            "With a board, real time posts only for severe weather and festivals."
        )
    if not can_ping:
        lines.append(
            "That role will not be notified until you allow anyone to mention it, "
            "in its settings."
        )
    return note("📣 Announcements", *lines)


def real_time(schedule: Schedule | None) -> PrivateMessage:
    if schedule:
        return note("🕰️ Real time", _schedule(schedule))
    return note(
        "🕰️ Real time",
        "Off. Start it with, for example, "
        "/campaign realtime at: 08:00 timezone: Europe/London.",
    )


def _where_told(settings: AnnouncementSettings) -> Markup:
    parts: list[str] = ["as the reply to each advance"]
    if settings.channel:
        parts = [channel_mention(settings.channel)]
    for party, channel in settings.own_channels.items():
        parts += [f"; for {party}, in ", channel_mention(channel)]
    if settings.ping:
        parts += ["; severe weather pings ", role_mention(settings.ping)]
    if settings.boards:
        channels = joined(*map(channel_mention, settings.boards), between=", ")
        parts += ["; a board is kept in ", channels]
    return joined(*parts)


def _schedule(schedule: Schedule) -> Markup:
    rule = schedule.real_time
    days = counted(rule.days, "game day")
    when = f"{days} at {schedule.clock_face.time(rule.at)} each day, {rule.timezone}."
    if rule.paused:
        return joined(f"{when} It is paused, until /campaign realtime at: on.")
    parts = [f"{when} The next is ", relative_time(schedule.next_tick)]
    for party, channel in schedule.channels.items():
        if not channel:
            parts.append(f".\n{party} {WAITS_UNTOLD}")
        elif len(schedule.channels) == 1:
            parts += [", in ", channel_mention(channel)]
        else:
            parts += [f".\n{party} is told in ", channel_mention(channel)]
    return joined(*parts, ".")
