"""Making a rules file agree with itself, whatever its letter case and odd spaces."""

from engine.common.files.data_files import Document
from engine.common.files.document_paths import (
    in_braces,
    respelt_at,
    spelt_like,
    texts_at,
)
from engine.common.text import plain

_OWN_FIGURES = ("dc", "times", "s")
_GROUPS = ("rules.effects.group", "tracking.steps.group")
_TEXTS = (
    "usual.*",
    "rules.effects.*",
    "rules.effects.*.*",
    "tracking.check",
    "tracking.steps.check",
)


def with_one_spelling(document: Document) -> Document:
    """A file in which each group, and each name in braces, is spelt one way."""
    for path in _GROUPS:
        document = _with_first_spellings(document, path)

    # A figure that a text uses must be in every terrain, so any one has them all.
    figures = list(texts_at(document, "terrains.plains"))
    document = respelt_at(document, "terrains.*", spelt_like(figures))
    respell = in_braces(spelt_like([*_OWN_FIGURES, *figures]))
    for path in _TEXTS:
        document = respelt_at(document, path, respell)
    return document


def _with_first_spellings(document: Document, path: str) -> Document:
    first: dict[str, str] = {}
    return respelt_at(document, path, lambda text: first.setdefault(plain(text), text))
