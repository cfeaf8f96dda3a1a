"""The effects that a system's author printed, read out of its table file.

A printed table gives a storm's weather and its effects side by side, and so do our
files. The system reads the weather's keys, and this module reads the others.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import Few, Name, Row, Rows, Speed
from engine.effects.model import NO_EFFECTS, Effects, Note, Terms, worst
from engine.effects.printed.carpet import CarpetRule

_ROW_KEYS = Effects.__struct_fields__
_HIGH_WIND_KEYS = ("calm", "always", "carpet")


# These rows pass over unknown keys, which the system then checks.
class _WeatherRow(Effects, kw_only=True, forbid_unknown_fields=False):
    name: Name


class WindRow(Effects, kw_only=True, forbid_unknown_fields=False):
    """The effects of winds from this speed up to the next row's."""

    mph: Speed


class WindEffects(Row, forbid_unknown_fields=False):
    """The High Wind Effects Table."""

    calm: Few[Note]  # below the first row
    always: Few[Note]
    rows: Few[WindRow]
    carpet: CarpetRule

    def row(self, wind: float) -> WindRow | None:
        """The row that a wind is in, or None if it is not a high wind."""
        found = None
        for row in self.rows:
            if wind < row.mph:
                break
            found = row
        return found


class _File(Row, forbid_unknown_fields=False):
    weather: Rows[_WeatherRow]
    high_wind: WindEffects | None = None


@dataclass(frozen=True)
class PrintedEffects:
    """All the effects in one table file."""

    by_condition: Mapping[str, Effects]
    wind: WindEffects | None
    terms: Terms

    def of(self, name: str) -> Effects:
        return self.by_condition.get(name, NO_EFFECTS)

    def borrowing(
        self, lender: "PrintedEffects", likes: Mapping[str, str], lender_name: str
    ) -> "PrintedEffects":
        """These effects, each with those of the lender's row that it is like."""
        by_condition = {
            name: worst([own, lender.of(likes.get(name, ""))])
            for name, own in self.by_condition.items()
        }
        terms = replace(lender.terms, borrowed_from=lender_name)
        return PrintedEffects(by_condition, lender.wind, terms)


def read_printed_effects(document: Document, terms: Terms) -> PrintedEffects:
    """The effects in a table file."""
    file = convert(document, _File)
    by_condition = {row.name: row for row in file.weather}
    return PrintedEffects(by_condition, file.high_wind, terms)


def without_effects(document: Document, more_row_keys: Collection[str]) -> Document:
    """A table file with only the keys that its system reads."""
    rest = dict(document)
    if "weather" in rest:
        rest["weather"] = _without(rest["weather"], {*_ROW_KEYS, *more_row_keys})
    if "high_wind" in rest:
        high_wind = _without(rest["high_wind"], _HIGH_WIND_KEYS)
        if isinstance(high_wind, dict) and "rows" in high_wind:
            high_wind["rows"] = _without(high_wind["rows"], _ROW_KEYS)
        rest["high_wind"] = high_wind
    return rest


def _without(node: object, keys: Collection[str]) -> object:
    """A row, or a list of them, without some keys. Anything else is left to refuse."""
    if isinstance(node, list):
        return [_without(row, keys) if isinstance(row, dict) else row for row in node]
    if isinstance(node, dict):
        return {key: value for key, value in node.items() if key not in keys}
    return node
