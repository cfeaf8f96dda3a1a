"""What follows when a server deletes a channel or a role that a campaign uses."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from engine.store.database import Writer
from engine.store.rows import campaigns, claims, notices
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.claims import Claim
from engine.usecases.app import App
from engine.usecases.request import Unreadable, read_state

_NO_GM_ROLE = (
    "The GM role was deleted, so its members are no longer GMs. "
    "/campaign gm chooses another."
)
_NO_PING = (
    "The role for severe weather was deleted, so nobody is pinged. "
    "/campaign announce ping: chooses another."
)
_NO_CHANNEL = (
    "A channel that this campaign posts in was deleted, and real time moves no party "
    "that it cannot tell. /campaign announce or /party add chooses another."
)


class _Loss(NamedTuple):
    """A role or a channel that a campaign's settings name, and what its GM is told."""

    stored: StoredCampaign
    id: int
    notice: str


async def release_channel(app: App, guild: int, channel: int) -> None:
    """Lift any claim on a channel or category that is gone, and post there no more."""
    named = await asyncio.to_thread(_named_in_settings, app, guild)
    await _tell(app, guild, [each for each in named if each.id == channel])
    if claim := app.claims.in_server(guild).get(channel):
        await app.change_server(guild, partial(_lift, claim=claim))


async def check_roles(app: App, guild: int, existing: Collection[int]) -> None:
    """Tell each GM in a server, once, of any role in their settings but these."""
    named = await asyncio.to_thread(_named_in_settings, app, guild)
    roles = [each for each in named if each.notice != _NO_CHANNEL]
    await _tell(app, guild, [each for each in roles if each.id not in existing])


def _named_in_settings(app: App, guild: int) -> list[_Loss]:
    """All that a server's campaigns could yet lose."""
    found = []
    for stored in campaigns.in_server(app.database, guild):
        named = [(stored.gms.role, _NO_GM_ROLE)]
        with suppress(Unreadable):
            state = read_state(stored.state)
            named.append((state.ping, _NO_PING))
            named += [(channel, _NO_CHANNEL) for channel in state.channels_in_use]
        found += [
            _Loss(stored, id, notice)
            for id, notice in named
            if id and id not in stored.deleted
        ]
    return found


async def _tell(app: App, guild: int, losses: list[_Loss]) -> None:
    """The settings stay as they are, so there is nothing for undo to bring back."""

    async def write(sql: Writer) -> None:
        for loss in losses:
            await campaigns.note_deleted(sql, loss.stored.id, loss.id)
            await notices.add_once(sql, loss.stored.id, None, loss.notice)

    if losses:
        await app.change_server(guild, write)


async def _lift(sql: Writer, claim: Claim) -> None:
    if not await claims.remove(sql, claim):  # another event was quicker
        return
    notice = (
        f"A {claim.scope} of this campaign was deleted. /campaign list shows what "
        "it has left, and /campaign claim gives it another."
    )
    await notices.add_once(sql, claim.campaign, None, notice)
    await campaigns.erase_abandoned(sql, claim.guild)
