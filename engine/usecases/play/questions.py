"""What every question that waits for Confirm has in common."""

from engine.usecases.app import App
from engine.usecases.caller import Caller


async def check_unanswered(app: App, caller: Caller, revision: int | None) -> None:
    """Refuse to cancel if the campaign has changed, as Confirm may have changed it.

    This waits its turn, because that Confirm may still be at work.
    """
    async with app.turn_to_change(caller.guild):
        await app.row_as_gm(caller, revision)
