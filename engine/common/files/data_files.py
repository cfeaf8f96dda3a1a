"""Reading table and calendar files, with errors that name the row and the reason."""

import io
import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.common.errors import Refusal
from engine.common.files import file_bulk
from engine.common.files.file_bulk import FOR_AN_UPLOAD, Room
from engine.common.files.syntax_faults import json_fault, toml_fault
from engine.common.files.toml_slips import without_slips
from engine.common.files.value_faults import respelt, value_fault
from engine.common.text import ZERO_WIDTH, single_spaced

T = TypeVar("T")
Document = dict[str, Any]  # a file that has been parsed, but not yet checked

TABLES_FOLDER = Path(__file__).resolve().parents[3] / "tables"

_MOST_DOTS = 64  # tomllib takes quadratic time over a dotted key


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


def parse_toml(text: str, room: Room = FOR_AN_UPLOAD) -> Document:
    """TOML as plain dicts and lists."""
    text = re.sub(r"\r\n?", "\n", text)
    for number, line in enumerate(io.StringIO(text), start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise Refusal(
                f"Line {number} has more than {_MOST_DOTS} dots. "
                "Break it into shorter lines."
            )
    text = without_slips(text)
    file_bulk.check_toml(text, room)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(toml_fault(text, str(error))) from None


def parse_json(text: str) -> Any:
    """JSON as plain dicts and lists. A key whose value is null is left out."""
    file_bulk.check_json(text)
    try:
        return _without_nulls(msgspec.json.decode(text))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(json_fault(text, str(error))) from None


def convert(document: object, kind: type[T]) -> T:
    """A document as typed rows, or a refusal that says where it is wrong."""
    # Most files need no respelling, which is slow.
    with suppress(msgspec.ValidationError):
        return _convert(document, kind)
    document = respelt(document, kind)
    try:
        return _convert(document, kind)
    except msgspec.ValidationError as error:
        raise Refusal(value_fault(document, kind, str(error))) from None


def _convert(document: object, kind: type[T]) -> T:
    return msgspec.convert(document, kind, strict=False, dec_hook=_read_text_value)


def _read_text_value(kind: Callable[[str], T], value: object) -> T:
    """A value such as dice, which is written as text and read by its own class."""
    if type(value) not in (str, int):
        raise ValueError("expected text in quotation marks")
    return kind(single_spaced(ZERO_WIDTH.sub("", str(value))))


def _without_nulls(value: object) -> object:
    if isinstance(value, list):
        return [_without_nulls(item) for item in value]
    if isinstance(value, dict):
        return {
            key: _without_nulls(item) for key, item in value.items() if item is not None
        }
    return value
