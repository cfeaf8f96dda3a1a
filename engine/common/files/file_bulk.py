"""Counting what a file holds before it is parsed.

A parser spends hundreds of bytes on a table that takes two to write, so a limit on a
file's size does not bound the cost of reading it.
"""

import re
from itertools import islice
from typing import NamedTuple

from engine.common import limits
from engine.common.errors import Refusal

# Strings and comments. A string may be left open, or one that is would take quadratic
# time.
TOML_TEXT = re.compile(
    r"""
      "{3} (?: [^"\\]+ | \\. | (?!"{3})" )*+ "{0,5}
    | '{3} (?: [^']+ | (?!'{3})' )*+ '{0,5}
    | " (?: [^"\\\n]+ | \\. )*+ "?
    | ' [^'\n]* '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_DECIMAL_POINT = re.compile(r"\d\.\d[\w+-]*+[ \t]*+(?=[,\]}\n])")
# Each key under a heading costs as much as the heading has parts.
_DEEP_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{limits.FILE_KEY_PARTS}}}[=\]]")
_JSON_PART = re.compile(rb'"(?:[^"\\]+|\\.)*+"?|[\[{,]', re.DOTALL)
_JSON_MARKS = b'"[{,'

# What a parsed file is taken to weigh.
_BYTES_A_CHARACTER = 16
_BYTES_IN_USE = 2**20  # for what it works out and remembers later
_UP_TO_A_JSON_LIST = re.compile(
    rb'(?: [^"\[{]+ | "(?:[^"\\]+|\\.)*+"? )*+ (?: ([\[{]) | \Z )',
    re.VERBOSE | re.DOTALL,
)


class Room(NamedTuple):
    """The most that a TOML file may hold."""

    lines: int
    tables: int
    keys: int


FOR_AN_UPLOAD = Room(limits.FILE_LINES, limits.FILE_TABLES, limits.FILE_KEYS)
FOR_A_KEPT_FILE = Room(
    limits.KEPT_FILE_LINES, limits.KEPT_FILE_TABLES, limits.KEPT_FILE_KEYS
)


def check_toml(text: str, room: Room) -> None:
    """Refuse TOML that holds more than any table file or calendar has room for."""
    _check(text.count("\n"), room.lines, "lines")
    bare = TOML_TEXT.sub("", text)
    bare = _DECIMAL_POINT.sub("", bare)
    # Any dot that is left is in a key, where it opens a table.
    tables = sum(map(bare.count, "[{."))
    tables -= bare.count("[[")  # as a heading, it opens just one
    _check(tables, room.tables, "tables and lists")
    _check(bare.count("="), room.keys, "keys")
    _check(bare.count(","), limits.FILE_ITEMS, "items in its lists")
    if _DEEP_KEY.search(bare):
        raise _too_many(limits.FILE_KEY_PARTS, "parts in one key")


def check_json(text: str) -> None:
    """The same for JSON."""
    if has_more_parts(text.encode(), limits.JSON_PARTS):
        raise _too_many(limits.JSON_PARTS, "parts")


def has_more_parts(json: bytes, most: int) -> bool:
    """Whether JSON has over so many strings, commas, lists and objects in all."""
    # Each of these tests is far quicker than the next.
    if len(json) <= most:
        return False
    if sum(map(json.count, _JSON_MARKS)) <= most:
        return False
    return any(islice(_JSON_PART.finditer(json), most, None))


def has_more_lists(json: bytes, most: int) -> bool:
    """Whether JSON has over so many lists and objects in all."""
    if len(json) <= most:
        return False
    if json.count(b"[") + json.count(b"{") <= most:
        return False
    openings = (found[1] for found in _UP_TO_A_JSON_LIST.finditer(json))
    return any(islice(openings, most, None))


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise _too_many(most, what)


def _too_many(most: int, what: str) -> Refusal:
    return Refusal(
        f"That file has over {most:,} {what}, which is more than I can read. "
        "Take out what the weather does not need."
    )


def weight_of(text: str) -> int:
    """An estimate in bytes, which is several times too high for a usual file."""
    return _BYTES_IN_USE + _BYTES_A_CHARACTER * len(text)
