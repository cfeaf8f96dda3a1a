"""The one error that is meant for users."""


class Refusal(Exception):
    """A request that was not carried out. The message is plain text that says why, and what to try."""


def quoted(typed: str) -> str:
    """Someone's own words, short enough to repeat in a message."""
    text = " ".join(typed.split())
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"
