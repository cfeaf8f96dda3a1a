"""Values that do not fit a file's schema: mending what we can, and naming the rest."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache

from msgspec import inspect

from engine.common.text import folded, listed, plain

_OTHER_WORDS = {"fall": "autumn"}
_MOST_CHOICES = 16  # to list in an error
_LONGEST_REASON = 1200
_LONGEST_WORD = 60
_PATH_STEP = re.compile(r"\.(?P<key>\w+)|\[(?P<index>\d+)\]|\[\.\.\.\]")
_UNKNOWN_WORD = re.compile(r"Invalid enum value '(?P<word>.*)'")
_UNKNOWN_KEY = re.compile(r"Object contains unknown field `(?P<key>.*)`")
# msgspec's words, and ours. They are replaced in this order.
_PLAIN_WORDS = {
    " | null": "",
    "`int | str`": "a whole number or text",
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


def respelt(document: object, kind: type) -> object:
    """A document with the schema's keys and set words in the schema's letter case."""
    return _respelt(document, _schema(kind))


def value_fault(document: object, kind: type, error: str) -> str:
    """One of msgspec's errors as where it is, a reason and the valid forms."""
    reason, _, path = error.partition(" - at `")
    message = _in_plain_words(reason)
    choices = _choices(_schema_at(_schema(kind), path))
    if unknown := _UNKNOWN_WORD.match(reason):
        message = f"Unknown name '{unknown['word'][:_LONGEST_WORD]}'"
        message += f". {advice(unknown['word'], choices)}"
    if unknown := _UNKNOWN_KEY.match(reason):
        message += f". {_key_advice(unknown['key'], choices)}"
    if position := _locate(document, path):
        return f"In {position}: {message}."
    return f"{message}."


def advice(name: str, choices: Collection[str]) -> str:
    """What to write in place of an unknown name: any choice, or the likeliest few."""
    if not choices:
        return "Delete it"
    if len(choices) <= _MOST_CHOICES:
        return f"Use {listed(choices, 'or')}"
    return f"The nearest are {listed(_nearest(name, choices, likeness=0))}"


def _key_advice(key: str, keys: list[str]) -> str:
    if nearest := _nearest(key, keys, likeness=0.75):
        return f"The nearest is '{nearest[0]}'"
    # A row of a table file has two readers, so these may not be all of its keys.
    return f"The keys here include {listed(keys[:_MOST_CHOICES])}"


def _nearest(name: str, choices: Collection[str], *, likeness: float) -> list[str]:
    """Up to three choices that are spelt like a name, the likest first."""
    by_spelling = {folded(choice): choice for choice in choices}
    matches = get_close_matches(folded(name[:100]), by_spelling, cutoff=likeness)
    return [by_spelling[spelling] for spelling in matches]


@cache
def _schema(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def _respelt(value: object, schema: inspect.Type | None) -> object:
    schema = _main_type(schema)
    if isinstance(value, str) and isinstance(schema, inspect.LiteralType):
        return _respelt_word(value, schema.values)
    if isinstance(value, list) and isinstance(schema, inspect.CollectionType):
        return [_respelt(item, schema.item_type) for item in value]
    if isinstance(value, dict) and isinstance(schema, inspect.DictType):
        return {
            _respelt(key, schema.key_type): _respelt(item, schema.value_type)
            for key, item in value.items()
        }
    if isinstance(value, dict) and isinstance(schema, inspect.StructType):
        return _respelt_row(value, schema)
    return value


def _respelt_word(typed: str, words: tuple[object, ...]) -> str:
    spelling = folded(plain(typed))
    return _by_spelling(words).get(_OTHER_WORDS.get(spelling, spelling), typed)


@cache
def _by_spelling(words: tuple[object, ...]) -> dict[str, str]:
    return {folded(str(word)): str(word) for word in words}


def _respelt_row(row: dict[str, object], schema: inspect.StructType) -> object:
    # A key that is there in two spellings keeps both, so that it is refused.
    absent = {key.lower(): key for key in _choices(schema) if key not in row}
    types = _types_of_keys(schema)
    mended = {}
    for typed, value in row.items():
        key = absent.pop(plain(typed), typed)
        mended[key] = _respelt(value, types.get(key))
    return mended


def _types_of_keys(row: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in row.fields}


def _main_type(schema: inspect.Type | None) -> inspect.Type | None:
    """The type of a value that may be optional."""
    if not isinstance(schema, inspect.UnionType):
        return schema
    return next(kind for kind in schema.types if not isinstance(kind, inspect.NoneType))


def _part(schema: inspect.Type | None, key: str | None) -> inspect.Type | None:
    """The type of one of a row's keys, or of a list's or a table's items."""
    match schema:
        case inspect.StructType():
            return _main_type(_types_of_keys(schema).get(key or ""))
        case inspect.CollectionType(item_type=item) | inspect.DictType(value_type=item):
            return _main_type(item)
    return None


def _schema_at(whole: inspect.Type, path: str) -> inspect.Type | None:
    """The type at a path such as `$.weather[3].kind`."""
    schema: inspect.Type | None = whole
    for step in _PATH_STEP.finditer(path):
        schema = _part(schema, step["key"])
    if path.startswith("key") and isinstance(schema, inspect.DictType):
        return schema.key_type
    return schema


def _choices(schema: inspect.Type | None) -> list[str]:
    """The words that a value may be, or the keys that a row may have."""
    if isinstance(schema, inspect.LiteralType):
        return [str(word) for word in schema.values]
    if isinstance(schema, inspect.StructType):
        return [field.encode_name for field in schema.fields]
    return []


def _in_plain_words(reason: str) -> str:
    if "matching regex" in reason:
        return "a name must be one line of text"
    for jargon, ours in _PLAIN_WORDS.items():
        reason = reason.replace(jargon, ours)
    return reason[:_LONGEST_REASON]


def _locate(document: object, path: str) -> str:
    """A path such as `$.weather[3].wind` in words: `weather, row 4 (Sleet), wind`."""
    node = document
    steps = []
    for step in _PATH_STEP.finditer(path):
        if step["key"]:
            node = node.get(step["key"]) if isinstance(node, dict) else None
            steps.append(step["key"])
        elif step["index"]:
            index = int(step["index"])
            node = node[index] if isinstance(node, list) else None
            steps.append(_row_title(index, node))
        else:
            node = None  # msgspec does not say which of a table's entries it means
    return ", ".join(steps)


def _row_title(index: int, row: object) -> str:
    title = f"row {index + 1}"
    if isinstance(row, dict) and "name" in row:
        title += f" ({str(row['name'])[:40]})"
    return title
