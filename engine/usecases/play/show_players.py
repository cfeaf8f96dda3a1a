"""Showing a party its card again, after the GM has changed its weather."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.store.rows import journal
from engine.usecases.ask.player_queries import view_for
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.views.gm.panel import Panel
from engine.views.public.player_view import PlayerView

_SUMMARY = "showing the players the card"


@dataclass(frozen=True)
class Shown:
    """A card that has been sent."""

    panel: Panel
    posted_in: int | None  # another channel than the caller's


@gm_change
def show_players(
    request: Request, render: Callable[[PlayerView], bytes], *, revision: int
) -> Shown:
    """This counts as a change, so that it is made once and undo can withdraw it."""
    latest = journal.latest(request.app.database, request.stored.id)
    is_a_showing = latest and latest.deed.summary == _SUMMARY
    if latest and is_a_showing and latest.deed.party == request.party_index:
        request.require_revision(revision)
    request.require_one_party()
    posted_in = request.announce(render(view_for(request, request.party.region)))
    request.save(_SUMMARY, shown_to=request.party)
    return Shown(request.panel(), posted_in)
