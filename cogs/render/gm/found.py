"""A GM's search, with a button to advance to each match."""

from cogs.render.buttons import AdvanceBy, Button
from cogs.render.matches import matches_embed
from cogs.render.message import PrivateMessage
from engine.common.clock import DAY
from engine.usecases.ask.find import FoundForGm


def found_message(result: FoundForGm) -> PrivateMessage:
    found = result.found
    buttons = [
        Button.of(
            f"Advance to {number}: {found.dates.short(match.start // DAY)}",
            AdvanceBy(result.revision, f"{match.start - found.now} min"),
        )
        for number, match in enumerate(found.matches, start=1)
        if match.start > found.now
    ]
    text = matches_embed(found, region=result.region)
    return PrivateMessage([text], [buttons])
