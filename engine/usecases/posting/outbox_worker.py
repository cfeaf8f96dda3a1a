"""Getting each post to its channel once, and never twice.

A post is recorded with the change that causes it, and each attempt before it is made.
Its nonce makes a repeat harmless, but only for a few minutes. So an attempt whose
outcome is unknown is repeated within two minutes, or not at all.
"""

import asyncio
from typing import Protocol
from weakref import WeakValueDictionary

from engine.common.errors import Refusal
from engine.store.rows import outbox
from engine.store.rows.outbox import Post
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import ChannelGone
from engine.usecases.server.deletions import release_channel

RETRY_SECONDS = 10
ATTEMPT_SECONDS = 20
REPEAT_WITHIN_SECONDS = 95
_CATCH_UP = "/weather today shows players the weather."


class NotSent(Exception):
    """A failure that may pass, and that certainly posted nothing."""


class MaybeSent(Exception):
    """A failure that may pass, and whose outcome is unknown."""


class Sender(Protocol):
    """Talks to the chat service.

    A failure that will not pass is a `Refusal`; any other is `NotSent` or `MaybeSent`.
    """

    async def send(self, post: Post) -> int:
        """Post a message, and return its id."""

    async def delete(self, post: Post, message: int) -> None:
        """Delete a message, if it is still there."""


class OutboxWorker:
    """Sends and withdraws the posts that are due, in order within each server."""

    def __init__(self, app: App, sender: Sender) -> None:
        self._app = app
        self._sender = sender
        self._busy: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def guilds_due(self) -> list[int]:
        """The servers that have posts due, and are not already being worked on."""
        guilds = await outbox.guilds_due(self._app.database, self._app.now())
        return [guild for guild in guilds if guild not in self._busy]

    async def deliver(self, guild: int) -> None:
        """Deal with all of a server's posts that are due."""
        app = self._app
        async with self._busy.setdefault(guild, asyncio.Lock()):
            while post := await outbox.next_due(app.database, guild, app.now()):
                if post.withdrawn:
                    await self._withdraw(post)
                else:
                    await self._send(post)

    async def record_reply(self, caller: Caller, *, entry: int, message: int) -> None:
        """Note an announcement that went out as a reply, so that undo can find it."""
        await outbox.record_reply(
            self._app.database,
            caller.campaign,
            entry=entry,
            channel=caller.channel,
            message=message,
        )

    async def post_instead(self, caller: Caller, *, entry: int) -> None:
        """Send an announcement whose reply has failed, as a post in that channel."""
        await outbox.post_instead(self._app.database, caller.campaign, entry)
        await self.deliver(caller.guild)

    async def _send(self, post: Post) -> None:
        now = self._app.now()
        first_try = now if post.tried_at is None else post.tried_at
        # Less than no time has passed if the host's clock has stepped back.
        can_repeat = 0 <= now - first_try <= REPEAT_WITHIN_SECONDS
        if not post.nonce or not can_repeat:
            await outbox.drop(
                self._app.database,
                post,
                "I could not confirm that an announcement arrived, "
                f"and will not risk posting it twice. {_CATCH_UP}",
            )
            return

        await self._try_again_later(post, tried_at=first_try)  # in case of a crash
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                message = await self._sender.send(post)
        except Refusal as refusal:
            await outbox.drop(
                self._app.database,
                post,
                f"An announcement was not posted. {refusal} {_CATCH_UP}",
            )
            if isinstance(refusal, ChannelGone):
                await release_channel(self._app, post.guild, post.channel)
        except NotSent:
            await self._try_again_later(post, tried_at=post.tried_at)
        except (MaybeSent, TimeoutError):
            pass  # it is already scheduled, with this attempt on record
        else:
            await outbox.mark_sent(self._app.database, post, message)

    async def _withdraw(self, post: Post) -> None:
        if not post.message:
            notice = None
            if post.tried_at is not None:
                notice = (
                    "An announcement that was undone may have arrived. "
                    "If so, please delete it."
                )
            await outbox.drop(self._app.database, post, notice)
            return

        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                await self._sender.delete(post, post.message)
        except Refusal as refusal:
            await outbox.drop(
                self._app.database,
                post,
                "I could not withdraw an announcement that was undone; "
                f"please delete it. {refusal}",
            )
        except (NotSent, MaybeSent, TimeoutError):
            await self._try_again_later(post, tried_at=post.tried_at)
        else:
            await outbox.drop(self._app.database, post, notice=None)

    async def _try_again_later(self, post: Post, *, tried_at: float | None) -> None:
        due_at = self._app.now() + RETRY_SECONDS
        await outbox.schedule(
            self._app.database, post, due_at=due_at, tried_at=tried_at
        )
