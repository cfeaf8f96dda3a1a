"""The labels of suggestions. Discord often sends one in place of its value."""

LONGEST_LABEL = 100
MOST_SUGGESTIONS = 25

_ARROW = " →"


def is_shown_whole(label: str) -> bool:
    """Whether a label needs no cutting, even where an emoji counts as two."""
    return len(label.encode("utf-16-le", "replace")) <= 2 * LONGEST_LABEL


def cut_to_fit(text: str, *, spare: int) -> str:
    """Text that fits in a label with room to spare, if need be without its middle."""
    half = len(text) // 2
    label = text
    while not is_shown_whole(label + spare * " "):
        half = min(half, LONGEST_LABEL // 2) - 1
        label = f"{text[:half]}…{text[-half:]}"
    return label


def explained(value: str, meaning: str) -> str:
    """A label such as `3d → 5 May`, which can be cut short and still give its value."""
    if not is_shown_whole(f"{value}{_ARROW}…"):
        return value
    return f"{value}{_ARROW} {meaning}"


def value_in(typed: str) -> str:
    """What was typed, without any meaning that its label added."""
    return typed.partition(_ARROW)[0].strip()
