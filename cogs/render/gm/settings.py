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
    long_list,
    note,
    role_mention,
    row,
)
from engine.calendar.model import Calendar
from engine.calendar.seasons import midwinter
from engine.campaign.state import Region
from engine.campaign.working_copy import World
from engine.common.clock import DAY, time_of_day
from engine.common.text import counted, listed, sentence
from engine.common.units import LENGTH
from engine.store.backup_file import Backup
from engine.usecases.app import Visit
from engine.usecases.settings import Settled
from engine.usecases.uploads import Download

BACKUP_NAME = "weatherwright-backup.jsonl.gz"


def _value(world: World, name: str, value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return (
        world.campaign.units.show(LENGTH, value) if name == "elevation" else str(value)
    )


def _place(world: World, region: Region) -> str:
    place = region.place
    longitude = (
        f" {abs(place.longitude):g}°{'W' if place.longitude > 0 else 'E'}"
        if place.longitude
        else ""
    )
    return f"{place.terrain}, {abs(place.latitude):g}°{'S' if place.latitude < 0 else 'N'}{longitude}"


def _system(world: World, region: Region) -> str:
    own = " with your own tables" if region.system in world.campaign.tables else ""
    used = world.system_of(region).settings(region.place)
    return " · ".join(
        [
            region.system + own,
            *(f"{name} {_value(world, name, value)}" for name, value in used.items()),
        ]
    )


def _where_told(visit: Visit) -> Markup:
    campaign = visit.campaign
    ping = (
        joined("; severe weather pings ", role_mention(campaign.ping))
        if campaign.ping
        else ""
    )
    return joined(
        channel_mention(campaign.channel)
        if campaign.channel
        else "as the reply to each advance",
        ping,
    )


def _lag_note(visit: Visit) -> str | None:
    frontier = visit.campaign.frontier
    return (
        f"Weather is already fixed up to {visit.dates.moment(frontier)}."
        if frontier > visit.party.clock
        else None
    )


def settings(result: Settled) -> Message:
    visit, campaign = result.visit, result.visit.campaign
    region = campaign.regions[result.region]
    sees = (
        "today, up to midnight"
        if campaign.reveal == "day"
        else "nothing past this minute"
    )
    lines = [
        row(
            "Place",
            _place(visit, region) + (", hidden from players" if region.hidden else ""),
        ),
        row("System", _system(visit, region)),
        row(
            "Date",
            f"{visit.dates.moment(visit.party.clock)} ({visit.dates.calendar.name})",
        ),
        row("Units", campaign.units),
        row("Players see", f"{sees}; outlook {'on' if campaign.outlook else 'off'}"),
        row("Announcements", _where_told(visit)),
        row(
            "GMs",
            joined(
                "Manage Server",
                *(
                    [" and ", role_mention(campaign.gm_role)]
                    if campaign.gm_role
                    else []
                ),
            ),
        ),
        row("Real time", _schedule(visit)) if campaign.realtime else None,
        "",
        *result.notes,
        _lag_note(visit),
        wild(result.wild),
    ]
    return Message(
        [embed(f"⚙️ {region.label}", lines)],
        [[tame_button(visit, result.region)] * bool(result.wild)],
    )


def announcements(visit: Visit, unpingable: bool) -> Message:
    advice = "That role will not be notified until you allow anyone to mention it, in its settings."
    return note(
        "📣 Announcements",
        joined(
            "They go ", "to " * bool(visit.campaign.channel), _where_told(visit), "."
        ),
        advice if unpingable else None,
    )


def gm_role(visit: Visit) -> Message:
    role = visit.campaign.gm_role
    return note(
        "🎲 GMs",
        joined(
            "Anyone with Manage Server",
            *([" or ", role_mention(role)] if role else []),
            " is a GM.",
        ),
    )


def _schedule(visit: Visit) -> Markup:
    if not (realtime := visit.campaign.realtime):
        return joined(
            "Off. Start it with, for example, /campaign realtime at: 08:00 timezone: Europe/London."
        )
    return joined(
        f"{counted(realtime.days, 'game day')} at {time_of_day(realtime.at)} each day, {realtime.timezone}.",
        " The next is ",
        Markup(f"<t:{int(visit.due_at or 0)}:R>"),
        ", in ",
        channel_mention(visit.campaign.channel or realtime.channel),
        ".",
    )


def realtime(visit: Visit) -> Message:
    return note("🕰️ Real time", _schedule(visit))


def regions(visit: Visit) -> Message:
    lines = [
        row(
            region.label,
            f"{_place(visit, region)} · {_system(visit, region)}"
            + (" · hidden" if region.hidden else ""),
        )
        for region in visit.campaign.live_regions.values()
    ]
    return Message(long_list("🗺️ Regions", lines))


def parties(visit: Visit, *opening: str) -> Message:
    campaign, lines = visit.campaign, []
    for index, party in campaign.live_parties.items():
        where = channel_mention(party.channel) if party.channel else "any other channel"
        if not party.channel and [index] != campaign.parties_in():
            where = "no channel: use /party add with its name"
        lines.append(
            row(
                party.name,
                joined(
                    campaign.regions[party.region].label,
                    visit.dates.moment(party.clock),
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


def tables(visit: Visit, system: str) -> Message:
    own = system in visit.campaign.tables
    unused = all(
        region.system != system for region in visit.campaign.live_regions.values()
    )
    return note(
        f"📄 {'Your' if own else 'The standard'} {system} tables are in force",
        f"They apply from {visit.dates.moment(visit.campaign.frontier)}, in this campaign alone.",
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


def calendar(visit: Visit, left_out: tuple[str, ...]) -> Message:
    dates, today = visit.dates, visit.party.clock // DAY
    found, year = dates.calendar, dates.date(today).year
    months, festivals = (
        [month.name for month in found.months if month.festival == kind]
        for kind in (False, True)
    )
    lines = [
        row("Today", dates.with_weekday(today)),
        row(
            "Year",
            f"{counted(sum(month.days for month in found.months), 'day')}, in weeks of {found.week_length}",
        ),
        row("Leap rule", _leap_rules(found)),
        row(
            "Moons",
            ", ".join(f"{moon.name} ({moon.cycle:g} days)" for moon in found.moons)
            or "none",
        ),
        row(
            "Midwinter",
            f"{found.written(midwinter(found, year), year=False)} (move it with the midwinter option)",
        ),
        row(
            "Seasons",
            ", ".join(f"{s.season} from {s.day} {s.month}" for s in found.seasons),
        )
        if found.seasons
        else None,
        row("Left out", "; ".join(left_out)) if left_out else None,
        _lag_note(visit),
        row(counted(len(months), "month"), ", ".join(months)),
        row(counted(len(festivals), "festival"), ", ".join(festivals))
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


def _contents(world: World) -> str:
    campaign = world.campaign
    sizes = {"region": len(campaign.live_regions), "stored day": campaign.stored_days}
    return f"{listed(counted(size, noun) for noun, size in sizes.items())}, up to {world.dates.moment(campaign.frontier)}"


def exported(visit: Visit, data: bytes) -> Message:
    lines = [
        f"{sentence(_contents(visit))}.",
        "It holds the future and every secret, so keep it from players. /campaign import restores it.",
    ]
    return Message([embed("💾 Backup", lines)], files=[File(BACKUP_NAME, data)])


def ask_import(visit: Visit, backup: Backup, data: bytes) -> Message:
    """The file rides on the question, so that Confirm still works after a restart."""
    lines = [
        row("Now", _contents(visit)),
        row("Backup", _contents(backup.world)),
        "This cannot be undone. To keep the present campaign, /campaign export it first.",
    ]
    confirm = Button("Confirm", "restore", (visit.revision,), "danger")
    return Message(
        [embed("Replace this server's campaign?", lines)],
        [[confirm, CANCEL]],
        [File(BACKUP_NAME, data)],
    )


def imported(visit: Visit, foreign: bool) -> Message:
    dropped = (
        "It came from another server, so its channels, roles and real-time schedule were dropped. "
        "Set them with /campaign announce, /campaign realtime and /party add."
    )
    return note(
        "💾 Campaign restored",
        f"{sentence(_contents(visit))}.",
        dropped if foreign else None,
    )


def ask_delete(visit: Visit, data: bytes | None) -> Message:
    backup = (
        "Save the attached backup if you may want it again."
        if data
        else "It is too large for me to attach a backup."
    )
    confirm = Button("Confirm", "delete", (visit.revision,), "danger")
    body = embed(
        "Delete this server's campaign?",
        [f"{sentence(_contents(visit))}.", f"This cannot be undone. {backup}"],
    )
    return Message(
        [body], [[confirm, CANCEL]], [File(BACKUP_NAME, data)] if data else []
    )
