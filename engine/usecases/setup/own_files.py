"""A GM's own weather tables: downloading, uploading and resetting them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.calendar.dates import Dates
from engine.campaign.weather import rolling
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.files.data_files import (
    Document,
    decode_text,
    parse_toml,
    standard_file,
)
from engine.common.text import listed
from engine.store import parsed_files
from engine.store.kept_files import KeptFile
from engine.systems.table_files import files_of, tables_in
from engine.usecases import own_rules
from engine.usecases.app import App
from engine.usecases.caller import Attachment, Caller, read_attachment
from engine.usecases.decorators import gm_query
from engine.usecases.own_rules import RulesChanged, Upload
from engine.usecases.request import Request

What = Literal["weather", "rules"]


@dataclass(frozen=True)
class TableFile:
    """The text of the tables that a system uses."""

    system: str
    text: str


class LostSetting(NamedTuple):
    """A region's climate or province, for which the new tables have no row."""

    region: str
    wanted: str
    instead: str


@dataclass(frozen=True)
class TablesChanged:
    """A system whose tables have been replaced."""

    system: str
    own: bool  # rather than the standard ones
    in_use: bool  # by any region
    dates: Dates
    since: int
    lost: list[LostSetting]
    to_show: int | None


@gm_query
def download_tables(request: Request, system: str | None = None) -> TableFile:
    """The tables of a system, or else of the party's region."""
    system = system or request.state.regions[request.party.region].system
    if tables_id := request.state.own_tables.get(system):
        upload_id = files_of(tables_id)[0]
        return TableFile(system, request.archive.text(upload_id))
    return TableFile(system, standard_file(system))


async def change_tables(
    app: App,
    caller: Caller,
    *,
    what: What | None = None,
    file: Attachment | None = None,
    reset: bool = False,
    system: str | None = None,
) -> TablesChanged | RulesChanged:
    """Take up a file's tables or rules; or else go back to the standard ones."""
    async with app.change(caller) as request:
        if file and reset:
            raise Refusal("Choose either a file or reset.")
        upload = None
        if file:
            data = await read_attachment(file, most_bytes=limits.UPLOAD_BYTES)
            upload = await app.compute(caller.guild, _parse, data)
            what = _what_it_holds(upload.document, what)
        if what == "rules":
            check_no_system(system)
            return await own_rules.change_rules(app, request, upload)
        return await _change_weather(app, request, upload, system)


def check_no_system(system: str | None) -> None:
    """Refuse a weather system where it is the rules that are meant."""
    if system:
        raise Refusal("The rules serve every weather system, so leave system out.")


def _parse(data: bytes) -> Upload:
    text = decode_text(data)
    return Upload(text, parse_toml(text))


def _what_it_holds(document: Document, said: What | None) -> What | None:
    """Whether a file is weather or rules, by its keys; or else as the GM said."""
    keys = {key.lower() for key in document}
    found = said
    if "system" in keys:
        found = "weather"
    elif keys & {"game", "rules"}:
        found = "rules"
    if said and found != said:
        raise Refusal(f"That is a {found} file, so leave out what: {said}.")
    return found


async def _change_weather(
    app: App, request: Request, upload: Upload | None, system: str | None
) -> TablesChanged:
    if upload is None:
        system = _reset(request, system)
        summary = f"resetting the {system} tables"
    else:
        system = await app.compute(
            request.stored.guild, _take_up, request, upload, system
        )
        summary = f"uploading {system} tables"

    regions = request.state.live_regions
    using = [index for index, region in regions.items() if region.system == system]
    await app.compute(request.stored.guild, rolling.roll_again, request.campaign, using)
    await request.save(summary)
    return TablesChanged(
        system=system,
        own=system in request.state.own_tables,
        in_use=bool(using),
        dates=request.campaign.dates,
        since=request.state.latest_clock,
        lost=[each for index in using for each in _lost_settings(request, index)],
        to_show=request.to_show,
    )


def _lost_settings(request: Request, index: int) -> Iterator[LostSetting]:
    region = request.state.regions[index]
    used = request.campaign.system_of(region).settings(region.place).in_use()
    named = {"like": region.place.like, "province": region.place.province}
    for name, wanted in named.items():
        if wanted and used.get(name, wanted) != wanted:
            yield LostSetting(region.label, wanted, instead=str(used[name]))


def _take_up(request: Request, upload: Upload, system: str | None) -> str:
    """Put a file's tables in force, and return the name of their system."""
    tables = tables_in(upload.document, upload.text)
    if system and system != tables.system_name:
        raise Refusal(
            f"That file is for the {tables.system_name} system. Leave system out."
        )
    request.keep_upload(KeptFile.of(upload.text))
    parsed_files.keep_tables(tables)
    request.campaign.use_own_tables(tables)
    return tables.system_name


def _reset(request: Request, system: str | None) -> str:
    """Drop the own tables of a system, or of the party's region. Returns its name."""
    system = system or request.state.regions[request.party.region].system
    own_tables = dict(request.state.own_tables)
    if system not in own_tables:
        reason = f"The {system} tables are already the standard ones."
        if own_tables:
            reason += f" To reset your own, add system: {listed(own_tables, 'or')}."
        raise Refusal(reason)
    del own_tables[system]
    request.campaign.change(own_tables=own_tables)
    return system
