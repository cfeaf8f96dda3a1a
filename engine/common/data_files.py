"""Reading table and calendar files, with errors that name the row and the reason."""

import json
import re
import tomllib
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.common.errors import Refusal

T = TypeVar("T")
Document = dict[str, Any]  # a file that has been parsed, but not yet checked

TABLES_FOLDER = Path(__file__).resolve().parents[2] / "tables"

_MOST_DOTS = 64  # tomllib takes quadratic time over a dotted key
_PATH_STEP = re.compile(r"\.(?P<key>\w+)|\[(?P<index>\d+)\]")
# msgspec's words, and ours. They are replaced in this order.
_PLAIN_WORDS = {
    " | null": "",
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "Invalid enum value": "Unknown name",
    "Object contains unknown field": "Unknown key",
    "Object missing required field": "Missing key",
    "`": "'",
}


def standard_file(name: str) -> str:
    """The text of one of our own files in `tables/`."""
    return (TABLES_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


def file_id(text: str) -> str:
    """A name for a file that no other text has."""
    return sha256(text.encode()).hexdigest()[:24]


def decode_text(data: bytes) -> str:
    """An uploaded file as text."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not Unicode text. Save it as UTF-8 and upload it again."
        ) from None


def parse_toml(text: str) -> Document:
    """TOML as plain dicts and lists."""
    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise Refusal(
                f"Line {number} has more than {_MOST_DOTS} dots. "
                "Break it into shorter lines."
            )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"That file is not valid TOML, or is cut short: {str(error)[:200]}."
        ) from None


def convert(document: object, kind: type[T]) -> T:
    """A document as typed rows, or a refusal that says where it is wrong."""
    try:
        return msgspec.convert(document, kind, strict=False, dec_hook=_read_text_value)
    except msgspec.ValidationError as error:
        reason, _, path = str(error).partition(" - at `$")
        message = _in_plain_words(reason)
        if path:
            message = f"In {_locate(document, path)}: {message}"
        raise Refusal(f"{message}.") from None


def _read_text_value(kind: Callable[[str], T], value: object) -> T:
    """A value such as dice, which is written as text and read by its own class."""
    if type(value) not in (str, int):
        raise ValueError("expected text in quotation marks")
    return kind(str(value))


def _in_plain_words(reason: str) -> str:
    if "matching regex" in reason:
        return "a name must be one line of text"
    for jargon, plain in _PLAIN_WORDS.items():
        reason = reason.replace(jargon, plain)
    return reason[:300]


def _locate(document: object, path: str) -> str:
    """A path such as `.weather[3].wind` in words: `weather, row 4 (Sleet), wind`."""
    node = document
    steps = []
    for step in _PATH_STEP.finditer(path):
        if step["key"]:
            node = node.get(step["key"]) if isinstance(node, dict) else None
            steps.append(step["key"])
        else:
            index = int(step["index"])
            node = node[index] if isinstance(node, list) else None
            steps.append(_row_title(index, node))
    return ", ".join(steps)


def _row_title(index: int, row: object) -> str:
    title = f"row {index + 1}"
    if isinstance(row, dict) and "name" in row:
        title += f" ({str(row['name'])[:40]})"
    return title
