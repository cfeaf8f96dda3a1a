"""Showing a party its card again, after the GM has changed its weather."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from engine.usecases.app import App
from engine.usecases.ask.player_queries import present_view
from engine.usecases.caller import Caller
from engine.usecases.request import ReplyAnnouncement
from engine.views.gm.panel import Panel
from engine.views.public.player_view import PlayerView


@dataclass(frozen=True)
class Shown:
    """A card that has been sent, in one of the two ways of an announcement."""

    panel: Panel
    reply_announcement: ReplyAnnouncement | None
    posted_in: int | None  # another channel than the caller's


async def show_players(
    app: App, caller: Caller, render: Callable[[PlayerView], bytes], *, revision: int
) -> Shown:
    """This counts as a change, so that it is made once and undo can withdraw it."""
    async with app.change(caller, revision) as request:
        request.require_one_party()
        payload = await asyncio.to_thread(
            lambda: render(present_view(request, request.party.region))
        )
        reply = await request.save_and_announce("showing the players the card", payload)
        panel = await asyncio.to_thread(request.panel)
        return Shown(panel, reply, request.posted_in)
