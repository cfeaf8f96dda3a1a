"""Taking back the latest change, even one that has left a campaign unreadable."""

from contextlib import suppress
from dataclasses import dataclass

from engine.campaign.schedule import LONGEST_WAIT_SECONDS, first_tick
from engine.campaign.state import CampaignState
from engine.common import limits
from engine.common.errors import Refusal
from engine.store.packing import Packed
from engine.store.rows import campaigns, journal, outbox
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.journal import JournalEntry
from engine.usecases.decorators import gm_change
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


@gm_change
def undo(
    request: Request,
    *,
    revision: int | None = None,
    time_shown: str | None = None,
    confirmed: bool = False,
) -> Undone | UndoQuestion:
    """Undo the latest change, or ask first unless it is surely the one meant."""
    request.require_revision(revision, time_shown)
    stored = request.stored
    entry = journal.latest(request.app.database, stored.id)
    if not entry:
        raise Refusal(
            "There is nothing to undo. "
            f"I keep the last {limits.UNDO_DEPTH} changes since any import."
        )
    if entry.gms != stored.gms:
        request.caller.require_power_to_choose_gms(
            "The latest change chose the GMs, so undoing it"
        )

    deed = entry.deed
    party = _other_party(request, deed.party)
    is_own = deed.author == request.caller.user
    came_after_the_button = revision not in (None, stored.revision)
    if not confirmed and (party or came_after_the_button or not is_own):
        return UndoQuestion(deed.summary, deed.author, is_own, party, stored.revision)
    return _take_back(request, entry)


def _other_party(request: Request, party: int | None) -> str | None:
    """A party's name, if it still plays, but not in the caller's channel."""
    with suppress(Unreadable):
        if party in request.saved.live_parties and party not in request.parties_here:
            return request.saved.parties[party].name
    return None


def _take_back(request: Request, entry: JournalEntry) -> Undone:
    stored = request.stored
    before = read_state(entry.state)
    due_at = _next_tick(before, stored, request.app.now())
    change = campaigns.Change(Packed(before, entry.state), entry.gms, due_at)
    previous = journal.made_whole(request.app.database, stored.id, entry)
    request.write = lambda sql: campaigns.take_back(
        sql, stored.id, entry.number, previous, change
    )

    undone = request.with_row(
        stored._replace(state=entry.state, revision=change.revision)
    )
    with suppress(Exception):  # undo must be able to mend any damage
        undone.offer_card_if_unlike(request.saved)
    was_announced = outbox.was_announced(request.app.database, stored.id, entry.number)
    return Undone(entry.deed.summary, entry.deed.author, was_announced, undone.panel())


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
