"""What follows when a server deletes a channel or a role that a campaign uses."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from engine.store.database import Writer
from engine.store.rows import campaigns, claims, notices
from engine.store.rows.campaigns import StoredCampaign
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


async def release_channel(app: App, guild: int, channel: int) -> None:
    """Lift any claim on a channel or category that is gone."""
    claim = app.claims.in_server(guild).get(channel)
    if not claim:
        return

    async def write(sql: Writer) -> None:
        if not await claims.remove(sql, claim):  # another event was quicker
            return
        notice = (
            f"A {claim.scope} of this campaign was deleted. /campaign list shows what "
            "it has left, and /campaign claim gives it another."
        )
        await notices.add_once(sql, claim.campaign, None, notice)
        await campaigns.erase_abandoned(sql, guild)

    await app.change_server(guild, write)


async def check_roles(app: App, guild: int, existing: Collection[int]) -> None:
    """Tell each GM in a server, once, of any role in their settings but these.

    The settings stay as they are, so that there is nothing for undo to bring back.
    """
    for stored, lost in await asyncio.to_thread(_lost_roles, app, guild, existing):
        await app.change_server(guild, partial(_tell, stored=stored, lost=lost))


def _lost_roles(
    app: App, guild: int, existing: Collection[int]
) -> list[tuple[StoredCampaign, dict[str, int]]]:
    """The campaigns that have lost any, with each role by its notice."""
    found = []
    for stored in campaigns.in_server(app.database, guild):
        named = {_NO_GM_ROLE: stored.gms.role}
        with suppress(Unreadable):
            named[_NO_PING] = read_state(stored.state).ping
        lost = {
            notice: role
            for notice, role in named.items()
            if role and role not in existing and role not in stored.deleted_roles
        }
        if lost:
            found.append((stored, lost))
    return found


async def _tell(sql: Writer, stored: StoredCampaign, lost: dict[str, int]) -> None:
    await campaigns.note_deleted_roles(sql, stored, set(lost.values()))
    for notice in lost:
        await notices.add_once(sql, stored.id, None, notice)
