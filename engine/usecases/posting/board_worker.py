"""Keeping each board's message as its campaign says, and never posting a second.

An edit can be repeated freely. A post cannot: see `outbox_worker.py`. So where one's
outcome has been unknown for too long, the channel is searched for it.
"""

import asyncio
import secrets
from collections import Counter
from typing import Protocol
from weakref import WeakValueDictionary

from engine.common.errors import Refusal
from engine.store.rows import boards
from engine.store.rows.boards import DueBoard
from engine.usecases.app import App
from engine.usecases.channels import ChannelClaimed, ChannelGone
from engine.usecases.posting.outbox_worker import (
    ATTEMPT_SECONDS,
    REPEAT_WITHIN_SECONDS,
    RETRY_SECONDS,
    MaybeSent,
    NotSent,
)
from engine.usecases.server.deletions import release_channel

_MOST_LOOKS = 4  # for which a server that keeps changing is left to go quiet


class MessageGone(Exception):
    """Someone has deleted a board."""


class BoardSender(Protocol):
    """Talks to the chat service, and fails as a `Sender` does."""

    async def post(self, board: DueBoard) -> int:
        """Post a board under its nonce, and return the message's id."""

    async def find(self, board: DueBoard) -> int | None:
        """The id of a board that has been posted in its channel since it was tried."""

    async def edit(self, board: DueBoard, message: int) -> None:
        """Raises `MessageGone` if it is."""

    async def pin(self, board: DueBoard, message: int) -> None: ...

    async def delete(self, board: DueBoard, message: int) -> None: ...


class BoardWorker:
    """Posts, edits and takes down the boards that are due."""

    def __init__(self, app: App, sender: BoardSender) -> None:
        self._app = app
        self._sender = sender
        self._busy: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._just_changed: set[int] = set()
        self._looks = Counter[int]()  # that each waiting server has had
        app.listeners.append(self._just_changed.add)

    async def guilds_due(self) -> list[int]:
        """The servers with a board due that have had no change since the last look.

        So a burst of changes is one edit.
        """
        changing = set(self._just_changed)
        self._just_changed.clear()
        due = await boards.guilds_due(self._app.database, self._app.now())
        waiting = [n for n in due if n in changing and self._looks[n] < _MOST_LOOKS]
        self._looks = Counter({guild: self._looks[guild] + 1 for guild in waiting})
        return [n for n in due if n not in self._looks and n not in self._busy]

    async def deliver(self, guild: int) -> None:
        """Deal with all of a server's boards that are due."""
        app = self._app
        async with self._busy.setdefault(guild, asyncio.Lock()):
            for board in await boards.due(app.database, guild, app.now()):
                await _Attempt(app, self._sender, board).make()


class _Attempt:
    """One try at one board. `board` is as far as it has got."""

    def __init__(self, app: App, sender: BoardSender, board: DueBoard) -> None:
        self._app = app
        self._sender = sender
        self.board = board

    async def make(self) -> None:
        database = self._app.database
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                await (self._keep_up() if self.board.campaign else self._take_down())
        except ChannelGone:
            await boards.drop(database, self.board)
            await release_channel(self._app, self.board.guild, self.board.channel)
        except Refusal as refusal:
            if not self.board.campaign:
                await boards.drop(database, self.board)
                return
            fault = "is not up to date" if self.board.message else "is not posted"
            await boards.settle(database, self.board, f"The board {fault}. {refusal}")
        except (NotSent, MaybeSent, TimeoutError):
            await self._note_progress()

    async def _keep_up(self) -> None:
        """A board whose campaign has lost its place comes down until that is back."""
        guild, campaign = self.board.guild, self.board.campaign
        try:
            if campaign and not self._app.claims.is_played(guild, campaign):
                raise ChannelClaimed
            await self._put_up()
        except ChannelClaimed:
            if self.board.message:
                await self._sender.delete(self.board, self.board.message)
                self._forget_the_message()
            raise

    def _forget_the_message(self) -> None:
        self.board = self.board._replace(message=None, pin="untried")

    async def _put_up(self) -> None:
        await self._settle_any_earlier_post()
        if self.board.message:
            try:
                await self._sender.edit(self.board, self.board.message)
            except MessageGone:
                self._forget_the_message()
        message = self.board.message or await self._post()
        notice = await self._pin(message)
        await boards.settle(self._app.database, self.board, notice)

    async def _take_down(self) -> None:
        if self.board.nonce:
            self.board = self.board._replace(
                message=await self._sender.find(self.board)
            )
        if self.board.message:
            await self._sender.delete(self.board, self.board.message)
        await boards.drop(self._app.database, self.board)

    async def _settle_any_earlier_post(self) -> None:
        if not self.board.nonce or self.board.tried_at is None:
            return
        # Less than no time has passed if the host's clock has stepped back.
        if 0 <= self._app.now() - self.board.tried_at <= REPEAT_WITHIN_SECONDS:
            message: int | None = await self._sender.post(self.board)
        else:
            message = await self._sender.find(self.board)
        self.board = self.board._replace(message=message, nonce=None)

    async def _post(self) -> int:
        nonce = secrets.token_hex(12)
        self.board = self.board._replace(nonce=nonce, tried_at=self._app.now())
        await self._note_progress()  # in case of a crash
        try:
            message = await self._sender.post(self.board)
        except (NotSent, Refusal):
            self.board = self.board._replace(nonce=None)
            raise
        self.board = self.board._replace(message=message, nonce=None)
        await self._note_progress()
        return message

    async def _pin(self, message: int) -> str | None:
        """Pin it if need be. Returns what the GM is to be told, which is only once."""
        earlier = self.board.pin
        if earlier == "pinned":
            return None
        try:
            await self._sender.pin(self.board, message)
        except Refusal as refusal:
            self.board = self.board._replace(pin="refused")
            notice = f"The board works, but is not pinned. {refusal}"
            return notice if earlier == "untried" else None
        self.board = self.board._replace(pin="pinned")
        return None

    async def _note_progress(self) -> None:
        due_at = self._app.now() + RETRY_SECONDS
        await boards.note_progress(self._app.database, self.board, due_at=due_at)
