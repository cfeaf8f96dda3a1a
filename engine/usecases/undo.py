"""Taking back the latest change."""

from dataclasses import dataclass

from engine.common import limits
from engine.common.errors import Refusal
from engine.store import campaigns
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.request import Request
from engine.views.panel import Panel


@dataclass(frozen=True)
class UndoQuestion:
    """Someone else's change, which is undone only on the GM's word."""

    summary: str
    author: int | None  # None for the real-time clock
    revision: int


@dataclass(frozen=True)
class Undone:
    """A change that has been taken back."""

    summary: str
    author: int | None
    had_announcement: bool
    panel: Panel


async def undo(
    app: App, caller: Caller, *, revision: int | None = None, confirmed: bool = False
) -> Undone | UndoQuestion:
    """Undo the latest change, or ask first if it was not the caller's own."""
    async with app.change(caller, revision) as request:
        entry = await campaigns.latest_entry(app.database, caller.guild)
        if not entry:
            raise Refusal(
                "There is nothing to undo. "
                f"I keep the last {limits.UNDO_DEPTH} changes since any import."
            )
        if entry.before.gm_role != request.state.gm_role and not caller.manager:
            raise Refusal(
                "The latest change chose the GM role, "
                "so undoing it takes Manage Server."
            )
        if entry.author != caller.user and not confirmed:
            return UndoQuestion(entry.summary, entry.author, request.revision)

        had_announcement = await request.take_back(entry)
        panel = await app.ask(caller, Request.panel)
        return Undone(entry.summary, entry.author, had_announcement, panel)
