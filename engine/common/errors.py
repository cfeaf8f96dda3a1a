"""The errors that are meant for users."""

_LONGEST_QUOTE = 60


class Refusal(Exception):
    """A request that was not carried out.

    The message is plain text that says why, and what to try.
    """


class CampaignFull(Refusal):
    """A change that a campaign has no room for."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} /campaign forget makes room.")


def quoted(typed: str) -> str:
    """Someone's own words, short enough to repeat in a message."""
    text = " ".join(typed.split())
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"“{text}”"
