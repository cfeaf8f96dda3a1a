"""A campaign's calendar: downloading it, and choosing or uploading another."""

from dataclasses import dataclass

from msgspec import structs

from engine.calendar import files
from engine.calendar.dates import Dates
from engine.calendar.files import CalendarFile
from engine.calendar.model import Calendar
from engine.calendar.parts import Anniversary
from engine.calendar.reading.date_reader import read_date
from engine.calendar.seasons import PossibleWinter
from engine.campaign.advance import start_at
from engine.campaign.weather import rolling
from engine.common import limits
from engine.common.clock import DAY, ClockFace
from engine.common.errors import Refusal, quoted
from engine.common.files.data_files import decode_text
from engine.store.files import KeptFile
from engine.usecases.app import App
from engine.usecases.attachments import Attachment, fetch
from engine.usecases.caller import Caller
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.request import Request
from engine.views.gm.inventions import invention_summaries
from engine.views.gm.settings_view import fixed_until


@dataclass(frozen=True)
class CalendarChanged:
    """The calendar that is now in force."""

    dates: Dates
    now: int
    left_out: tuple[str, ...]  # of the file that it came from
    possible_winters: tuple[PossibleWinter, ...]  # for the GM to choose among
    fixed_until: int | None
    stranded: list[str]  # inventions that name a month or moon which it lacks


@gm_query
def download_calendar(request: Request) -> str:
    """The calendar, as TOML."""
    return request.archive.text(request.state.calendar)


@gm_change
def change_clock(request: Request, clock: ClockFace) -> str:
    """Write times on another clock. Returns the party's present moment, written so."""
    request.campaign.change(clock_face=clock)
    request.save_if_changed(f"changing to a {clock}-hour clock")
    return request.campaign.dates.moment(request.party.clock)


async def change_calendar(
    app: App,
    caller: Caller,
    *,
    preset: str | None = None,
    file: Attachment | None = None,
    midwinter: str | None = None,
    clock: ClockFace | None = None,
) -> CalendarChanged:
    """Go over to a preset or a file, or move midwinter, or both."""
    data = None
    if file:
        data = await fetch(app, caller, file, most_bytes=limits.UPLOAD_BYTES)
    return await _change_calendar(app, caller, preset, data, midwinter, clock)


@gm_change
def _change_calendar(
    request: Request,
    preset: str | None,
    data: bytes | None,
    midwinter: str | None,
    clock: ClockFace | None,
) -> CalendarChanged:
    if preset and data is not None:
        raise Refusal("Choose either a preset or a file.")
    request.wait_for_a_turn()
    if clock:
        request.campaign.change(clock_face=clock)
    if data is not None:
        chosen = files.read_calendar(decode_text(data))
    elif preset:
        chosen = CalendarFile(files.preset(preset), toml="")
    else:
        chosen = CalendarFile(request.campaign.dates.calendar, toml="")

    file_id = files.preset_id(preset) if preset else request.state.calendar
    _take_up(request, file_id, chosen, midwinter)
    request.save(f"changing the calendar to {chosen.calendar.name}")
    return CalendarChanged(
        dates=request.campaign.dates,
        now=request.party.clock,
        left_out=_left_out(chosen, request.party.clock, request.state.clock_face),
        possible_winters=() if midwinter else chosen.possible_winters,
        fixed_until=fixed_until(request.state, request.party),
        stranded=[
            each.invention.name
            for each in invention_summaries(request.campaign)
            if each.not_in_calendar
        ],
    )


def use_preset(request: Request, name: str) -> None:
    chosen = CalendarFile(files.preset(name), toml="")
    _take_up(request, files.preset_id(name), chosen, midwinter=None)


def _take_up(
    request: Request, file_id: str, chosen: CalendarFile, midwinter: str | None
) -> None:
    """Put a calendar in force. It has this id, unless it has new text to be kept."""
    campaign = request.campaign
    calendar = chosen.calendar
    text = chosen.toml
    today = request.party.clock // DAY
    date = chosen.today or campaign.dates.same_day_in(calendar, today)
    epoch = calendar.number(date) - today

    if midwinter:
        calendar = _with_midwinter(Dates(calendar, epoch), today, midwinter)
        text = files.as_toml(calendar)
    if text:
        upload = KeptFile.of(text)
        request.keep_upload(upload)
        file_id = upload.id
    campaign.use_calendar(file_id, calendar, epoch=epoch)
    if chosen.time is not None and not request.state.play_has_begun:
        start_at(campaign, today * DAY + chosen.time)
    rolling.roll_everywhere_again(campaign)


def _left_out(chosen: CalendarFile, now: int, clock: ClockFace) -> tuple[str, ...]:
    """What a file had that is not in force, with its time if that came too late."""
    if chosen.time is None or chosen.time == now % DAY:
        return chosen.left_out
    time = f"its time of day, {clock.time(chosen.time)}, as play has begun"
    return (*chosen.left_out, time)


def _with_midwinter(dates: Dates, today: int, typed: str) -> Calendar:
    """A calendar with another midwinter, and no seasons or sun to contradict it."""
    date = read_date(dates, typed, today, "future")
    if not date:
        raise Refusal(
            f"I can't read {quoted(typed)} as a day of the year. "
            f"Try {dates.short(today)}."
        )
    midwinter = Anniversary(dates.calendar.months[date.month].name, date.day)
    return structs.replace(
        dates.calendar, midwinter=midwinter, seasons=(), shortest_day=None
    )
