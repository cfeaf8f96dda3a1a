"""Taking back the latest change, even one that has left a campaign unreadable."""

import asyncio
from dataclasses import dataclass

from engine.campaign.schedule import LONGEST_WAIT_SECONDS, first_tick
from engine.campaign.state import CampaignState
from engine.common import limits
from engine.common.errors import Refusal
from engine.store.packing import Packed
from engine.store.rows import campaigns, journal
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.journal import JournalEntry
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.request import Request, Unreadable, read_state
from engine.views.gm.panel import Panel


@dataclass(frozen=True)
class UndoQuestion:
    """A change that the GM may not have in mind, so it is undone only on their word."""

    summary: str
    author: int | None  # None for the real-time clock
    is_own: bool
    other_party: str | None
    revision: int


@dataclass(frozen=True)
class Undone:
    """A change that has been taken back."""

    summary: str
    author: int | None
    had_announcement: bool
    panel: Panel
    to_show: int | None


async def undo(
    app: App,
    caller: Caller,
    *,
    revision: int | None = None,
    confirmed: bool = False,
    must_ask: bool = False,
) -> Undone | UndoQuestion:
    """Undo the latest change, or ask first unless the caller made it for this party."""
    async with app.turn_to_change(caller.guild):
        stored = await app.row_as_gm(caller, revision)
        entry = await journal.latest(app.database, stored.id)
        if not entry:
            raise Refusal(
                "There is nothing to undo. "
                f"I keep the last {limits.UNDO_DEPTH} changes since any import."
            )
        if entry.gms != stored.gms:
            caller.require_power_to_choose_gms(
                "The latest change chose the GMs, so undoing it"
            )
        deed = entry.deed
        if not confirmed:
            party = await asyncio.to_thread(_other_party, stored, caller, deed.party)
            is_own = deed.author == caller.user
            if party or must_ask or not is_own:
                return UndoQuestion(
                    deed.summary, deed.author, is_own, party, stored.revision
                )

        change = await asyncio.to_thread(_back_to, entry, stored, app.now())
        changes_the_card = await _changes_the_card(app, caller, change.packed.state)
        had_announcement = await campaigns.take_back(
            app.database, stored.id, entry.number, change
        )
        panel = await app.ask(caller, Request.panel)
        to_show = panel.revision if changes_the_card else None
        return Undone(deed.summary, deed.author, had_announcement, panel, to_show)


async def _changes_the_card(app: App, caller: Caller, before: CampaignState) -> bool:
    try:
        return await app.ask(caller, lambda request: request.card_differs_in(before))
    except Exception:  # undo must be able to mend any damage
        return False


def _other_party(
    stored: StoredCampaign, caller: Caller, party: int | None
) -> str | None:
    """A party's name, if it still plays, but not in the caller's channel."""
    try:
        state = read_state(stored.state)
    except Unreadable:
        return None
    here = state.parties_in(caller.channel, caller.location.parent)
    if party is None or party in here or party not in state.live_parties:
        return None
    return state.parties[party].name


def _back_to(
    entry: JournalEntry, stored: StoredCampaign, now: float
) -> campaigns.Change:
    before = read_state(entry.state)
    return campaigns.Change(
        Packed(before, entry.state), entry.gms, _next_tick(before, stored, now)
    )


def _next_tick(
    before: CampaignState, stored: StoredCampaign, now: float
) -> float | None:
    """When real time is next due. Only undoing a change of schedule moves that."""
    try:
        same_schedule = read_state(stored.state).real_time == before.real_time
    except Unreadable:
        same_schedule = False
    if same_schedule and stored.due_at and stored.due_at < now + LONGEST_WAIT_SECONDS:
        return stored.due_at
    return first_tick(before, now)
