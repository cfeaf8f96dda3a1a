"""How the names of places are compared."""

from engine.common.text import folded

# Letters that have no accent to drop, as they are typed on an English keyboard.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "\u02bb": "", "&": " and "}
)
_IN_FULL = {"st": "saint", "ste": "sainte", "mt": "mount", "ft": "fort"}


def name_key(name: str) -> str:
    """What all the ways of typing a name have in common.

    The table of town names is sorted by it, so derive that again after a change.
    """
    words = folded(name.casefold().translate(_PLAIN_LETTERS)).split()
    return " ".join(_IN_FULL.get(word, word) for word in words)
