"""Reading a table file into a weather system and the effects printed beside it.

Tables are known by their content. Their id is that of their file, and then that of any
file that they borrow effects from, so tables with one id never change.
"""

from dataclasses import dataclass, replace
from functools import cache

from msgspec import structs

from engine.common.errors import Refusal, quoted
from engine.common.files.data_files import (
    Document,
    convert,
    file_id,
    parse_toml,
    standard_file,
)
from engine.common.files.file_bulk import weight_of
from engine.common.files.file_schema import Name, Row, Rows, known
from engine.common.text import listed, plain
from engine.effects.model import Terms
from engine.effects.printed.printed_effects import (
    PrintedEffects,
    read_printed_effects,
    without_effects,
)
from engine.systems.base import WeatherSystem
from engine.systems.classic.system import Classic
from engine.systems.earth.system import Earth
from engine.systems.expedition.system import Expedition
from engine.systems.levels.system import Levels
from engine.systems.province.system import Province
from engine.systems.table_spelling import with_mentions, with_shared_keys
from engine.weather.conditions import ConditionTable

SYSTEMS: dict[str, type[WeatherSystem]] = {
    "classic": Classic,
    "province": Province,
    "expedition": Expedition,
    "levels": Levels,
    "earth": Earth,
}
DEFAULT_SYSTEM = "classic"
SYSTEM_WITH_CLIMATES = "earth"  # which `like` selects

# The systems whose authors printed effects. Any other borrows the lender's.
_PRINTED_TERMS = {
    "classic": Terms(),
    "expedition": Terms(
        topics=("movement", "vision", "combat"),
        movement_points=True,
        infravision=False,
    ),
}
_LENDER = "classic"
_BETWEEN_FILES = "+"  # in an id


@dataclass(frozen=True, eq=False)
class Tables:
    """All that one table file holds."""

    id: str
    system_name: str
    system: WeatherSystem
    conditions: ConditionTable  # the system's own, with whatever it borrows
    effects: PrintedEffects
    weight: int  # bytes of memory, by estimate
    added_climates: tuple[str, ...] = ()  # of a file that has nothing else


@cache
def standard_tables(system_name: str) -> Tables:
    """A system's file in `tables/`."""
    return read_tables(standard_file(system_name))


def standard_tables_with_id(tables_id: str) -> Tables | None:
    """The standard tables that have this id, if any do. No others are read."""
    name = standard_names().get(files_of(tables_id)[0])
    if name and standard_tables(name).id == tables_id:
        return standard_tables(name)
    return None


@cache
def standard_names() -> dict[str, str]:
    """The name of each system, by the id of its file in `tables/`."""
    return {file_id(standard_file(name)): name for name in SYSTEMS}


def files_of(tables_id: str) -> list[str]:
    """The id of some tables' own file, and then those of any that it draws on."""
    return tables_id.split(_BETWEEN_FILES)


def lender_of(tables_id: str) -> str:
    """The id of the tables that these borrow from or add to; or else nothing."""
    return tables_id.partition(_BETWEEN_FILES)[2]


def read_tables(text: str, lender: Tables | None = None) -> Tables:
    """A table file, or a refusal that says what is wrong in it.

    One that prints no effects borrows the lender's, or else the standard ones.
    """
    return tables_in(parse_toml(text), text, lender)


def tables_in(document: Document, text: str, lender: Tables | None = None) -> Tables:
    """The same for a text that has already been parsed."""
    document = with_shared_keys(document)
    if holds_only_climates(document):
        return _with_climates(
            lender or standard_tables(SYSTEM_WITH_CLIMATES), document, text
        )
    name = _checked_system_name(document.pop("system", None))
    borrows = name not in _PRINTED_TERMS
    tables_id = file_id(text)
    if borrows:
        lender = lender or standard_tables(_LENDER)
        tables_id += _BETWEEN_FILES + lender.id
    lent = lender.conditions.by_name if lender else ()
    document = with_mentions(document, name, lent)
    try:
        system = SYSTEMS[name](without_effects(document, ["like"] if borrows else []))
        tables = Tables(
            id=tables_id,
            system_name=name,
            system=system,
            conditions=system.conditions.labelled(tables_id),
            effects=read_printed_effects(document, _PRINTED_TERMS.get(name, Terms())),
            weight=weight_of(text),
        )
        if borrows and lender:
            tables = _borrow(tables, lender, document)
    except ValueError as error:
        raise Refusal(f"{error}.") from None
    return tables


def holds_only_climates(document: Document) -> bool:
    """Whether a file is no more than `[[climates]]` to add to the standard ones."""
    rest = {key.lower(): value for key, value in document.items()}
    system = plain(str(rest.pop("system", SYSTEM_WITH_CLIMATES)))
    return system == SYSTEM_WITH_CLIMATES and list(rest) == ["climates"]


def _with_climates(standard: Tables, document: Document, text: str) -> Tables:
    document.pop("system", None)
    if not isinstance(standard.system, Earth):
        raise LookupError("some tables are missing")
    try:
        system = standard.system.with_climates(document)
    except ValueError as error:
        raise Refusal(f"{error}.") from None
    tables_id = file_id(text) + _BETWEEN_FILES + standard.id
    before = standard.system.tables.climates
    added = [
        name for name, row in system.tables.climates.items() if row != before.get(name)
    ]
    return replace(
        standard,
        id=tables_id,
        system=system,
        weight=weight_of(text),
        added_climates=tuple(added),
    )


def _checked_system_name(name: object) -> str:
    if isinstance(name, str) and plain(name) in SYSTEMS:
        return plain(name)
    found = "has no line" if name is None else f"says {quoted(str(name))} in the line"
    raise Refusal(
        f"That file {found} that names its system: {listed(SYSTEMS, 'or')}. "
        "Start from /campaign tables."
    )


class _Likeness(Row, forbid_unknown_fields=False):
    name: Name
    like: Name | None = None  # the lender's row that it borrows from


class _Likenesses(Row, forbid_unknown_fields=False):
    weather: Rows[_Likeness]


def _borrow(tables: Tables, lender: Tables, document: Document) -> Tables:
    """Tables with the lender's winds, and the effects of each row that one is like.

    A row that is like a severe one is severe too.
    """
    rows = convert(document, _Likenesses).weather
    likes = {row.name: row.like for row in rows if row.like}

    conditions = dict(tables.conditions.by_name)
    for name, like in likes.items():
        lent = known(like, lender.conditions.by_name, f"weather, row {name}, like")
        if lent.severe:
            conditions[name] = structs.replace(conditions[name], severe=True)

    wind_chill = None
    if not tables.system.air_includes_wind_chill:
        wind_chill = lender.conditions.wind_chill
    return replace(
        tables,
        conditions=replace(
            tables.conditions,
            by_name=conditions,
            wind_bands=lender.conditions.wind_bands,
            wind_chill=wind_chill,
        ),
        effects=tables.effects.borrowing(lender.effects, likes, _LENDER),
        weight=tables.weight + lender.weight,
    )
