"""A GM's own tables and rules: downloading, uploading and resetting them."""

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
from engine.effects.rules.rule_file import RuleFile, standard_rules_text
from engine.store import files
from engine.store.files import KeptFile
from engine.systems.table_files import files_of, tables_in
from engine.usecases.app import App
from engine.usecases.attachments import Attachment, fetch
from engine.usecases.caller import Caller
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.request import Request

What = Literal["weather", "rules"]


@dataclass(frozen=True)
class Upload:
    """A file of tables or rules, which has been parsed but not yet checked."""

    text: str
    document: Document


@dataclass(frozen=True)
class RulesText:
    """The text of the rules in force."""

    name: str  # for its file
    text: str


@dataclass(frozen=True)
class RulesChanged:
    """The rules that are now in force."""

    game: str
    own: bool  # rather than standard ones
    rule_count: int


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
    climates: tuple[str, ...]  # if the file has only those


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
    if file and reset:
        raise Refusal("Choose either a file or reset.")
    data = None
    if file:
        data = await fetch(app, caller, file, most_bytes=limits.UPLOAD_BYTES)
    return await _change_tables(app, caller, what, data, system)


@gm_change
def _change_tables(
    request: Request, what: What | None, data: bytes | None, system: str | None
) -> TablesChanged | RulesChanged:
    request.wait_for_a_turn()
    upload = None
    if data is not None:
        text = decode_text(data)
        upload = Upload(text, parse_toml(text))
        what = _what_it_holds(upload.document, what)
    if what == "rules":
        check_no_system(system)
        return _change_rules(request, upload)
    return _change_weather(request, upload, system)


def check_no_system(system: str | None) -> None:
    """Refuse a weather system where it is the rules that are meant."""
    if system:
        raise Refusal("The rules serve every weather system, so leave system out.")


def _what_it_holds(document: Document, said: What | None) -> What | None:
    """Whether a file is weather or rules, by its keys; or else as the GM said."""
    keys = {key.lower() for key in document}
    found = said
    if keys & {"system", "climates"}:
        found = "weather"
    elif keys & {"game", "rules"}:
        found = "rules"
    if said and found != said:
        raise Refusal(f"That is a {found} file, so leave out what: {said}.")
    return found


def _change_weather(
    request: Request, upload: Upload | None, system: str | None
) -> TablesChanged:
    if upload is None:
        system = _reset(request, system)
        summary = f"resetting the {system} tables"
    else:
        system = _take_up(request, upload, system)
        summary = f"uploading {system} tables"

    regions = request.state.live_regions
    using = [index for index, region in regions.items() if region.system == system]
    rolling.roll_again(request.campaign, using)
    request.save(summary)
    return TablesChanged(
        system=system,
        own=system in request.state.own_tables,
        in_use=bool(using),
        dates=request.campaign.dates,
        since=request.state.latest_clock,
        lost=[each for index in using for each in _lost_settings(request, index)],
        climates=request.campaign.current_tables(system).added_climates,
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
    files.keep_tables(tables)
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


@gm_query
def download_rules(request: Request) -> RulesText:
    state = request.state
    if state.own_rules:
        return RulesText("rules", request.archive.text(state.own_rules))
    return RulesText(state.rules, standard_rules_text(state.rules))


def _change_rules(request: Request, upload: Upload | None) -> RulesChanged:
    """Put a file's rules in force; or, with none, the standard ones last chosen."""
    campaign = request.campaign
    if upload:
        file = KeptFile.of(upload.text)
        campaign.use_own_rules(file.id, RuleFile(upload.document))
        request.keep_upload(file)
    elif request.state.own_rules:
        campaign.change(own_rules=None)
    else:
        raise Refusal(
            "The rules are already standard ones. "
            "To choose others, use /campaign setup rules."
        )
    rules = campaign.rule_file()
    request.save("uploading rules" if upload else "resetting the rules")
    return RulesChanged(rules.game, own=bool(upload), rule_count=len(rules.all.rules))
