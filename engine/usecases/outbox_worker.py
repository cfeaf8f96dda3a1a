"""Getting each announcement to its channel once, and never twice.

A post is recorded with the change that causes it, and each attempt before it is made. Its nonce makes a repeat
harmless, but only for a few minutes; so an attempt whose outcome is unknown is repeated within two, or not at all.
"""

import asyncio
from typing import Protocol
from weakref import WeakValueDictionary

from engine.common.errors import Refusal
from engine.store import notices as notice_store
from engine.store import outbox
from engine.store.notices import Notice
from engine.store.outbox import Post
from engine.usecases.app import App, Caller

RETRY_SECONDS, ATTEMPT_SECONDS, REPEAT_WITHIN_SECONDS = 10, 20, 95
_CATCH_UP = "/weather today shows players the weather."


class NotSent(Exception):
    """A failure that may pass, and that certainly posted nothing."""


class MaybeSent(Exception):
    """A failure that may pass, and whose outcome is unknown."""


class Sender(Protocol):
    """Each raises `Refusal` for a failure that will not pass, or else `NotSent` or `MaybeSent`."""

    async def send(self, post: Post) -> int: ...

    async def delete(self, post: Post, message: int) -> None: ...


class OutboxWorker:
    def __init__(self, app: App, sender: Sender) -> None:
        self.app, self.sender = app, sender
        self._rounds: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def guilds_due(self) -> list[int]:
        return [
            guild
            for guild in await outbox.guilds_due(self.app.database, self.app.now())
            if guild not in self._rounds
        ]

    async def deliver(self, guild: int) -> None:
        async with self._rounds.setdefault(guild, asyncio.Lock()):
            while post := await outbox.next_due(
                self.app.database, guild, self.app.now()
            ):
                await (self._withdraw if post.withdrawn else self._attempt)(post)

    async def _attempt(self, post: Post) -> None:
        database, now = self.app.database, self.app.now()
        if post.tried_at is not None and now - post.tried_at > REPEAT_WITHIN_SECONDS:
            notice = f"I could not confirm that an announcement arrived, and will not risk posting it twice. {_CATCH_UP}"
            await self._drop(post, notice)
            return
        await outbox.schedule(
            database,
            post,
            due_at=now + RETRY_SECONDS,
            tried_at=now if post.tried_at is None else post.tried_at,
        )
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                message = await self.sender.send(post)
        except Refusal as refusal:
            await self._drop(
                post, f"An announcement was not posted. {refusal} {_CATCH_UP}"
            )
        except NotSent:
            await outbox.schedule(
                database, post, due_at=now + RETRY_SECONDS, tried_at=post.tried_at
            )
        except (MaybeSent, TimeoutError):
            pass
        else:
            await outbox.mark_sent(database, post, message)

    async def _withdraw(self, post: Post) -> None:
        database, notice = self.app.database, None
        try:
            if post.message:
                async with asyncio.timeout(ATTEMPT_SECONDS):
                    await self.sender.delete(post, post.message)
            elif post.tried_at is not None:
                notice = "An announcement that was undone may have arrived. If so, please delete it."
        except Refusal as refusal:
            notice = f"I could not withdraw an announcement that was undone; please delete it. {refusal}"
        except (NotSent, MaybeSent, TimeoutError):
            await outbox.schedule(
                database,
                post,
                due_at=self.app.now() + RETRY_SECONDS,
                tried_at=post.tried_at,
            )
            return
        await self._drop(post, notice)

    async def _drop(self, post: Post, notice: str | None) -> None:
        await outbox.drop(self.app.database, post, notice)
        self.app.reply_cache.forget(post.guild)


async def record_reply(app: App, caller: Caller, entry: int, message: int) -> None:
    await outbox.record_reply(
        app.database, caller.guild, entry=entry, channel=caller.channel, message=message
    )


async def waiting_notices(app: App, caller: Caller) -> list[Notice]:
    """None for a player."""
    notices = await app.reply_cache.get(
        caller.guild, "notices", lambda: notice_store.oldest(app.database, caller.guild)
    )
    request = await app.find(caller.guild, caller) if notices else None
    return notices if request and request.by_gm else []


async def clear_notices(app: App, caller: Caller, told: list[Notice]) -> None:
    await notice_store.clear(app.database, caller.guild, up_to=told[-1].number)
    app.reply_cache.forget(caller.guild)
