"""A campaign's settings, as the GM is shown them."""

from typing import Any

from cogs.render.gm.panel import CANCEL, tame_button, wild
from cogs.render.message import (
    Button,
    File,
    Markup,
    Message,
    channel_mention,
    embed,
    joined,
    labelled,
    long_list,
    note,
    role_mention,
)
from engine.calendar.model import Calendar
from engine.calendar.seasons import midwinter
from engine.campaign.state import Region
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY, time_of_day
from engine.common.text import capitalised, counted, listed
from engine.common.units import LENGTH
from engine.store.backup_file import Backup
from engine.usecases.app import Request
from engine.usecases.settings import Settled
from engine.usecases.uploads import Download

BACKUP_NAME = "weatherwright-backup.jsonl.gz"


def _value(campaign: Campaign, name: str, value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return (
        campaign.state.units.show(LENGTH, value) if name == "elevation" else str(value)
    )


def _place(campaign: Campaign, region: Region) -> str:
    place = region.place
    longitude = (
        f" {abs(place.longitude):g}°{'W' if place.longitude > 0 else 'E'}"
        if place.longitude
        else ""
    )
    return f"{place.terrain}, {abs(place.latitude):g}°{'S' if place.latitude < 0 else 'N'}{longitude}"


def _system(campaign: Campaign, region: Region) -> str:
    own = " with your own tables" if region.system in campaign.state.own_tables else ""
    used = campaign.system_of(region).settings(region.place).in_use()
    return " · ".join(
        [
            region.system + own,
            *(
                f"{name} {_value(campaign, name, value)}"
                for name, value in used.items()
            ),
        ]
    )


def _where_told(request: Request) -> Markup:
    state = request.state
    ping = (
        joined("; severe weather pings ", role_mention(state.ping))
        if state.ping
        else ""
    )
    return joined(
        channel_mention(state.channel)
        if state.channel
        else "as the reply to each advance",
        ping,
    )


def _lag_note(request: Request) -> str | None:
    latest_clock = request.state.latest_clock
    return (
        f"Weather is already fixed up to {request.dates.moment(latest_clock)}."
        if latest_clock > request.party.clock
        else None
    )


def settings(result: Settled) -> Message:
    request, state = result.request, result.request.state
    region = state.regions[result.region]
    sees = (
        "today, up to midnight" if state.reveal == "day" else "nothing past this minute"
    )
    lines = [
        labelled(
            "Place",
            _place(request, region)
            + (", hidden from players" if region.hidden else ""),
        ),
        labelled("System", _system(request, region)),
        labelled(
            "Date",
            f"{request.dates.moment(request.party.clock)} ({request.dates.calendar.name})",
        ),
        labelled("Units", state.units),
        labelled("Players see", f"{sees}; outlook {'on' if state.outlook else 'off'}"),
        labelled("Announcements", _where_told(request)),
        labelled(
            "GMs",
            joined(
                "Manage Server",
                *([" and ", role_mention(state.gm_role)] if state.gm_role else []),
            ),
        ),
        labelled("Real time", _schedule(request)) if state.real_time else None,
        "",
        *result.notes,
        _lag_note(request),
        wild(result.wild),
    ]
    return Message(
        [embed(f"⚙️ {region.label}", lines)],
        [[tame_button(request, result.region)] * bool(result.wild)],
    )


def announcements(request: Request, unpingable: bool) -> Message:
    advice = "That role will not be notified until you allow anyone to mention it, in its settings."
    return note(
        "📣 Announcements",
        joined(
            "They go ", "to " * bool(request.state.channel), _where_told(request), "."
        ),
        advice if unpingable else None,
    )


def gm_role(request: Request) -> Message:
    role = request.state.gm_role
    return note(
        "🎲 GMs",
        joined(
            "Anyone with Manage Server",
            *([" or ", role_mention(role)] if role else []),
            " is a GM.",
        ),
    )


def _schedule(request: Request) -> Markup:
    if not (realtime := request.state.real_time):
        return joined(
            "Off. Start it with, for example, /campaign realtime at: 08:00 timezone: Europe/London."
        )
    return joined(
        f"{counted(realtime.days, 'game day')} at {time_of_day(realtime.at)} each day, {realtime.timezone}.",
        " The next is ",
        Markup(f"<t:{int(request.due_at or 0)}:R>"),
        ", in ",
        channel_mention(request.state.channel or realtime.channel),
        ".",
    )


def realtime(request: Request) -> Message:
    return note("🕰️ Real time", _schedule(request))


def regions(request: Request) -> Message:
    lines = [
        labelled(
            region.label,
            f"{_place(request, region)} · {_system(request, region)}"
            + (" · hidden" if region.hidden else ""),
        )
        for region in request.state.live_regions.values()
    ]
    return Message(long_list("🗺️ Regions", lines))


def parties(request: Request, *opening: str) -> Message:
    state, lines = request.state, []
    for index, party in state.live_parties.items():
        where = channel_mention(party.channel) if party.channel else "any other channel"
        if not party.channel and [index] != state.parties_in():
            where = "no channel: use /party add with its name"
        lines.append(
            labelled(
                party.name,
                joined(
                    state.regions[party.region].label,
                    request.dates.moment(party.clock),
                    where,
                    between=" · ",
                ),
            )
        )
    return Message(long_list("👥 Parties", [*opening, "", *lines]))


def download(file: Download, command: str) -> Message:
    advice = f"Edit it in any text editor, then upload it with {command} file."
    return Message(
        [embed(f"📄 {file.name}", [advice])],
        files=[File(file.name, file.text.encode())],
    )


def tables(request: Request, system: str) -> Message:
    own = system in request.state.own_tables
    unused = all(
        region.system != system for region in request.state.live_regions.values()
    )
    return note(
        f"📄 {'Your' if own else 'The standard'} {system} tables are in force",
        f"They apply from {request.dates.moment(request.state.latest_clock)}, in this campaign alone.",
        f"Nothing uses that system yet; choose it with /campaign setup system: {system}."
        if unused
        else None,
    )


def _leap_rules(calendar: Calendar) -> str:
    rules = []
    for month in calendar.months:
        for leap in month.leaps:
            cases = [
                f"{'' if leaps else 'not '}every {interval}"
                for interval, _, leaps in reversed(leap.intervals)
            ]
            offset = f", counting from year {leap.offset}" if leap.offset else ""
            rules.append(
                f"{month.name} {leap.days:+}: {', but '.join(cases)} years{offset}"
            )
    return "; ".join(rules) or "none"


def calendar(request: Request, left_out: tuple[str, ...]) -> Message:
    dates, today = request.dates, request.party.clock // DAY
    found, year = dates.calendar, dates.date(today).year
    months, festivals = (
        [month.name for month in found.months if month.festival == kind]
        for kind in (False, True)
    )
    lines = [
        labelled("Today", dates.with_weekday(today)),
        labelled(
            "Year",
            f"{counted(sum(month.days for month in found.months), 'day')}, in weeks of {found.week_length}",
        ),
        labelled("Leap rule", _leap_rules(found)),
        labelled(
            "Moons",
            ", ".join(f"{moon.name} ({moon.cycle:g} days)" for moon in found.moons)
            or "none",
        ),
        labelled(
            "Midwinter",
            f"{found.written(midwinter(found, year), year=False)} (move it with the midwinter option)",
        ),
        labelled(
            "Seasons",
            ", ".join(f"{s.season} from {s.day} {s.month}" for s in found.seasons),
        )
        if found.seasons
        else None,
        labelled("Left out", "; ".join(left_out)) if left_out else None,
        _lag_note(request),
        labelled(counted(len(months), "month"), ", ".join(months)),
        labelled(counted(len(festivals), "festival"), ", ".join(festivals))
        if festivals
        else None,
    ]
    return Message(
        [
            embed(
                f"📅 {found.name}",
                lines,
                footer="/campaign setup date changes today's date. No history is lost.",
            )
        ]
    )


def _contents(campaign: Campaign) -> str:
    state = campaign.state
    sizes = {"region": len(state.live_regions), "stored day": state.stored_days}
    return f"{listed(counted(size, noun) for noun, size in sizes.items())}, up to {campaign.dates.moment(state.latest_clock)}"


def exported(request: Request, data: bytes) -> Message:
    lines = [
        f"{capitalised(_contents(request))}.",
        "It holds the future and every secret, so keep it from players. /campaign import restores it.",
    ]
    return Message([embed("💾 Backup", lines)], files=[File(BACKUP_NAME, data)])


def ask_import(request: Request, backup: Backup, data: bytes) -> Message:
    """The file rides on the question, so that Confirm still works after a restart."""
    lines = [
        labelled("Now", _contents(request)),
        labelled("Backup", _contents(backup.campaign)),
        "This cannot be undone. To keep the present campaign, /campaign export it first.",
    ]
    confirm = Button("Confirm", "restore", (request.revision,), "danger")
    return Message(
        [embed("Replace this server's campaign?", lines)],
        [[confirm, CANCEL]],
        [File(BACKUP_NAME, data)],
    )


def imported(request: Request, foreign: bool) -> Message:
    dropped = (
        "It came from another server, so its channels, roles and real-time schedule were dropped. "
        "Set them with /campaign announce, /campaign realtime and /party add."
    )
    return note(
        "💾 Campaign restored",
        f"{capitalised(_contents(request))}.",
        dropped if foreign else None,
    )


def ask_delete(request: Request, data: bytes | None) -> Message:
    backup = (
        "Save the attached backup if you may want it again."
        if data
        else "It is too large for me to attach a backup."
    )
    confirm = Button("Confirm", "delete", (request.revision,), "danger")
    body = embed(
        "Delete this server's campaign?",
        [f"{capitalised(_contents(request))}.", f"This cannot be undone. {backup}"],
    )
    return Message(
        [body], [[confirm, CANCEL]], [File(BACKUP_NAME, data)] if data else []
    )
