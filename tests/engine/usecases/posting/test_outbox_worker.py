"""The outbox worker, against channels that fail or are slow."""

import asyncio
import random
from contextlib import suppress
from typing import NamedTuple

import pytest

from engine.usecases.play import advances
from engine.usecases.play.undo import undo
from engine.usecases.posting import gm_notices
from engine.usecases.posting.outbox_worker import MaybeSent, NotSent, OutboxWorker
from engine.usecases.setup.settings import set_announcements
from tests.support.server import GM, OpenChannels

NONCE_SECONDS = 120  # for which a channel takes a repeated post as the same one


class Killed(BaseException):
    """The bot's death in the middle of an attempt, which nothing in it can catch."""


class Sent(NamedTuple):
    """A message that a channel has taken."""

    message: int
    at: float


class FlakySender:
    """A `Sender` that fails at random, both before and after a post has arrived."""

    def __init__(self, now, chance):
        self.arrived = []  # payloads
        self._now = now
        self._chance = chance
        self._by_nonce = {}

    async def send(self, post):
        fate = self._chance.choice(
            ["ok", "ok", "offline", "5xx", "lost reply", "killed"]
        )
        if fate == "offline":
            raise NotSent
        if fate == "5xx":
            raise MaybeSent

        message = self._post_unless_repeated(post)
        if fate == "lost reply":
            raise MaybeSent
        if fate == "killed":
            raise Killed
        return message

    def _post_unless_repeated(self, post):
        sent = self._by_nonce.get(post.nonce)
        if not sent or self._now() - sent.at > NONCE_SECONDS:
            self.arrived.append(post.payload)
            sent = Sent(message=len(self.arrived), at=self._now())
            self._by_nonce[post.nonce] = sent
        return sent.message


class SlowSender:
    """A `Sender` whose one post, message 7, arrives when the test lets it."""

    def __init__(self):
        self.sending = asyncio.Event()
        self.may_finish = asyncio.Event()
        self.deleted = []

    async def send(self, post):
        self.sending.set()
        await self.may_finish.wait()
        return 7

    async def delete(self, post, message):
        self.deleted.append(message)


@pytest.fixture(autouse=True)
async def announcement_channel(app):
    await set_announcements(app, GM, OpenChannels(), channel=200)


async def advance_an_hour(app):
    """Make an announcement whose payload is the party's new clock."""

    def render(news, ping):
        return b"%d" % news.view.now

    await advances.advance(app, GM, render, "1h")


async def take_notices(app):
    notices = await gm_notices.waiting(app, GM)
    if notices:
        await gm_notices.clear(app, GM, notices)
    return notices


@pytest.mark.parametrize("seed", range(10))
async def test_each_announcement_arrives_once_in_order_or_the_gm_is_told(app, seed):
    announcements = 20
    chance = random.Random(seed)
    sender = FlakySender(app.now, chance)

    notices = []
    for step in range(120):
        if step < announcements:
            await advance_an_hour(app)
        # The worker is new each time, as it would be after a restart.
        with suppress(Killed):
            await OutboxWorker(app, sender).deliver(GM.guild)
        app.now.seconds += chance.choice([5, 10, 10, 30, 200])
        notices += await take_notices(app)

    clocks = [int(payload) for payload in sender.arrived]
    assert clocks == sorted(set(clocks))
    assert len(clocks) + len(notices) >= announcements
    assert not await OutboxWorker(app, sender).guilds_due()


async def test_an_undo_that_overtakes_a_post_still_withdraws_it(app):
    sender = SlowSender()
    await advance_an_hour(app)
    delivery = asyncio.create_task(OutboxWorker(app, sender).deliver(GM.guild))

    await sender.sending.wait()
    await undo(app, GM)
    sender.may_finish.set()
    await delivery
    assert sender.deleted == [7]
