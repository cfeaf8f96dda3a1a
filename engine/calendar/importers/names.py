"""Names in other tools' files, as a GM would have them written."""

import html
import re

from engine.common import limits
from engine.common.text import single_spaced

_LONGEST_NAME = limits.NAME_LENGTH - 4  # leaving room to number a repeated one
# Foundry looks these up in a language file, as in CALENDARIA.Season.Winter.
_TRANSLATION_KEY = re.compile(r"[A-Z][A-Z0-9_]{2,}(\.\w+)+")
_SMALL_WORD = re.compile(r"(?<= )(Of|The|And)(?= )")


def tidy(name: str, otherwise: str = "") -> str:
    """A name as one short line of plain text, or a stand-in if nothing is left."""
    name = html.unescape(name[:1000])
    if _TRANSLATION_KEY.fullmatch(name):
        last_part = name.removesuffix(".Name").rpartition(".")[2]
        name = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", last_part)
        name = _SMALL_WORD.sub(lambda word: word[0].lower(), name)
    printable = "".join(max(character, " ") for character in name)
    return single_spaced(printable)[:_LONGEST_NAME] or otherwise
