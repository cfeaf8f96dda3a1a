"""Making a table file agree with itself, whatever its letter case and odd spaces.

A row keeps its name as it is written, since stored weather goes by that name. It is
each mention of the row that is respelt.
"""

from collections.abc import Iterable, Iterator

from engine.common.files.data_files import Document
from engine.common.files.document_paths import (
    in_braces,
    items_at,
    respelt_at,
    spelt_like,
    texts_at,
)
from engine.effects.model import Effects
from engine.effects.printed.printed_effects import WindEffects, WindRow

# The keys by which a file's parts are handed to their readers, by the path of a table.
_SHARED_KEYS = {
    "": ("system", "weather", "high_wind"),
    "weather": ("like", *Effects.__struct_fields__),
    "high_wind": WindEffects.__struct_fields__,
    "high_wind.rows": WindRow.__struct_fields__,
}

_NOTES = (
    "weather.notes",
    "high_wind.calm",
    "high_wind.always",
    "high_wind.rows.notes",
)
_NOTE_FIGURES = ("detail", "size")

_OTHER_WEATHER = [
    f"weather.{key}"
    for key in ("thaws_to", "freezes_to", "calms_to", "seen_as", "own_rain.name")
]
# For each system: the path of some rows' names, and the paths that mention them.
_MENTIONS = {
    "classic": {
        "weather.name": [
            *_OTHER_WEATHER,
            "weather.sequel.name",
            "weather.if_above_freezing",
            "skies",
            "occurrence.name",
            "terrain.special.name",
            "tamed.storms.name",
            "tamed.storms.becomes",
        ],
    },
    "province": {
        "weather.name": _OTHER_WEATHER,
        "weather.code": ["columns.entries.weather", "columns.entries.otherwise"],
        "ladder.code": [
            "snow_at",
            "may_freeze_at",
            "provinces.*.temperature",
        ],
        "winds.code": ["provinces.*.wind"],
        "columns.name": ["columns.entries.arrow"],
        "provinces.name": ["belts.province", "belts.by_terrain.*"],
    },
    "expedition": {
        "weather.name": [
            *_OTHER_WEATHER,
            "weather.in_storm",
            "weather.in_winter",
            "weather.outside_summer",
            "columns.cells.weather",
            "storms.ends_on",
            "storms.start.name",
        ],
        "columns.name": ["columns.cells.arrow", "storms.column"],
    },
    "levels": {
        "weather.name": [
            *_OTHER_WEATHER,
            "humidity.sky",
            "humidity.brings",
            "occasions.brings",
        ],
        "humidity.name": ["terrain.humidity.name", "occasions.humidity"],
        "winds.name": ["terrain.wind.name", "occasions.winds"],
        "levels.name": ["occasions.levels"],
    },
    "earth": {
        "weather.name": _OTHER_WEATHER,
        "climates.name": ["defaults.climate"],
    },
}
# Names that a system knows though they have no row.
_ROWLESS = {"classic": ["Special"]}


def with_shared_keys(document: Document) -> Document:
    """A file with the usual spelling of the keys that no one reader has to itself."""
    for path, keys in _SHARED_KEYS.items():
        document = respelt_at(document, path, spelt_like(keys))
    return document


def with_mentions(document: Document, system: str, lent: Iterable[str]) -> Document:
    """A file in which each mention of a row, or of a lender's row, is its very name."""
    document = respelt_at(document, "weather.like", spelt_like(lent))
    for names, mentions in _MENTIONS[system].items():
        respell = spelt_like([*_names_at(document, names), *_ROWLESS.get(system, ())])
        for path in mentions:
            document = respelt_at(document, path, respell)

    figures = in_braces(spelt_like(_NOTE_FIGURES))
    for notes in _NOTES:
        document = respelt_at(document, f"{notes}.*", figures)
    return document


def _names_at(document: Document, path: str) -> Iterator[str]:
    """What each row of a table goes by. One that has no code goes by its name."""
    table, _, key = path.partition(".")
    for row in items_at(document, table):
        yield from list(texts_at(row, key)) or texts_at(row, "name")
