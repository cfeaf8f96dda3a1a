"""A GM's own tables and calendars."""

import asyncio
from dataclasses import dataclass

from msgspec import structs

from engine.calendar import files
from engine.calendar.date_reader import read_date
from engine.calendar.dates import Dates
from engine.calendar.model import Anniversary, Calendar
from engine.campaign import rolling
from engine.common import limits
from engine.common.clock import DAY
from engine.common.data_files import decode_text, standard_file
from engine.common.errors import Refusal, quoted
from engine.store.uploads import Upload
from engine.systems.table_files import read_tables
from engine.usecases.app import App, Attachment, Caller, Request, read_upload


@dataclass(frozen=True)
class Download:
    name: str
    text: str


async def download_tables(app: App, caller: Caller) -> Download:
    request = await app.look_as_gm(caller)
    system = request.state.regions[request.party.region].system
    own = request.state.own_tables.get(system)
    return Download(
        f"{system}.toml",
        await asyncio.to_thread(request.archive.text, own)
        if own
        else standard_file(system),
    )


async def change_tables(
    app: App, caller: Caller, upload: Attachment | None, reset: bool
) -> tuple[Request, str]:
    """Returns the system whose tables they are."""
    async with app.change(caller) as request:
        tables, system = (
            dict(request.state.own_tables),
            request.state.regions[request.party.region].system,
        )
        if upload and reset:
            raise Refusal("Choose either a file or reset.")
        if upload:
            text = decode_text(await read_upload(upload, limits.UPLOAD_BYTES))
            rules = await asyncio.to_thread(read_tables, text, Upload.of(text).id)
            system = rules.system_name
            tables[system] = request.keep_document(text)
            request.use_own_tables(tables[system], rules)
        elif not tables.pop(system, None):
            raise Refusal(f"The {system} tables are already the standard ones.")
        request.change(own_tables=tables)
        using = [
            index
            for index, region in request.state.live_regions.items()
            if region.system == system
        ]
        await asyncio.to_thread(rolling.roll_again, request, using)
        await request.save(
            f"{'uploading' if upload else 'resetting the'} {system} tables"
        )
        return request, system


async def download_calendar(app: App, caller: Caller) -> Download:
    request = await app.look_as_gm(caller)
    name = request.state.calendar
    return Download(
        "calendar.toml",
        files.preset_text(name)
        if name in files.PRESETS
        else await asyncio.to_thread(request.archive.text, name),
    )


async def change_calendar(
    app: App,
    caller: Caller,
    preset: str | None,
    upload: Attachment | None,
    new_midwinter: str | None,
) -> tuple[Request, tuple[str, ...]]:
    """Returns what was left out of the file."""
    async with app.change(caller) as request:
        if preset and upload:
            raise Refusal("Choose either a preset or a file.")
        old, today = request.dates, request.party.clock // DAY
        found = files.CalendarFile(files.preset(preset) if preset else old.calendar, "")
        if upload:
            found = await asyncio.to_thread(
                files.read_calendar,
                decode_text(await read_upload(upload, limits.UPLOAD_BYTES)),
            )
        calendar, text = found.calendar, found.toml
        epoch = calendar.number(found.today or old.same_day_in(calendar, today)) - today
        if new_midwinter:
            calendar = _with_midwinter(Dates(calendar, epoch), today, new_midwinter)
            text = files.as_toml(calendar)
        name = request.keep_document(text) if text else preset or request.state.calendar
        request.use_calendar(name, calendar, epoch=epoch)
        await asyncio.to_thread(rolling.roll_again, request, request.state.live_regions)
        await request.save(f"changing the calendar to {calendar.name}")
        return request, found.left_out


def _with_midwinter(dates: Dates, today: int, typed: str) -> Calendar:
    """The seasons are dropped, so that they follow it in every system."""
    if not (date := read_date(dates, typed, today, "future")):
        raise Refusal(
            f"I can't read {quoted(typed)} as a day of the year. Try {dates.short(today)}."
        )
    return structs.replace(
        dates.calendar,
        midwinter=Anniversary(dates.calendar.months[date.month].name, date.day),
        seasons=(),
    )
