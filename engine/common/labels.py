"""The labels of suggestions. Discord often sends one in place of its value."""

LONGEST_LABEL = 100
MOST_SUGGESTIONS = 25

_ARROW = " →"


def is_shown_whole(label: str) -> bool:
    """Whether a label needs no cutting, even where an emoji counts as two."""
    return len(label.encode("utf-16-le", "replace")) <= 2 * LONGEST_LABEL


def explained(value: str, meaning: str) -> str:
    """A label such as `3d → 5 May`, which can be cut short and still give its value."""
    if not is_shown_whole(f"{value}{_ARROW}…"):
        return value
    return f"{value}{_ARROW} {meaning}"


def value_in(typed: str) -> str:
    """What was typed, without any meaning that its label added."""
    return typed.partition(_ARROW)[0].strip()
