"""The one error that is meant for users."""

_LONGEST_QUOTE = 60


class Refusal(Exception):
    """A request that was not carried out.

    The message is plain text that says why, and what to try.
    """


def quoted(typed: str) -> str:
    """Someone's own words, short enough to repeat in a message."""
    text = " ".join(typed.split())
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"“{text}”"
