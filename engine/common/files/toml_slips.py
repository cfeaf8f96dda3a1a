"""Slips that TOML forbids though their meaning is clear: odd spaces, and `True`."""

import re

from engine.common.files.file_bulk import TOML_TEXT
from engine.common.text import ZERO_WIDTH

# A string or a comment is matched whole, so that nothing inside it is touched.
_TEXT_OR_SLIP = re.compile(
    rf"""
      {TOML_TEXT.pattern}
    | (?P<odd_space> [^\S\x00-\x7f] )
    | (?P<zero_width> {ZERO_WIDTH.pattern} )
    | (?P<truth> \b (?i: true | false ) (?= [^\S\n]*+ (?: [,}}\#\n] | \Z ) ) )
    """,
    re.VERBOSE | re.DOTALL,
)


def without_slips(toml: str) -> str:
    """TOML with those slips mended. Text that is valid already stays as it is."""
    return _TEXT_OR_SLIP.sub(_mended, toml)


def _mended(found: re.Match[str]) -> str:
    if found["odd_space"]:
        return " "
    if found["zero_width"]:
        return ""
    if found["truth"]:
        return found[0].lower()
    return found[0]
