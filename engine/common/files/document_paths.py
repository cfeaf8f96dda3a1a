"""The texts at some position in a file that has been parsed, but not yet checked.

A path is keys with dots between, such as `terrain.special.name`. It goes through every
item of a list, and `*` stands for every key. One that ends at a table leads to its
keys. The file's own keys may be in any letter case.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from engine.common.files.data_files import Document
from engine.common.text import plain

Respell = Callable[[str], str]

_PLACEHOLDER = re.compile(r"(?<=\{)[^{}]+(?=\})")


def items_at(node: object, path: str) -> Iterator[object]:
    """Each row or value that a path leads to."""
    step, _, rest = path.partition(".")
    for item in node if isinstance(node, list) else [node]:
        if not path:
            yield item
        elif isinstance(item, dict):
            for key in _keys_for(step, item):
                yield from items_at(item[key], rest)


def texts_at(node: object, path: str) -> Iterator[str]:
    """Each text that a path leads to."""
    for item in items_at(node, path):
        if isinstance(item, str):
            yield item
        elif isinstance(item, dict):
            yield from item


def respelt_at(document: Document, path: str, respell: Respell) -> Document:
    """A copy in which each text that a path leads to has been respelt."""
    if not path:
        return _with_keys_respelt(document, respell)
    step, _, rest = path.partition(".")
    mended = dict(document)
    for key in _keys_for(step, document):
        value = document[key]
        if isinstance(value, list):
            mended[key] = [_respelt_item(item, rest, respell) for item in value]
        else:
            mended[key] = _respelt_item(value, rest, respell)
    return mended


def spelt_like(names: Iterable[str]) -> Respell:
    """Respelling as one of some names, where only letter case or spaces differ."""
    exact = dict.fromkeys(names)
    by_plain = {plain(name): name for name in reversed(exact)}  # so the first wins

    def respell(text: str) -> str:
        return text if text in exact else by_plain.get(plain(text), text)

    return respell


def in_braces(respell: Respell) -> Respell:
    """The same respelling, for the names in a text like `DC {dc}`."""
    return lambda text: _PLACEHOLDER.sub(lambda name: respell(name[0]), text)


def _respelt_item(item: object, path: str, respell: Respell) -> object:
    if isinstance(item, dict):
        return respelt_at(item, path, respell)
    if isinstance(item, str) and not path:
        return respell(item)
    return item


def _with_keys_respelt(table: Document, respell: Respell) -> Document:
    mended: Document = {}
    for typed, value in table.items():
        key = respell(typed)
        # A key that is there in two spellings keeps both, so that no value is lost.
        is_taken = key in table or key in mended
        mended[typed if is_taken else key] = value
    return mended


def _keys_for(step: str, table: Document) -> list[str]:
    return [key for key in table if step in ("*", plain(key))]
