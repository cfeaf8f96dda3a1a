"""The errors that are meant for users."""

_LONGEST_QUOTE = 60


class Refusal(Exception):
    """A request that was not carried out.

    The message is plain text that says why, and what to try.
    """


class CampaignFull(Refusal):
    """A change that a campaign has no room for."""

    def __init__(
        self, reason: str, *, can_forget: bool, days_that_fit: int = 0
    ) -> None:
        if days_that_fit:
            reason += f" The most that will fit is /weather advance {days_that_fit}d."
        if can_forget:
            reason += " /campaign forget makes room."
        elif not days_that_fit:
            reason += " Once every party is a month in, older days can be forgotten."
        super().__init__(reason)


def quoted(typed: str) -> str:
    """Someone's own words, short enough to repeat in a message."""
    text = " ".join(typed.split())
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"“{text}”"
