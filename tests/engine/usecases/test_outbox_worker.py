"""The postman against a channel that fails at random, and remembers a nonce for two minutes."""

import asyncio
import random
from contextlib import suppress

import pytest

from engine.usecases import (
    advances,
    gm_notices,
)
from engine.usecases import settings as setting_up
from engine.usecases.outbox_worker import MaybeSent, NotSent, OutboxWorker
from engine.usecases.undo import undo
from tests.support.server import GM


class Killed(BaseException):
    pass


class FlakyChannel:
    def __init__(self, clock, dice):
        self.clock, self.dice, self.posted, self.nonces, self.deleted = (
            clock,
            dice,
            [],
            {},
            set(),
        )

    async def send(self, post):
        fate = self.dice.choice(["ok", "ok", "offline", "5xx", "lost reply", "killed"])
        if fate in ("offline", "5xx"):
            raise NotSent if fate == "offline" else MaybeSent
        if self.clock() - self.nonces.get(post.nonce, (-999, 0))[0] > 120:
            self.posted.append(post.payload)
            self.nonces[post.nonce] = self.clock(), len(self.posted)
        if fate != "ok":
            raise MaybeSent if fate == "lost reply" else Killed
        return self.nonces[post.nonce][1]

    async def delete(self, post, message):
        self.deleted.add(message)


async def allowed(channel):
    pass


def render(news, ping):
    return b"%d" % news.view.now


@pytest.mark.parametrize("seed", range(10))
async def test_each_announcement_arrives_once_in_order_or_the_gm_is_told(app, seed):
    dice = random.Random(seed)
    channel, doubts = FlakyChannel(app.now, dice), 0
    await setting_up.set_announcements(app, GM, allowed, channel=200)
    for step in range(120):
        if step < 20:
            await advances.advance(app, GM, render, "1h")
        with suppress(Killed):
            await OutboxWorker(app, channel).deliver(GM.guild)
        app.now.seconds += dice.choice([5, 10, 10, 30, 200])
        if notices := await gm_notices.waiting(app, GM):
            doubts += len(notices)
            await gm_notices.clear(app, GM, notices)
    minutes = list(map(int, channel.posted))
    assert minutes == sorted(set(minutes)) and len(minutes) + doubts >= 20
    assert not await OutboxWorker(app, channel).guilds_due()


async def test_an_undo_that_overtakes_a_post_still_withdraws_it(app):
    sending, undone = asyncio.Event(), asyncio.Event()

    class Slow(FlakyChannel):
        async def send(self, post):
            sending.set()
            await undone.wait()
            return 7

    channel = Slow(app.now, None)
    await setting_up.set_announcements(app, GM, allowed, channel=200)
    await advances.advance(app, GM, render, "1h")
    round_ = asyncio.create_task(OutboxWorker(app, channel).deliver(GM.guild))
    await sending.wait()
    await undo(app, GM)
    undone.set()
    await round_
    assert channel.deleted == {7}
